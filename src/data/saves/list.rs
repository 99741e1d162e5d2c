//! The list of saved games. A game itself is read only when it is wanted.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{FOLDER, SavedGame, Slot};
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::{Outcome, Replay};
use crate::data::storage::{Index, Store};
use crate::rules::Mode;

/// Raise this whenever a summary's fields change meaning, so that old caches are ignored.
const INDEX_STAMP: u64 = 2;

words!(
    /// Where a saved game is listed. Its word is the message that names it.
    pub enum Group {
        Arcade = "arcade",
        Classic = "classic",
        Pit = "pit",
        Campaign = "campaign",
        Daily = "daily",
        Sprint = "sprint",
        Versus = "versus",
    }
);

#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub file: String,
    pub group: Group,
    pub result: Outcome,
    pub id: u64,
    pub run: u64,
    /// When it was last played, and its order within that second.
    pub played: (i64, u64),
    #[serde(skip)]
    replay: OnceLock<Option<Arc<Replay>>>,
}

impl Summary {
    fn new(file: &str, game: &SavedGame) -> Self {
        let group = match (&game.replay.label.kind, game.replay.options.mode) {
            (GameKind::Stage(_), _) => Group::Campaign,
            (GameKind::Daily(_), _) => Group::Daily,
            (GameKind::Sprint(_), _) => Group::Sprint,
            (GameKind::Match(_), _) => Group::Versus,
            (_, Mode::Arcade) => Group::Arcade,
            (_, Mode::Pit) => Group::Pit,
            (_, Mode::Classic) => Group::Classic,
        };
        Self {
            file: file.into(),
            group,
            result: game.replay.result,
            id: game.replay.label.id,
            run: game.run(),
            played: (game.extras.time, game.extras.order),
            replay: OnceLock::new(),
        }
    }

    pub fn replay(&self, store: &Store) -> Option<Arc<Replay>> {
        let load = || Slot::load(&self.file, store).map(|(_, game)| Arc::new(game.replay));
        self.replay.get_or_init(load).clone()
    }
}

#[derive(Resource)]
pub struct SavedGames {
    index: Index<Summary>,
    latest_first: Vec<Arc<Summary>>,
}

impl SavedGames {
    pub fn open(store: &Store, records: &mut Records) -> Self {
        let index = Index::open(FOLDER, INDEX_STAMP, store);
        let mut saved = Self { index, latest_first: Vec::new() };
        saved.refresh(store, records);
        saved
    }

    /// Every saved game, the latest first.
    pub fn all(&self) -> &[Arc<Summary>] {
        &self.latest_first
    }

    /// Reads what is new, and forgets what has gone. A game that was cut off, and so never paused,
    /// gets its chance of a record here.
    pub fn refresh(&mut self, store: &Store, records: &mut Records) {
        let mut summarize = |name: &str| {
            let (_, game) = Slot::load(name, store)?;
            records.enter(&game.replay, store);
            Some(Summary::new(name, &game))
        };
        // A game with parts may still be growing, so it is read each time and kept out of the index.
        let first_parts = store.list(FOLDER, ".json.1");
        let (growing, settled): (Vec<_>, Vec<_>) = store
            .list(FOLDER, ".json")
            .into_iter()
            .partition(|name| first_parts.binary_search(&format!("{name}.1")).is_ok());
        self.index.refresh(&settled, store, &mut summarize);
        self.latest_first = self.index.summaries().cloned().collect();
        self.latest_first.extend(growing.iter().filter_map(|name| summarize(name)).map(Arc::new));
        self.latest_first.sort_by_key(|summary| Reverse(summary.played));
    }

    pub fn next_order(&self) -> u64 {
        self.latest_first
            .iter()
            .map(|summary| summary.played.1.saturating_add(1))
            .max()
            .unwrap_or(0)
    }
}
