//! Every game that scored or was won, in tables by its rules.
//!
//! A record is its replay, in a file of its own that never changes, so two windows need no lock.
//! No record removes another, except that a game replaces the part of itself that was kept at a pause.

mod pit_bests;
mod record;
mod table;

use std::cmp::Reverse;
use std::sync::Arc;

use bevy::platform::collections::HashMap;
use bevy::prelude::*;
pub use pit_bests::PitBests;
pub use record::Record;
pub use table::Table;

use crate::data::medals::Medal;
use crate::data::replay::{Measure, Replay};
use crate::data::storage::{Index, Store};

pub const FOLDER: &str = "records";
/// How many records of a table are shown.
const SHOWN: usize = 10;

pub(crate) fn plugin(app: &mut App) {
    app.insert_resource(Records::open(app.world().resource()));
}

pub fn is_worth_keeping(replay: &Replay) -> bool {
    replay.label.counts() && Measure::of(replay) > Measure::Score(0)
}

pub fn file_name(Replay { label, result, .. }: &Replay) -> String {
    format!("{FOLDER}/{:x}-{}-{}.json", label.id, result.steps, result.score)
}

#[derive(Resource)]
pub struct Records {
    pub pit: PitBests,
    index: Index<Record>,
    /// Each table's records, best first.
    tables: HashMap<Table, Vec<Arc<Record>>>,
}

impl Records {
    pub fn open(store: &Store) -> Self {
        // Change this text whenever a record's fields change meaning, so that old caches are ignored.
        let index = Index::open(FOLDER, table::hash("records 2"), store);
        let mut records = Self { pit: PitBests::read(store), index, tables: HashMap::new() };
        records.read_the_folder(store);
        records.sort_into_tables();
        records
    }

    /// Reads what other windows have added.
    pub fn refresh(&mut self, store: &Store) {
        self.pit = PitBests::read(store);
        if self.read_the_folder(store) {
            self.sort_into_tables();
        }
    }

    fn read_the_folder(&mut self, store: &Store) -> bool {
        let summarize = |name: &str| Some(Record::new(name.into(), &store.load(name)?));
        self.index.refresh(&store.list(FOLDER, ".json"), store, summarize)
    }

    fn sort_into_tables(&mut self) {
        self.tables.clear();
        for record in self.index.summaries() {
            self.tables.entry(record.table.clone()).or_default().push(record.clone());
        }
        for table in self.tables.values_mut() {
            table.sort_by(|one, other| one.rank().cmp(&other.rank()));
        }
    }

    pub fn all(&self) -> impl Iterator<Item = &Arc<Record>> {
        self.index.summaries()
    }

    /// The foods that each game has eaten. One that was recorded at a pause and at its end counts once.
    pub fn foods_of_each_game(&self) -> Vec<u64> {
        let mut games = HashMap::new();
        for record in self.all() {
            // A replay with no label has no id, so its file tells it from others.
            let game = (record.id, (record.id == 0).then_some(&record.file));
            let foods = games.entry(game).or_insert(0);
            *foods = u64::from(record.foods).max(*foods);
        }
        games.into_values().collect()
    }

    /// The tables that have a record, ordered by their latest record, newest first.
    pub fn latest_tables(&self) -> Vec<Table> {
        let mut tables: Vec<_> = self.tables.iter().collect();
        tables.sort_by_cached_key(|(table, records)| {
            (Reverse(records.iter().map(|record| &record.date).max()), *table)
        });
        tables.into_iter().map(|(table, _)| table.clone()).collect()
    }

    /// The records of `table`, best first.
    pub fn table(&self, table: &Table) -> &[Arc<Record>] {
        self.tables.get(table).map_or(&[], Vec::as_slice)
    }

    /// The top of a table. An unfinished game is left out if the same game is listed higher up.
    pub fn best_ten(&self, table: &Table) -> Vec<&Arc<Record>> {
        let mut shown: Vec<&Arc<Record>> = Vec::new();
        for record in self.table(table) {
            if !shown.iter().any(|better| record.is_part_of(better.id)) {
                shown.push(record);
            }
            if shown.len() == SHOWN {
                break;
            }
        }
        shown
    }

    pub fn best(&self, table: &Table) -> Option<Measure> {
        self.table(table).first().map(|record| record.measure)
    }

    /// The best medal in a table, which a quicker win with a hint may not have.
    pub fn medal(&self, table: &Table) -> Option<Medal> {
        self.table(table).iter().filter_map(|record| record.medal).max()
    }

    /// The best of a table on one seed.
    pub fn best_on_seed(&self, table: &Table, seed: u64) -> Option<&Arc<Record>> {
        self.table(table).iter().find(|record| record.seed == seed)
    }

    /// The record that is this very game.
    pub fn find(&self, replay: &Replay) -> Option<&Arc<Record>> {
        let game = (replay.label.id, replay.options.seed, replay.result);
        let mut records = self.table(&Table::of(replay)).iter();
        records.find(|record| (record.id, record.seed, record.result) == game)
    }

    /// Whether `replay` counts, and says anything that the records do not.
    pub fn lacks(&self, replay: &Replay) -> bool {
        let new = Record::new(String::new(), replay);
        is_worth_keeping(replay)
            && self.find(replay).is_none()
            && !self.table(&new.table).iter().any(|record| new.is_covered_by(record))
    }

    /// Keeps `replay` if the records lack it, and returns the name of its file.
    pub fn enter(&mut self, replay: &Replay, store: &Store) -> Option<String> {
        if !self.lacks(replay) {
            return None;
        }
        let file = store.free_name(&file_name(replay));
        store.stage(&file, replay.to_json());
        let new = Arc::new(Record::new(file.clone(), replay));
        let table = self.tables.entry(new.table.clone()).or_default();
        for part in table.extract_if(.., |record| record.is_covered_by(&new)) {
            store.discard(&part.file, Some(&file));
            self.index.remove(&part.file);
        }
        let place = table.partition_point(|record| record.rank() <= new.rank());
        table.insert(place, new.clone());
        self.index.insert(file.clone(), new);
        Some(file)
    }
}
