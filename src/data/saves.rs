//! Games that were left, and can be continued.
//!
//! A game's file never changes, and has a name that no other window will choose. What is played
//! after it goes in small parts beside it, so saving a step costs the same in a game of any length.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::base;
use crate::base::{Phrase, TextFile};
use crate::data::replay::{Replay, Sequel};
use crate::data::storage::Store;
use crate::rules::{Checkpoint, Direction};

pub const FOLDER: &str = "saves";
/// The one game that the first release kept.
pub const FIRST_RELEASES: &str = "unfinished.json";
pub const MOST_SAVED: usize = 20;

/// Its file is a replay, with one more field.
#[derive(Clone, Debug, Serialize)]
pub struct SavedGame {
    #[serde(flatten)]
    pub replay: Replay,
    #[serde(rename = "saved")]
    pub extras: Extras,
}

/// What a replay leaves out.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// When it was last played, in seconds since 1970.
    pub time: i64,
    /// Tells apart games of the same second.
    pub order: u64,
    /// For each snake, the turns that wait.
    pub queued: Vec<Vec<Direction>>,
    pub ghost: Option<Replay>,
    /// Whether the ghost is somebody else's.
    pub is_challenge: bool,
    pub(crate) checkpoint: Option<Checkpoint>,
}

/// What was played after a [`SavedGame`] was written.
#[derive(Serialize, Deserialize)]
pub struct Part {
    pub time: i64,
    pub queued: Vec<Vec<Direction>>,
    pub sequel: Sequel,
}

impl TextFile for SavedGame {
    /// A replay, its ghost and a checkpoint.
    const MOST_MEGABYTES: usize = 2 * Replay::MOST_MEGABYTES + 2;

    fn parse(text: &str) -> Result<Self, Phrase> {
        #[derive(Deserialize)]
        struct File {
            #[serde(default)]
            saved: Extras,
        }
        let replay = Replay::parse(text)?;
        let file: File =
            serde_json::from_str(text).map_err(|cause| phrase!("not-a-replay", cause = cause))?;
        file.saved.ghost.iter().try_for_each(Replay::check)?;
        Ok(Self { replay, extras: file.saved })
    }
}

impl TextFile for Part {
    const MOST_MEGABYTES: usize = 1;

    fn parse(text: &str) -> Result<Self, Phrase> {
        serde_json::from_str(text).map_err(|cause| phrase!("not-a-replay", cause = cause))
    }
}

impl SavedGame {
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).unwrap_or_default() + "\n"
    }
}

/// The files of one saved game.
#[derive(Clone, Debug, PartialEq)]
pub struct Slot {
    pub name: String,
    parts: usize,
}

impl Slot {
    pub fn create(game: &SavedGame, store: &Store) -> Self {
        let slot = Self { name: format!("{FOLDER}/{:x}.json", base::fresh_number()), parts: 0 };
        store.stage(&slot.name, game.to_json());
        slot
    }

    fn part(&self, number: usize) -> String {
        format!("{}.{number}", self.name)
    }

    /// Writes a part after the others, or in place of the last.
    pub fn write_part(&mut self, part: &Part, is_new: bool, store: &Store) {
        self.parts += usize::from(is_new);
        store.stage(&self.part(self.parts), serde_json::to_string(part).unwrap_or_default());
    }

    pub fn remove(self, replacement: Option<&str>, store: &Store) {
        for number in 1..=self.parts {
            store.discard(&self.part(number), replacement);
        }
        store.discard(&self.name, replacement);
    }

    pub fn load(name: &str, store: &Store) -> Option<(Self, SavedGame)> {
        let (mut slot, mut game) =
            (Self { name: name.into(), parts: 0 }, store.load::<SavedGame>(name)?);
        let mut is_whole = true;
        while let Some(Part { time, queued, sequel }) = store.load(&slot.part(slot.parts + 1)) {
            slot.parts += 1;
            is_whole = is_whole && game.replay.append(sequel);
            if is_whole {
                (game.extras.time, game.extras.queued) = (time, queued);
            }
        }
        Some((slot, game))
    }
}

/// The latest first.
#[derive(Resource, Default)]
pub struct SavedGames(pub Vec<(Slot, Arc<SavedGame>)>);

impl SavedGames {
    /// Reads what is new, and forgets what has gone.
    pub fn refresh(&mut self, store: &Store) {
        let mut names = store.list(FOLDER, ".json");
        names.extend(store.has(FIRST_RELEASES).then(|| FIRST_RELEASES.into()));
        self.0.retain(|(slot, _)| names.contains(&slot.name) && !store.has(&slot.part(1)));
        names.retain(|name| self.0.iter().all(|(slot, _)| slot.name != *name));
        let new = names.iter().filter_map(|name| Slot::load(name, store));
        self.0.extend(new.map(|(slot, game)| (slot, Arc::new(game))));
        self.0.sort_by_key(|(_, game)| Reverse((game.extras.time, game.extras.order)));
    }

    pub fn next_order(&self) -> u64 {
        self.0.iter().map(|(_, game)| game.extras.order.saturating_add(1)).max().unwrap_or(0)
    }
}
