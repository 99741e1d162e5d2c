//! `sim --record`: a replay that is written however the game stops, Ctrl+C included.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Failure;
use crate::base::{TextFile, complain};
use crate::data::replay::{Recorder, Replay};
use crate::data::storage::folder;

pub(super) struct Recording {
    path: PathBuf,
    recorder: Mutex<Recorder>,
}

impl Recording {
    pub fn start(path: &Path, recorder: Recorder) -> Result<Arc<Self>, Failure> {
        let recording = Arc::new(Self { path: path.into(), recorder: Mutex::new(recorder) });
        folder::check_writable(path)
            .map_err(|error| Failure::BadInput(recording.unwritable(error)))?;
        if !may_replace(path) {
            let cause = io::Error::other("it is there already, and is not a replay");
            return Err(Failure::BadInput(recording.unwritable(cause)));
        }
        let shared = recording.clone();
        // Setting the handler fails only if a program that embeds this one has its own.
        _ = crate::base::on_a_signal(move || match shared.write() {
            Ok(_held) => std::process::exit(130),
            Err(failure) => {
                complain(&failure.to_string());
                std::process::exit(1)
            }
        });
        Ok(recording)
    }

    /// The recorder, unless the replay is as long as a file may be.
    pub fn recorder_with_room(&self) -> Result<MutexGuard<'_, Recorder>, Failure> {
        let recorder = self.recorder();
        if recorder.replay.is_full() {
            return Err(Failure::BadInput(phrase!("replay-too-long").to_string()));
        }
        Ok(recorder)
    }

    /// Writes the replay. No other write can begin while the returned guard is held.
    pub fn write(&self) -> Result<MutexGuard<'_, Recorder>, Failure> {
        let recorder = self.recorder();
        folder::export(&self.path, recorder.replay.to_json().as_bytes())
            .map_err(|error| Failure::Failed(self.unwritable(error)))?;
        Ok(recorder)
    }

    fn recorder(&self) -> MutexGuard<'_, Recorder> {
        self.recorder.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn unwritable(&self, error: io::Error) -> String {
        format!("cannot write {}: {error}", self.path.display())
    }
}

/// Whether `path` is free, or holds a replay, or is an empty file such as `mktemp` makes.
fn may_replace(path: &Path) -> bool {
    match folder::read(path, Replay::BYTES_TO_READ) {
        Ok(bytes) => bytes.is_empty() || Replay::from_bytes(&bytes).is_ok(),
        Err(error) => error.kind() == io::ErrorKind::NotFound,
    }
}
