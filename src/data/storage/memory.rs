//! Files that last until the game closes: what an `App` gets unless it asks for the player's own.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Storage;

#[derive(Default)]
pub struct Memory(Mutex<BTreeMap<String, String>>);

impl Memory {
    fn files(&self) -> MutexGuard<'_, BTreeMap<String, String>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Storage for Memory {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files().get(name).map(|text| text.bytes().take(limit).collect()))
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        self.files().insert(name.into(), text.into());
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let text = self.files().remove(name).ok_or(io::ErrorKind::NotFound)?;
        self.write(new_name, &text)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let folder = format!("{folder}/");
        self.files().keys().filter(|name| name.starts_with(&folder)).cloned().collect()
    }
}
