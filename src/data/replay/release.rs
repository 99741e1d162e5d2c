//! Telling a replay of a later release from a damaged one.
//!
//! Each probe names the few fields that it needs, and serde skips the rest. A `serde_json::Value`
//! of the whole file can take a hundred times the file's size.

use serde::Deserialize;

use super::VERSION;
use crate::base::{Phrase, TextFile};
use crate::rules::{Maze, Twist};

#[derive(Deserialize)]
struct VersionProbe {
    version: u64,
}

#[derive(Deserialize)]
struct OptionsProbe {
    options: GrowingOptions,
}

/// The options to which a release can add without a new version of the replay.
#[derive(Deserialize)]
struct GrowingOptions {
    #[serde(default)]
    twists: Vec<String>,
    maze: Option<String>,
}

/// Refuses what only a later release can read. Any other fault is left for the caller to find.
pub(super) fn check(text: &str) -> Result<(), Phrase> {
    if serde_json::from_str(text).is_ok_and(|file: VersionProbe| file.version > VERSION) {
        return Err(phrase!("newer"));
    }
    let Ok(OptionsProbe { options }) = serde_json::from_str(text) else { return Ok(()) };
    for word in &options.twists {
        Twist::in_a_file(word)?;
    }
    match options.maze.as_deref().map(Maze::parse) {
        Some(Err(problem)) if problem.is_newer() => Err(problem),
        _ => Ok(()),
    }
}
