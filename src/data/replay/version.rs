//! The version of a replay's file, and telling one of a later release from a damaged one.
//!
//! Each probe names the few fields that it needs, and serde skips the rest. A `serde_json::Value`
//! of the whole file can take a hundred times the file's size.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::base::{Phrase, TextFile};
use crate::rules::{Maze, Mode, Twist};

const VERSION: u64 = 3;

/// The `version` field. It holds no number, because each version only adds to the one before:
/// every file is read into the latest, and written as that.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Version;

impl Serialize for Version {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_u64(VERSION)
    }
}

impl<'de> Deserialize<'de> for Version {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        if u64::deserialize(from)? > VERSION {
            return Err(serde::de::Error::custom("it is from a newer release"));
        }
        Ok(Self)
    }
}

#[derive(Deserialize)]
struct VersionProbe {
    version: u64,
}

#[derive(Deserialize)]
struct OptionsProbe {
    options: ExtensibleOptions,
}

/// The options to which a release can add without a new version of the replay.
#[derive(Deserialize)]
struct ExtensibleOptions {
    mode: String,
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
    if options.mode.parse::<Mode>().is_err() {
        return Err(phrase!("newer"));
    }
    for word in &options.twists {
        Twist::in_a_file(word)?;
    }
    match options.maze.as_deref().map(Maze::parse) {
        Some(Err(problem)) if problem.is_newer() => Err(problem),
        _ => Ok(()),
    }
}
