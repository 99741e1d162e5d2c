//! Games that were left, and can be continued.
//!
//! A game's file never changes, and has a name that no other window will choose. What is played
//! after it goes in small parts beside it, so saving a step costs the same in a game of any length.

mod list;
pub mod runs;

use bevy::prelude::*;
pub use list::{Group, SavedGames, Summary};
use serde::{Deserialize, Serialize};

use crate::base;
use crate::base::{Phrase, TextFile};
use crate::data::records::Records;
use crate::data::replay::{Continuation, Replay};
use crate::data::storage::Store;
use crate::rules::{Direction, Snapshot};

pub const FOLDER: &str = "saves";

pub(crate) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let saved = world.resource_scope(|world, mut records: Mut<Records>| {
        SavedGames::open(world.resource(), &mut records)
    });
    world.insert_resource(saved);
}

/// A saved game's file is a replay with one more field, `saved`.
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
    /// See [`runs`]. With none, it is the game's first run, which has the game's id.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub run: Option<u64>,
    /// For each snake, the turns that wait.
    pub queued: Vec<Vec<Direction>>,
    pub ghost: Option<Replay>,
    /// Whether the ghost is somebody else's.
    pub is_challenge: bool,
    /// A puzzle as it was before it was started over, for Undo to bring back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before_restart: Option<Replay>,
    /// A recent state, so that a long game need not be played again from its start.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub snapshot: Option<Snapshot>,
}

/// What was played after a [`SavedGame`] was written.
#[derive(Serialize, Deserialize)]
pub struct Part {
    pub time: i64,
    pub queued: Vec<Vec<Direction>>,
    #[serde(rename = "sequel")]
    pub continuation: Continuation,
}

impl TextFile for SavedGame {
    /// A replay, its ghost and a snapshot.
    const MOST_MEGABYTES: usize = 2 * Replay::MOST_MEGABYTES + 4;

    fn parse(text: &str) -> Result<Self, Phrase> {
        #[derive(Deserialize)]
        struct File {
            #[serde(default)]
            saved: Extras,
        }
        let replay = Replay::parse(text)?;
        let file: File =
            serde_json::from_str(text).map_err(|cause| phrase!("not-a-replay", cause = cause))?;
        for other in file.saved.ghost.iter().chain(&file.saved.before_restart) {
            other.check()?;
        }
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
    pub fn run(&self) -> u64 {
        self.extras.run.unwrap_or(self.replay.label.id)
    }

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
        if is_new {
            self.parts += 1;
        }
        store.stage(&self.part(self.parts), serde_json::to_string(part).unwrap_or_default());
    }

    /// The files that are there for the game with this name.
    pub fn find(name: &str, store: &Store) -> Self {
        let mut slot = Self { name: name.into(), parts: 0 };
        while store.has(&slot.part(slot.parts + 1)) {
            slot.parts += 1;
        }
        slot
    }

    /// The names of its files.
    pub fn files(&self) -> impl Iterator<Item = String> {
        (1..=self.parts).map(|number| self.part(number)).chain([self.name.clone()])
    }

    pub fn remove(self, replacement: Option<&str>, store: &Store) {
        for file in self.files() {
            store.discard(&file, replacement);
        }
    }

    pub fn load(name: &str, store: &Store) -> Option<(Self, SavedGame)> {
        let mut game = store.load::<SavedGame>(name)?;
        let mut slot = Self { name: name.into(), parts: 0 };
        let mut is_whole = true;
        while let Some(Part { time, queued, continuation }) = store.load(&slot.part(slot.parts + 1))
        {
            slot.parts += 1;
            is_whole = is_whole && game.replay.append(continuation);
            if is_whole {
                game.extras.time = time;
                game.extras.queued = queued;
            }
        }
        Some((slot, game))
    }
}
