//! Changes that are still to be written, laid over the files as they are.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::{Storage, split_name};

pub(super) struct Changes {
    pub storage: Box<dyn Storage>,
    writes: BTreeMap<String, Vec<u8>>,
    /// Each file that is to go, and the one that must be written first.
    removals: BTreeMap<String, Option<String>>,
}

impl Changes {
    pub fn to(storage: impl Storage) -> Self {
        Self { storage: Box::new(storage), writes: BTreeMap::new(), removals: BTreeMap::new() }
    }

    pub fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.writes.get(name) {
            Some(bytes) => Ok(Some(bytes[..bytes.len().min(limit)].to_vec())),
            None if self.removals.contains_key(name) => Ok(None),
            None => self.storage.read(name, limit),
        }
    }

    pub fn list(&self, folder: &str) -> BTreeSet<String> {
        let mut names = BTreeSet::from_iter(self.storage.list(folder));
        names.extend(self.writes.keys().filter(|name| split_name(name).0 == folder).cloned());
        names.retain(|name| !self.removals.contains_key(name));
        names
    }

    pub fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.removals.remove(name);
        self.writes.insert(name.into(), bytes);
    }

    pub fn remove(&mut self, name: &str, replacement: Option<&str>) {
        // Removals that waited for this file to be written now wait for its replacement.
        if self.writes.remove(name).is_some() {
            for awaited in self.removals.values_mut() {
                if awaited.as_deref() == Some(name) {
                    *awaited = replacement.map(String::from);
                }
            }
        }
        self.removals.insert(name.into(), replacement.map(String::from));
    }

    pub fn is_waiting(&self, name: &str) -> bool {
        self.writes.contains_key(name) || self.removals.contains_key(name)
    }

    pub fn is_settled(&self) -> bool {
        self.writes.is_empty() && self.removals.is_empty()
    }

    /// Makes every change that can be made. The others go on waiting, and the error is the last one's.
    pub fn flush(&mut self) -> io::Result<()> {
        let mut outcome = Ok(());
        for (name, bytes) in std::mem::take(&mut self.writes) {
            if let Err(error) = self.storage.write(&name, &bytes) {
                outcome = Err(error);
                self.writes.insert(name, bytes);
            }
        }
        for (name, replacement) in std::mem::take(&mut self.removals) {
            let removed = match &replacement {
                Some(other) if self.writes.contains_key(other) => {
                    self.removals.insert(name, replacement);
                    continue;
                }
                Some(_) => self.storage.remove(&name),
                None => self.storage.remove_for_good(&name),
            };
            if removed.is_err() && !matches!(self.storage.read(&name, 0), Ok(None)) {
                outcome = removed;
                self.removals.insert(name, replacement);
            }
        }
        outcome
    }
}

impl Drop for Changes {
    /// On macOS, Cmd+Q ends the game with no warning but this drop.
    fn drop(&mut self) {
        _ = self.flush();
    }
}
