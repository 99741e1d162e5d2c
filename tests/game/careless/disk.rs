//! A device's storage, which can be made to fail, and what a stranger would find in it.

use std::collections::BTreeMap;
use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use blocksnake::Replay;
use blocksnake::internals::Storage;
use serde_json::Value;

/// Every clone has the same files, as two windows have.
#[derive(Clone, Default)]
pub struct Disk {
    files: Arc<Mutex<BTreeMap<String, String>>>,
    is_full: Arc<AtomicBool>,
}

impl Disk {
    pub fn is_full(&self) -> bool {
        self.is_full.load(Ordering::Relaxed)
    }

    pub fn set_full(&self, is_full: bool) {
        self.is_full.store(is_full, Ordering::Relaxed);
    }

    /// The names and texts of the files whose names begin so.
    pub fn files(&self, start: &str) -> BTreeMap<String, String> {
        let mut files = self.files.lock().unwrap().clone();
        files.retain(|name, _| name.starts_with(start));
        files
    }
}

impl Storage for Disk {
    fn read(&self, name: &str, _: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.lock().unwrap().get(name).map(|text| text.clone().into()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_full() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.lock().unwrap().insert(name.into(), String::from_utf8(bytes.into()).unwrap());
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let mut files = self.files.lock().unwrap();
        let text = files.remove(name).ok_or(io::ErrorKind::NotFound)?;
        files.insert(new_name.into(), text);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.files.lock().unwrap().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let is_inside = |name: &&String| name.split_once('/').map_or("", |parts| parts.0) == folder;
        self.files.lock().unwrap().keys().filter(is_inside).cloned().collect()
    }
}

/// What the checks need of a replay, read from its text and not through the code under test.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub id: u64,
    pub seed: u64,
    pub steps: u64,
    pub score: u64,
    pub status: String,
    /// Such as `campaign 3`.
    pub event: String,
    pub is_assisted: bool,
    pub is_hinted: bool,
    pub elapsed_ms: Option<u64>,
    /// In a match, the rounds that each seat had won before this one.
    pub wins: Vec<u64>,
}

impl Game {
    pub fn from_json(text: &str) -> Self {
        let file: Value = serde_json::from_str(text).unwrap();
        let label = &file["label"];
        let seats = label["versus"]["seats"].as_array().into_iter().flatten();
        Self {
            id: label["id"].as_u64().unwrap_or(0),
            seed: file["options"]["seed"].as_u64().unwrap(),
            steps: file["result"]["steps"].as_u64().unwrap(),
            score: file["result"]["score"].as_u64().unwrap(),
            status: file["result"]["status"].as_str().unwrap().into(),
            event: label["event"].as_str().unwrap_or_default().into(),
            is_assisted: label["assisted"] == true,
            is_hinted: label["hinted"] == true,
            elapsed_ms: file["result"]["elapsed_ms"].as_u64(),
            wins: seats.map(|seat| seat[1].as_u64().unwrap()).collect(),
        }
    }

    pub fn of(replay: &Replay) -> Self {
        Self::from_json(&replay.to_json())
    }

    pub fn is_finished(&self) -> bool {
        self.status != "playing"
    }
}
