//! Which games compete with each other.

use std::hash::{DefaultHasher, Hasher};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use time::Date;

use crate::data::kind::GameKind;
use crate::data::replay::Replay;
use crate::data::sprint::Sprint;
use crate::rules::{Maze, Options, Pace};

#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Table {
    /// A hash of all that changes the play.
    Rules(u64),
    Daily(#[serde(with = "as_a_number")] Date),
    Stage(usize),
    Sprint(Sprint),
    Other(String),
}

impl Table {
    pub fn of(replay: &Replay) -> Self {
        Self::of_game(&replay.options, &replay.label.kind)
    }

    pub fn of_game(options: &Options, kind: &GameKind) -> Self {
        match kind {
            GameKind::Solo
            | GameKind::Pit
            | GameKind::Trial
            | GameKind::Online
            | GameKind::Match(_) => Self::of_rules(options),
            GameKind::Daily(date) => Self::Daily(*date),
            GameKind::Stage(number) => Self::Stage(*number),
            GameKind::Sprint(sprint) => Self::Sprint(*sprint),
            GameKind::Other(event) => Self::Other(event.clone()),
        }
    }

    /// A maze's name, par, place and notes change no play, and nor does the pace of a puzzle.
    pub fn of_rules(options: &Options) -> Self {
        let bare = |maze: &Maze| Maze {
            name: String::new(),
            par: None,
            place: None,
            notes: Default::default(),
            ..maze.clone()
        };
        let rules = Options {
            seed: 0,
            pace: if options.is_a_puzzle() { Pace::Normal } else { options.pace },
            maze: options.maze.as_deref().map(bare).map(Arc::new),
            ..options.clone()
        };
        Self::Rules(hash(&serde_json::to_string(&rules).unwrap_or_default()))
    }
}

/// Another version of Rust may hash otherwise, so a hash is stored only in a cache.
pub(super) fn hash(text: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(text.as_bytes());
    hasher.finish()
}

mod as_a_number {
    use serde::{Deserialize, Deserializer, Serializer, de};
    use time::Date;

    pub fn serialize<S: Serializer>(date: &Date, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_i32(date.to_julian_day())
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Date, D::Error> {
        Date::from_julian_day(i32::deserialize(from)?).map_err(de::Error::custom)
    }
}
