//! The ten best games for each set of rules.
//!
//! A record is its replay, in a file of its own that never changes. So two windows need no lock:
//! each adds files, and removes only those that it has seen beaten ten times.

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;
use time::Date;

use crate::data::kind::GameKind;
use crate::data::replay::{Outcome, Replay, read_date};
use crate::data::storage::Store;
use crate::rules::{Options, Status};

pub const FOLDER: &str = "records";
const KEPT: usize = 10;

pub(crate) fn plugin(app: &mut App) {
    let mut records = Records::default();
    records.refresh(app.world().resource());
    app.insert_resource(records);
}

/// The games that compete with each other.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Table {
    Rules(Options),
    Daily(Date),
    /// A daily game that was played after its day, which adds to no streak.
    Late(Date),
    Stage(usize),
    Other(String),
}

impl Table {
    pub fn of_rules(mut options: Options) -> Self {
        options.seed = 0;
        Self::Rules(options)
    }

    pub fn of(replay: &Replay) -> Self {
        match replay.label.kind {
            GameKind::Daily(date)
                if replay.label.local && read_date(&replay.label.date) > Some(date) =>
            {
                Self::Late(date)
            }
            _ => Self::of_game(&replay.options, &replay.label.kind),
        }
    }

    pub fn of_game(options: &Options, kind: &GameKind) -> Self {
        match kind {
            GameKind::Solo | GameKind::Trial | GameKind::Online | GameKind::Match(_) => {
                Self::of_rules(options.clone())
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
    let goal = replay.options.task().score().unwrap_or(u32::MAX);
    let has_a_task = replay.options.maze.as_ref().is_some_and(|maze| maze.format_version() > 1);
    let score = if has_a_task && replay.result.status == Status::Won {
        u32::MAX
    } else {
        replay.result.score.min(goal)
    };
    (Reverse(score), !replay.is_finished(), replay.result.steps)
}

#[derive(Resource, Default)]
pub struct Records {
    /// File names and their replays, best first.
    tables: HashMap<Table, Vec<(String, Arc<Replay>)>>,
    latest_first: Vec<Table>,
    names: HashSet<String>,
}

impl Records {
    /// Those that have a record, with the one that had the latest first.
    pub fn tables(&self) -> &[Table] {
        &self.latest_first
    }

    /// Best first, and each game once.
    pub fn table(&self, table: &Table) -> impl Iterator<Item = &Arc<Replay>> + use<'_> {
        let entries = self.tables.get(table).map_or(&[][..], Vec::as_slice);
        let is_first = |index: &usize| {
            let id = entries[*index].1.label.id;
            id == 0 || entries[..*index].iter().all(|(_, better)| better.label.id != id)
        };
        (0..entries.len()).filter(is_first).map(|index| &entries[index].1).take(KEPT)
    }

    pub fn best_score(&self, table: &Table) -> Option<u32> {
        self.table(table).map(|replay| replay.result.score).max()
    }

    /// The record that this game has set, in whole or in part.
    pub fn set_by(&self, game: &Replay) -> Option<&Arc<Replay>> {
        self.table(&Table::of(game)).find(|record| record.label.id == game.label.id)
    }

    /// Reads what other windows have added.
    pub fn refresh(&mut self, store: &Store) {
        let known = self.names.len();
        for name in store.list(FOLDER, ".json") {
            if !self.names.contains(&name)
                && let Some(replay) = store.load(&name)
            {
                self.insert(name, Arc::new(replay));
            }
        }
        if self.names.len() != known {
            self.order_the_tables();
        }
    }

    /// Keeps `replay` if it counts and is among the best, in place of any earlier part of the same game.
    pub fn enter(&mut self, replay: &Replay, store: &Store) {
        let (Outcome { steps, score, status, .. }, table) = (replay.result, Table::of(replay));
        if (score == 0 && status != Status::Won)
            || !replay.label.counts()
            || self.set_by(replay).is_some_and(|it| rank(it) <= rank(replay))
        {
            return;
        }
        let (name, replay) = (
            format!("{FOLDER}/{:x}-{steps}-{score}.json", replay.label.id),
            Arc::new(replay.clone()),
        );
        self.insert(name.clone(), replay.clone());
        let best: Vec<_> = self.table(&table).cloned().collect();
        let is_best = |replay: &Arc<Replay>| best.iter().any(|each| Arc::ptr_eq(each, replay));
        if is_best(&replay) {
            store.stage(&name, replay.to_json());
        }
        for (old, _) in
            self.tables.entry(table).or_default().extract_if(.., |(_, each)| !is_best(each))
        {
            store.discard(&old, Some(&name));
        }
        self.order_the_tables();
    }

    fn insert(&mut self, name: String, replay: Arc<Replay>) {
        let entries = self.tables.entry(Table::of(&replay)).or_default();
        let place = entries.partition_point(|(_, each)| {
            (rank(each), &each.label.date) <= (rank(&replay), &replay.label.date)
        });
        entries.insert(place, (name.clone(), replay));
        self.names.insert(name);
    }

    fn order_the_tables(&mut self) {
        let mut tables: Vec<_> = self.tables.iter().collect();
        tables.sort_by_cached_key(|(_, entries)| {
            Reverse(entries.iter().map(|(name, it)| (&it.label.date, name)).max())
        });
        self.latest_first = tables.into_iter().map(|(table, _)| table.clone()).collect();
    }
}
