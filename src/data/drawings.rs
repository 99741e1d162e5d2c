//! What is in the editor. Each version has a file of its own, so two windows never write the same.

use std::sync::Arc;

use crate::base::{self, Host, Phrase, TextFile};
use crate::data::storage::Store;
use crate::rules::{Drawing, Maze};

pub const FOLDER: &str = "drawings";
/// How the first line begins, in a drawing that is a new version of a saved maze. Its file follows.
const EDITS: &str = "; edits ";

#[derive(Clone)]
pub struct KeptDrawing {
    pub maze: Arc<Maze>,
    /// The file of the maze that it will replace when it is saved.
    pub edits: Option<String>,
}

impl TextFile for KeptDrawing {
    const MOST_MEGABYTES: usize = Drawing::MOST_MEGABYTES;

    fn parse(text: &str) -> Result<Self, Phrase> {
        let (edits, rest) = match text.strip_prefix(EDITS).and_then(|rest| rest.split_once('\n')) {
            Some((file, rest)) => (Some(file.into()), rest),
            None => (None, text),
        };
        Ok(Self { maze: Arc::new(Drawing::parse(rest)?.0), edits })
    }
}

impl KeptDrawing {
    /// Writes it to a new file, and returns that file's name.
    pub fn stage(&self, host: &Host, store: &Store) -> String {
        let name = format!("{FOLDER}/{:012}-{:x}.maze", host.unix_time, base::fresh_number());
        let first_line = self.edits.as_ref().map(|file| format!("{EDITS}{file}\n"));
        store.stage(&name, format!("{}{}", first_line.unwrap_or_default(), self.maze));
        name
    }
}

/// File names and their drawings, the latest first.
pub fn all(store: &Store) -> impl Iterator<Item = (String, KeptDrawing)> {
    let names = store.list(FOLDER, ".maze").into_iter().rev();
    names.filter_map(|name| store.load(&name).map(|drawing| (name, drawing)))
}
