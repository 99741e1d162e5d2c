//! The player's files. Nothing that cannot be read is ever written over.

#[cfg(not(target_family = "wasm"))]
pub mod folder;
mod memory;

use std::io;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use memory::Memory;

use crate::base::{Notices, Phase, Phrase, TextFile};

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().get_resource_or_insert_with(|| Store::new(Memory::default()));
    app.add_systems(Update, report_trouble.in_set(Phase::React));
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

#[derive(Resource)]
pub struct Store {
    storage: Box<dyn Storage>,
    /// Files from a newer release, or that could be neither read nor moved.
    left_alone: HashSet<String>,
    has_failed_to_save: bool,
    trouble: Vec<Vec<Phrase>>,
}

impl Store {
    pub fn new(storage: impl Storage) -> Self {
        Self {
            storage: Box::new(storage),
            left_alone: default(),
            has_failed_to_save: false,
            trouble: default(),
        }
    }

    pub fn list(&self, folder: &str, ending: &str) -> Vec<String> {
        let mut names = self.storage.list(folder);
        names.retain(|name| name.ends_with(ending));
        names.sort();
        names
    }

    /// Reads a file. If it is damaged it is set aside, and the player is told.
    pub fn load<T: TextFile>(&mut self, name: &str) -> Option<T> {
        if self.left_alone.contains(name) {
            return None;
        }
        let (problem, is_damaged) = match self.storage.read(name, T::BYTES_TO_READ) {
            Ok(bytes) => match T::from_bytes(&bytes?) {
                Ok(document) => return Some(document),
                Err(problem) => (problem.clone(), !problem.is_newer()),
            },
            Err(error) => (error.into(), false),
        };
        let outcome = match is_damaged.then(|| self.set_aside(name)).flatten() {
            Some(new_name) => phrase!("set-aside", name = name, new = new_name),
            None => {
                self.left_alone.insert(name.into());
                phrase!("left-alone", name = name)
            }
        };
        self.trouble.push(vec![outcome, problem]);
        None
    }

    /// Reads a file that the game never writes over. If it is wrong it stays, for the player to mend.
    pub fn load_in_place<T: TextFile>(&mut self, name: &str) -> Option<T> {
        let bytes = self.storage.read(name, T::BYTES_TO_READ).transpose()?;
        let document = bytes.map_err(Phrase::from).and_then(|bytes| T::from_bytes(&bytes));
        let report =
            |problem| self.trouble.push(vec![phrase!("cannot-open", name = name), problem]);
        document.map_err(report).ok()
    }

    /// Writes `text`, a `T`, and says whether it could.
    pub fn save<T: TextFile>(&mut self, name: &str, text: &str) -> bool {
        if !self.may_replace::<T>(name) {
            return false;
        }
        let outcome = self.storage.write(name, text);
        if let Err(error) = &outcome
            && !std::mem::replace(&mut self.has_failed_to_save, true)
        {
            self.trouble.push(vec![phrase!("cannot-save", cause = error)]);
        }
        outcome.is_ok()
    }

    pub fn remove<T: TextFile>(&mut self, name: &str) {
        if self.may_replace::<T>(name) {
            // A file that stays does no harm.
            let _ = self.storage.remove(name);
        }
    }

    /// Reads the file again, since an editor or another window may have changed it.
    fn may_replace<T: TextFile>(&mut self, name: &str) -> bool {
        self.load::<T>(name);
        !self.left_alone.contains(name)
    }

    fn set_aside(&self, name: &str) -> Option<String> {
        let mut names = (1..1000).map(|number| format!("{name}.damaged-{number}"));
        let free = names.find(|name| matches!(self.storage.read(name, 0), Ok(None)))?;
        self.storage.rename(name, &free).is_ok().then_some(free)
    }
}

fn report_trouble(mut store: ResMut<Store>, mut notices: ResMut<Notices>) {
    store.trouble.drain(..).for_each(|parts| notices.tell(parts));
}
