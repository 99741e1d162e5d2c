//! Changes that are still to be written, laid over the files as they are.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use super::Storage;

pub(super) struct Changes {
    pub storage: Box<dyn Storage>,
    writes: BTreeMap<String, String>,
    removals: BTreeSet<String>,
}

impl Changes {
    pub fn to(storage: impl Storage) -> Self {
        Self { storage: Box::new(storage), writes: BTreeMap::new(), removals: BTreeSet::new() }
    }

    pub fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        match self.writes.get(name) {
            Some(text) => Ok(Some(text.bytes().take(limit).collect())),
            None if self.removals.contains(name) => Ok(None),
            None => self.storage.read(name, limit),
        }
    }

    /// In order of name.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let new =
            self.writes.keys().filter(|name| name.split_once('/').is_some_and(|it| it.0 == folder));
        let names = BTreeSet::from_iter(self.storage.list(folder).into_iter().chain(new.cloned()));
        names.difference(&self.removals).cloned().collect()
    }

    pub fn stage(&mut self, name: &str, text: String) {
        self.removals.remove(name);
        self.writes.insert(name.into(), text);
    }

    pub fn remove(&mut self, name: &str) {
        self.writes.remove(name);
        self.removals.insert(name.into());
    }

    pub fn is_waiting(&self, name: &str) -> bool {
        self.writes.contains_key(name)
    }

    pub fn is_settled(&self) -> bool {
        self.writes.is_empty() && self.removals.is_empty()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        let mut outcome = Ok(());
        self.writes.retain(|name, text| {
            self.storage.write(name, text).map_err(|error| outcome = Err(error)).is_err()
        });
        // Any file that is still to be written may be what replaces one of these.
        outcome?;
        // A file that stays does no harm.
        std::mem::take(&mut self.removals).iter().for_each(|name| _ = self.storage.remove(name));
        Ok(())
    }
}

impl Drop for Changes {
    /// Cmd+Q gives no other warning.
    fn drop(&mut self) {
        _ = self.flush();
    }
}
