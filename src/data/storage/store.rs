//! The resource through which the game reads and writes its files.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;

use super::changes::Changes;
use super::{DRAFT, Storage, numbered, split_name};
use crate::base::{Notices, Phrase, TextFile};

/// Files as they will be once every change is written. Dropping it writes what still waits.
#[derive(Resource)]
pub struct Store(Arc<Mutex<State>>);

struct State {
    files: Changes,
    /// Files from a newer release, or that could be neither read nor moved.
    left_alone: HashSet<String>,
    /// The invalid files that stay in place, and what the player was last told of each.
    invalid_files: HashMap<String, Phrase>,
    /// Why the last flush left something unwritten.
    flush_error: Option<Phrase>,
    /// Whether the player has been told that saving fails.
    has_reported_failure: bool,
    /// Notices about files, which the player has not yet been given.
    problems: Vec<Vec<Phrase>>,
    confirmation: Option<Confirmation>,
}

/// A message such as "saved", which is held back until `files` are on the disk.
struct Confirmation {
    files: Vec<String>,
    words: Phrase,
}

impl State {
    fn failure(&self) -> Option<Phrase> {
        self.flush_error.clone().or(self.files.storage.is_committed().err().map(cannot_save))
    }

    /// The answer to the waiting confirmation, once it is known.
    fn answer(&self) -> Option<Phrase> {
        let Confirmation { files, words } = self.confirmation.as_ref()?;
        if files.iter().any(|name| self.files.is_waiting(name)) {
            return self.flush_error.clone();
        }
        match self.files.storage.is_committed() {
            Ok(true) => Some(words.clone()),
            Ok(false) => None,
            Err(error) => Some(cannot_save(error)),
        }
    }
}

impl Store {
    pub fn new(storage: impl Storage) -> Self {
        Self(Arc::new(Mutex::new(State {
            files: Changes::to(storage),
            left_alone: HashSet::new(),
            invalid_files: HashMap::new(),
            flush_error: None,
            has_reported_failure: false,
            problems: Vec::new(),
            confirmation: None,
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The files in `folder` whose names end with `ending`, in order of name.
    pub fn list(&self, folder: &str, ending: &str) -> Vec<String> {
        let is_wanted = |name: &String| {
            let (_, file) = split_name(name);
            let end = file.get(file.len().saturating_sub(ending.len())..).unwrap_or_default();
            // macOS puts a `._` file beside each one that it copies to another kind of disk.
            end.eq_ignore_ascii_case(ending) && !file.starts_with("._") && !file.starts_with(DRAFT)
        };
        self.state().files.list(folder).into_iter().filter(is_wanted).collect()
    }

    pub fn has(&self, name: &str) -> bool {
        !matches!(self.state().files.read(name, 0), Ok(None))
    }

    /// `stem.ending`, or if that is taken, `stem-2.ending` and so on.
    pub fn free_name(&self, name: &str) -> String {
        // A name that cannot be read counts as free, or a broken folder would have none.
        let is_free = |name: &String| !matches!(self.state().files.read(name, 0), Ok(Some(_)));
        numbered(name).find(is_free).unwrap_or_default()
    }

    pub fn read_bytes(&self, name: &str, limit: usize) -> Option<Result<Vec<u8>, Phrase>> {
        self.state().files.read(name, limit).map_err(Phrase::from).transpose()
    }

    /// Reads a file, and neither moves it nor tells anybody if it is wrong.
    pub fn read<T: TextFile>(&self, name: &str) -> Option<Result<T, Phrase>> {
        Some(self.read_bytes(name, T::BYTES_TO_READ)?.and_then(|bytes| T::from_bytes(&bytes)))
    }

    /// Reads a file. If it is damaged it is set aside, and the player is told.
    pub fn load<T: TextFile>(&self, name: &str) -> Option<T> {
        if self.state().left_alone.contains(name) {
            return None;
        }
        let problem = match self.read(name)? {
            Ok(file) => return Some(file),
            Err(problem) => problem,
        };
        let outcome = if problem.is_damage()
            && let Some(new_name) = self.set_aside(name)
        {
            phrase!("set-aside", name = name, new = new_name)
        } else {
            self.state().left_alone.insert(name.into());
            phrase!("left-alone", name = name)
        };
        self.state().problems.push(vec![outcome, problem]);
        None
    }

    /// Reads a file that the game never writes over. If it is wrong it stays, for the player to mend.
    pub fn load_in_place<T: TextFile>(&self, name: &str) -> Option<T> {
        match self.read(name)? {
            Ok(file) => Some(file),
            Err(problem) => {
                let mut state = self.state();
                let last_reported = state.invalid_files.insert(name.into(), problem.clone());
                if last_reported.as_ref() != Some(&problem) {
                    state.problems.push(vec![phrase!("cannot-open", name = name), problem]);
                }
                None
            }
        }
    }

    /// Replaces a `T` now, unless what is there must be left alone. A failed write is tried again.
    pub fn save<T: TextFile>(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        if self.may_replace::<T>(name) {
            self.stage(name, bytes);
            _ = self.flush();
        }
    }

    /// Writes a file that nobody else knows of, at the next flush.
    pub fn stage(&self, name: &str, bytes: impl Into<Vec<u8>>) {
        self.state().files.write(name, bytes.into());
    }

    /// Writes a file that can be made again from the others, so that a failure does not matter.
    pub fn write_cache(&self, name: &str, bytes: &[u8]) {
        _ = self.state().files.storage.write(name, bytes);
    }

    /// Removes a `T` at the next flush, unless it must be left alone.
    pub fn remove<T: TextFile>(&self, name: &str) {
        if self.may_replace::<T>(name) {
            self.discard(name, None);
        }
    }

    /// Removes a file that never changes, at the first flush that finds `replacement` written.
    pub fn discard(&self, name: &str, replacement: Option<&str>) {
        self.state().files.remove(name, replacement);
    }

    /// Moves a file to `new_name` or a numbered name like it, and returns the one that it took.
    pub fn move_file(&self, name: &str, new_name: &str) -> Option<String> {
        let bytes = self.read_bytes(name, usize::MAX)?.ok()?;
        let new_name = self.free_name(new_name);
        self.stage(&new_name, bytes);
        self.discard(name, Some(&new_name));
        Some(new_name)
    }

    /// Writes all that waits, and says why if it cannot.
    pub fn flush(&self) -> Result<(), Phrase> {
        let mut state = self.state();
        state.flush_error = state.files.flush().err().map(cannot_save);
        match state.failure() {
            Some(failure) => Err(failure),
            None => Ok(()),
        }
    }

    /// Answers the player with `words` once the changes to `files` are on the disk, or else with
    /// the reason why they are not.
    pub fn confirm(&self, files: impl IntoIterator<Item = String>, words: Phrase) {
        _ = self.flush();
        self.state().confirmation = Some(Confirmation { files: Vec::from_iter(files), words });
    }

    /// Why some of the player's things are not saved, for as long as that lasts.
    pub fn failure(&self) -> Option<Phrase> {
        self.state().failure()
    }

    pub(super) fn has_changes(&self) -> bool {
        let state = self.state();
        !state.files.is_settled() || state.flush_error.is_some()
    }

    /// Whether [`Self::report`] has anything to say, or soon will.
    pub(super) fn has_something_to_report(&self) -> bool {
        let state = self.state();
        !state.problems.is_empty()
            || state.confirmation.is_some()
            || state.failure().is_some() != state.has_reported_failure
    }

    /// Passes on the waiting notices. A failure to save is reported once, and again when it ends.
    pub(super) fn report(&self, notices: &mut Notices) {
        let mut state = self.state();
        for parts in state.problems.drain(..) {
            notices.tell(parts);
        }
        let answer = state.answer();
        let failure = state.failure();
        if failure.is_some() != state.has_reported_failure {
            state.has_reported_failure = failure.is_some();
            if failure.is_none() || failure != answer {
                notices.tell([failure.unwrap_or(phrase!("saving-again"))]);
            }
        }
        if let Some(answer) = answer {
            state.confirmation = None;
            notices.reply([answer]);
        }
    }

    /// A function that writes all that waits and ends the process, from a signal or a panic.
    #[cfg(not(target_family = "wasm"))]
    pub fn exit(&self) -> impl Fn(i32) + Clone + Send + Sync + use<> {
        let state = Arc::downgrade(&self.0);
        move |code| {
            // A thread that panics may hold the lock itself, so this does not wait for ever.
            for _ in 0..200 {
                let Some(state) = state.upgrade() else { break };
                if let Ok(mut state) = state.try_lock() {
                    if let Err(error) = state.files.flush() {
                        crate::base::complain(&format!("the latest play is not saved: {error}"));
                    }
                    std::process::exit(code);
                }
                std::thread::sleep(std::time::Duration::from_millis(10));
            }
            std::process::exit(code)
        }
    }

    /// Reads the file again, since an editor or another window may have changed it.
    fn may_replace<T: TextFile>(&self, name: &str) -> bool {
        self.load::<T>(name);
        !self.state().left_alone.contains(name)
    }

    fn set_aside(&self, name: &str) -> Option<String> {
        let mut names = (1..1000).map(|number| format!("{name}.damaged-{number}"));
        let free = names.find(|name| !self.has(name))?;
        self.state().files.storage.rename(name, &free).ok()?;
        Some(free)
    }
}

fn cannot_save(error: io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => phrase!("cannot-save-full"),
        io::ErrorKind::PermissionDenied => phrase!("cannot-save-blocked"),
        _ => phrase!("cannot-save", cause = error),
    }
}
