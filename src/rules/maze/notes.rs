//! What a maze's file says to its readers: comments, an author and a date.

use std::hash::{Hash, Hasher};

use super::lines::Line;

/// The keys whose values mean nothing to the game.
pub(super) const KEYS: [&str; 3] = ["author", "comment", "date"];

/// Whole lines, which are written back as they were read.
///
/// Notes change no game, so two mazes that differ only in them are equal.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notes(pub Vec<String>);

impl Notes {
    pub(super) fn among(lines: &[Line]) -> Self {
        let is_a_note = |line: &&str| {
            let key = line.split_once('=').map(|(key, _)| key.trim().to_lowercase());
            line.starts_with(';') || key.is_some_and(|key| KEYS.contains(&key.as_str()))
        };
        let lines = lines.iter().map(|(_, line)| line.trim());
        Self(lines.filter(is_a_note).map(String::from).collect())
    }
}

impl PartialEq for Notes {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Notes {}

impl Hash for Notes {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
