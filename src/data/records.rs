//! The ten best games for each set of rules.
//!
//! A record is its replay, in a file of its own that never changes. So two windows need no lock:
//! each adds files, and removes only those that it has seen beaten ten times.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;
use time::Date;

use crate::data::kind::GameKind;
use crate::data::replay::Replay;
use crate::data::storage::Store;
use crate::rules::Options;

const FOLDER: &str = "records";
const KEPT: usize = 10;

pub(crate) fn plugin(app: &mut App) {
    let mut records = Records::default();
    records.refresh(&mut app.world_mut().resource_mut());
    app.insert_resource(records);
}

/// The games that compete with each other.
#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    Rules(Options),
    Daily(Date),
    Stage(usize),
    Other(String),
}

impl Table {
    pub fn of_rules(mut options: Options) -> Self {
        options.seed = 0;
        Self::Rules(options)
    }

    pub fn of(replay: &Replay) -> Self {
        match &replay.label.kind {
            GameKind::Solo | GameKind::Trial | GameKind::Match(_) => {
                Self::of_rules(replay.options.clone())
            }
            GameKind::Daily(date) => Self::Daily(*date),
            GameKind::Stage(number) => Self::Stage(*number),
            GameKind::Other(event) => Self::Other(event.clone()),
        }
    }
}

/// Less is better.
pub fn rank(replay: &Replay) -> impl Ord + use<> {
    // Past a goal only the steps count.
    let score = replay.result.score.min(replay.options.goal().unwrap_or(u32::MAX));
    (Reverse(score), !replay.is_finished(), replay.result.steps)
}

/// Replays by file name. Those that could not be saved are here too, until the game closes.
#[derive(Resource, Default)]
pub struct Records(BTreeMap<String, Arc<Replay>>);

impl Records {
    pub fn all(&self) -> impl Iterator<Item = &Arc<Replay>> {
        self.0.values()
    }

    /// Best first.
    pub fn table(&self, table: &Table) -> Vec<Arc<Replay>> {
        self.ranked(table).into_iter().take(KEPT).map(|(_, replay)| replay).collect()
    }

    /// Reads what other windows have added.
    pub fn refresh(&mut self, store: &mut Store) {
        for name in store.list(FOLDER, ".json") {
            if !self.0.contains_key(&name) {
                self.0.extend(store.load(&name).map(|replay| (name, Arc::new(replay))));
            }
        }
    }

    /// Keeps `replay` if it is among the best, in place of any earlier part of the same game.
    pub fn enter(&mut self, replay: &Replay, store: &mut Store) {
        self.refresh(store);
        let name = format!("{FOLDER}/{:x}-{}.json", replay.label.id, replay.result.steps);
        self.0.insert(name.clone(), Arc::new(replay.clone()));

        let (mut games, mut beaten) = (Vec::new(), Vec::new());
        for (name, each) in self.ranked(&Table::of(replay)) {
            if games.len() == KEPT || games.contains(&each.label.id) {
                beaten.push(name);
            } else {
                games.push(each.label.id);
            }
        }

        let is_safe = beaten.contains(&name) || store.save::<Replay>(&name, &replay.to_json());
        for name in beaten {
            self.0.remove(&name);
            if is_safe {
                store.remove::<Replay>(&name);
            }
        }
    }

    fn ranked(&self, table: &Table) -> Vec<(String, Arc<Replay>)> {
        let entries = self.0.iter().filter(|(_, replay)| Table::of(replay) == *table);
        let mut entries: Vec<_> =
            entries.map(|(name, replay)| (name.clone(), replay.clone())).collect();
        entries.sort_by_key(|(_, replay)| (rank(replay), replay.label.date.clone()));
        entries
    }
}
