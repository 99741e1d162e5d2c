//! `sim --record`: a replay that is written however the game stops, Ctrl+C included.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Failure;
use crate::base::complain;
use crate::data::replay::Recorder;
use crate::data::storage::folder;
use crate::rules::Simulation;

pub(super) struct Recording {
    path: PathBuf,
    recorder: Mutex<Recorder>,
}

impl Recording {
    pub fn start(path: &Path, recorder: Recorder) -> Result<Arc<Self>, Failure> {
        let recording = Arc::new(Self { path: path.into(), recorder: Mutex::new(recorder) });
        folder::check_writable(path)
            .map_err(|error| Failure::BadInput(recording.unwritable(error)))?;
        let shared = recording.clone();
        // It fails only if the program around this one has a handler of its own.
        _ = ctrlc::set_handler(move || match shared.write() {
            Ok(_held) => std::process::exit(130),
            Err(failure) => {
                complain(&failure.to_string());
                std::process::exit(1)
            }
        });
        Ok(recording)
    }

    pub fn listen(&self, game: &Simulation) -> Result<(), Failure> {
        let mut recorder = self.recorder();
        if recorder.replay.is_full() {
            return Err(Failure::BadInput(phrase!("replay-too-long").to_string()));
        }
        recorder.listen(game.world());
        Ok(())
    }

    /// No other write can begin while what this returns is held.
    pub fn write(&self) -> Result<MutexGuard<'_, Recorder>, Failure> {
        let recorder = self.recorder();
        folder::export(&self.path, &recorder.replay.to_json())
            .map_err(|error| Failure::Failed(self.unwritable(error)))?;
        Ok(recorder)
    }

    fn recorder(&self) -> MutexGuard<'_, Recorder> {
        self.recorder.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn unwritable(&self, error: std::io::Error) -> String {
        format!("cannot write {}: {error}", self.path.display())
    }
}
