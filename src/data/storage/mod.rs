//! The player's files. Nothing that cannot be read is ever written over, and nothing is removed
//! until what replaces it is written.

mod changes;
#[cfg(not(target_family = "wasm"))]
pub mod folder;
mod memory;

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use changes::Changes;
use memory::Memory;

use crate::base::{NextFrame, Notices, Phase, Phrase, TextFile};

/// How long a staged or failed write waits.
const BETWEEN_FLUSHES: Duration = Duration::from_secs(5);

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().get_resource_or_insert_with(|| Store::new(Memory::default()));
    app.add_systems(Update, report_trouble.in_set(Phase::React));
    app.add_systems(PostUpdate, flush_in_time);
}

/// Somewhere to keep files: a folder, or a browser's local storage. Names may hold one `/`.
pub trait Storage: Send + Sync + 'static {
    /// At most `limit` bytes of a file, or `None` if there is none.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;
    /// Replaces a file whole, or leaves it as it was.
    fn write(&self, name: &str, text: &str) -> io::Result<()>;
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The full names of the files in `folder`.
    fn list(&self, folder: &str) -> Vec<String>;
}

/// Files as they will be once every change is written. Dropping it writes what still waits.
#[derive(Resource)]
pub struct Store(Arc<Mutex<State>>);

struct State {
    files: Changes,
    /// Files from a newer release, or that could be neither read nor moved.
    left_alone: HashSet<String>,
    is_failing: bool,
    trouble: Vec<Vec<Phrase>>,
}

impl Store {
    pub fn new(storage: impl Storage) -> Self {
        let files = Changes::to(storage);
        Self(Arc::new(Mutex::new(State {
            files,
            left_alone: default(),
            is_failing: false,
            trouble: default(),
        })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn list(&self, folder: &str, ending: &str) -> Vec<String> {
        let mut names = self.state().files.list(folder);
        names.retain(|name| name.to_lowercase().ends_with(ending));
        names
    }

    pub fn has(&self, name: &str) -> bool {
        !matches!(self.state().files.read(name, 0), Ok(None))
    }

    /// `stem.ending`, or if that is taken, `stem-2.ending` and so on.
    pub fn free_name(&self, name: &str) -> String {
        numbered(name).find(|name| !self.has(name)).unwrap_or_default()
    }

    /// Reads a file, and neither moves it nor tells anybody if it is wrong.
    pub fn read<T: TextFile>(&self, name: &str) -> Option<Result<T, Phrase>> {
        let bytes = self.state().files.read(name, T::BYTES_TO_READ).transpose()?;
        Some(bytes.map_err(Phrase::from).and_then(|bytes| T::from_bytes(&bytes)))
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
        let outcome = match problem.is_damage().then(|| self.set_aside(name)).flatten() {
            Some(new_name) => phrase!("set-aside", name = name, new = new_name),
            None => {
                self.state().left_alone.insert(name.into());
                phrase!("left-alone", name = name)
            }
        };
        self.state().trouble.push(vec![outcome, problem]);
        None
    }

    /// Reads a file that the game never writes over. If it is wrong it stays, for the player to mend.
    pub fn load_in_place<T: TextFile>(&self, name: &str) -> Option<T> {
        let report =
            |problem| self.state().trouble.push(vec![phrase!("cannot-open", name = name), problem]);
        self.read(name)?.map_err(report).ok()
    }

    /// Writes `text`, a `T`. If that fails it is tried again until it works, and the error says why.
    pub fn save<T: TextFile>(&self, name: &str, text: &str) -> Result<(), Phrase> {
        if !self.may_replace::<T>(name) {
            return Err(phrase!("left-alone", name = name));
        }
        self.state().files.stage(name, text.into());
        self.flush()
            .or_else(|cause| if self.state().files.is_waiting(name) { Err(cause) } else { Ok(()) })
    }

    /// Writes a file that nobody else knows of, soon: a disk is too slow for every step. A tab
    /// closes with no warning, and writes quickly, so there it is at once.
    pub fn stage(&self, name: &str, text: String) {
        self.state().files.stage(name, text);
        if cfg!(target_family = "wasm") && !self.state().is_failing {
            _ = self.flush();
        }
    }

    /// Removes a file at the next flush that leaves nothing unwritten.
    pub fn remove<T: TextFile>(&self, name: &str) {
        if self.may_replace::<T>(name) {
            self.discard(name);
        }
    }

    /// The same, for a file that never changes, and so need not be read again.
    pub fn discard(&self, name: &str) {
        self.state().files.remove(name);
    }

    /// Writes all that waits. The player hears of a failure once, until there has been a success.
    pub fn flush(&self) -> Result<(), Phrase> {
        let mut state = self.state();
        let outcome = state.files.flush().map_err(cannot_save);
        match (std::mem::replace(&mut state.is_failing, outcome.is_err()), &outcome) {
            (false, Err(problem)) => state.trouble.push(vec![problem.clone()]),
            (true, Ok(())) => state.trouble.push(vec![phrase!("saving-again")]),
            _ => {}
        }
        outcome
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
                    _ = state.files.flush();
                    std::process::exit(code);
                }
                std::thread::sleep(Duration::from_millis(10));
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
        let free = (1..1000)
            .map(|number| format!("{name}.damaged-{number}"))
            .find(|name| !self.has(name))?;
        self.state().files.storage.rename(name, &free).is_ok().then_some(free)
    }
}

/// `name`, and then the same with `-2`, `-3` and so on before its ending.
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    [name.into()]
        .into_iter()
        .chain((2..10_000).map(move |number| format!("{stem}-{number}{ending}")))
}

fn cannot_save(error: io::Error) -> Phrase {
    match error.kind() {
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => phrase!("cannot-save-full"),
        io::ErrorKind::PermissionDenied => phrase!("cannot-save-blocked"),
        _ => phrase!("cannot-save", cause = error),
    }
}

fn flush_in_time(
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut next_frame: ResMut<NextFrame>,
    mut due: Local<Option<Duration>>,
) {
    if due.is_some_and(|due| due <= time.elapsed()) {
        (*due, _) = (None, store.flush());
    }
    if !store.state().trouble.is_empty() {
        next_frame.request_now();
    }
    if store.state().files.is_settled() {
        *due = None;
    } else {
        next_frame.request_at(*due.get_or_insert(time.elapsed() + BETWEEN_FLUSHES));
    }
}

fn report_trouble(store: Res<Store>, mut notices: ResMut<Notices>) {
    store.state().trouble.drain(..).for_each(|parts| notices.tell(parts));
}
