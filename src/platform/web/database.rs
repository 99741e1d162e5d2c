//! The player's files in the browser's database. `web/src/storage.js` is the other half.

use std::io::{self, ErrorKind};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::data::storage::Storage;
use crate::play::FilesChanged;

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn read(name: &str, limit: f64) -> Option<Vec<u8>>;
    fn write(name: &str, bytes: &[u8]);
    fn remove(name: &str);
    #[wasm_bindgen(js_name = removeForGood)]
    fn remove_for_good(name: &str);
    fn list(folder: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = isCommitted)]
    fn is_committed() -> bool;
    /// The name of the browser's error, for as long as it refuses to write.
    fn failure() -> Option<String>;
    /// Whether another tab has changed any file since the last call.
    #[wasm_bindgen(js_name = takeNews)]
    fn take_news() -> bool;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, notice_changes_by_other_tabs);
}

fn notice_changes_by_other_tabs(mut changes: MessageWriter<FilesChanged>) {
    if take_news() {
        changes.write(FilesChanged);
    }
}

/// Storage that accepts every change at once. A frame's changes are committed all or none.
pub struct Database;

impl Storage for Database {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(read(name, limit as f64))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(name, bytes);
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        write(new_name, &self.read(name, usize::MAX)?.ok_or(ErrorKind::NotFound)?);
        self.remove(name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        remove(name);
        Ok(())
    }

    fn remove_for_good(&self, name: &str) -> io::Result<()> {
        remove_for_good(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        list(folder)
    }

    fn is_committed(&self) -> io::Result<bool> {
        match failure().as_deref() {
            None => Ok(is_committed()),
            Some("QuotaExceededError") => Err(ErrorKind::StorageFull.into()),
            Some("SecurityError") => Err(ErrorKind::PermissionDenied.into()),
            Some(name) => Err(io::Error::other(name)),
        }
    }
}
