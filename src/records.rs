//! The ten best games for each set of rules.
//!
//! A record is its replay, in a file of its own that never changes. So two windows need no lock:
//! each adds files, and removes only those that it has seen beaten ten times.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use bevy::prelude::*;

use crate::replay::Replay;
use crate::rules::Options;
use crate::storage::Store;

const FOLDER: &str = "records";
const KEPT: usize = 10;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Records>();
    refresh(app.world_mut());
}

/// The games that compete with each other.
#[derive(Clone, Debug, PartialEq)]
pub enum Table {
    Rules(Options),
    Event(String),
}

impl Table {
    pub fn of_rules(mut options: Options) -> Self {
        options.seed = 0;
        Self::Rules(options)
    }

    pub fn of(replay: &Replay) -> Self {
        match replay.label.event.as_str() {
            "" => Self::of_rules(replay.options.clone()),
            event => Self::Event(event.into()),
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

    fn ranked(&self, table: &Table) -> Vec<(String, Arc<Replay>)> {
        let entries = self.0.iter().filter(|(_, replay)| Table::of(replay) == *table);
        let mut entries: Vec<_> =
            entries.map(|(name, replay)| (name.clone(), replay.clone())).collect();
        entries.sort_by_key(|(_, replay)| (rank(replay), replay.label.date.clone()));
        entries
    }
}

/// Reads what other windows have added.
pub fn refresh(world: &mut World) {
    world.resource_scope(|world, mut records: Mut<Records>| {
        let mut store = world.resource_mut::<Store>();
        for name in store.list(FOLDER, ".json") {
            if !records.0.contains_key(&name) {
                records.0.extend(store.load(&name).map(|replay| (name, Arc::new(replay))));
            }
        }
    });
}

/// Keeps `replay` if it is among the best, in place of any earlier part of the same game.
pub fn enter(world: &mut World, replay: &Replay) {
    refresh(world);
    world.resource_scope(|world, mut records: Mut<Records>| {
        let name = format!("{FOLDER}/{:x}-{}.json", replay.label.id, replay.result.steps);
        records.0.insert(name.clone(), Arc::new(replay.clone()));

        let (mut games, mut beaten) = (Vec::new(), Vec::new());
        for (name, each) in records.ranked(&Table::of(replay)) {
            if games.len() == KEPT || games.contains(&each.label.id) {
                beaten.push(name);
            } else {
                games.push(each.label.id);
            }
        }

        let mut store = world.resource_mut::<Store>();
        let is_safe = beaten.contains(&name) || store.save::<Replay>(&name, &replay.to_json());
        for name in beaten {
            records.0.remove(&name);
            if is_safe {
                store.remove::<Replay>(&name);
            }
        }
    });
}
