//! One game that counts, as the tables know it. Its replay is read only when it is wanted.

use std::cmp::Reverse;
use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::Table;
use crate::data::medals::Medal;
use crate::data::replay::{Measure, Outcome, Replay};
use crate::data::storage::Store;
use crate::rules::{Status, Twist};

#[derive(Serialize, Deserialize)]
pub struct Record {
    pub file: String,
    pub table: Table,
    /// The game's id, which is 0 in a replay with no label.
    pub id: u64,
    pub seed: u64,
    pub date: String,
    pub result: Outcome,
    pub measure: Measure,
    pub medal: Option<Medal>,
    pub foods: u32,
    pub is_late: bool,
    pub is_local: bool,
    /// Whether it is from a release that opened stages by their numbers.
    pub opens_by_number: bool,
    pub is_out_of_turn: bool,
    #[serde(skip)]
    replay: OnceLock<Option<Arc<Replay>>>,
}

impl Record {
    pub(super) fn new(file: String, replay: &Replay) -> Self {
        Self {
            file,
            table: Table::of(replay),
            id: replay.label.id,
            seed: replay.options.seed,
            date: replay.label.date.clone(),
            result: replay.result,
            measure: Measure::of(replay),
            medal: Medal::of(replay),
            foods: foods_eaten(replay),
            is_late: replay.label.is_late(),
            is_local: replay.label.local,
            opens_by_number: !replay.label.journey,
            is_out_of_turn: replay.label.out_of_turn,
            replay: OnceLock::new(),
        }
    }

    pub fn replay(&self, store: &Store) -> Option<Arc<Replay>> {
        let read = || store.read(&self.file).and_then(Result::ok).map(Arc::new);
        self.replay.get_or_init(read).clone()
    }

    pub fn is_finished(&self) -> bool {
        self.result.status != Status::Playing
    }

    /// Whether it was set while the game with this id was still going on.
    pub fn is_part_of(&self, id: u64) -> bool {
        !self.is_finished() && self.id == id && id != 0
    }

    /// Whether `later` is the same game, played on, and says all that this one does.
    pub(super) fn is_covered_by(&self, later: &Self) -> bool {
        self.is_part_of(later.id)
            && self.result.steps <= later.result.steps
            && self.result.score <= later.result.score
            && self.result.length <= later.result.length
    }

    /// The key that a table is sorted by. Less is better.
    pub(super) fn rank(&self) -> impl Ord {
        (Reverse(self.measure), !self.is_finished(), self.result.steps, &self.date)
    }
}

/// A bonus scores and is no food, so with that twist it is the snake's growth that tells.
fn foods_eaten(replay: &Replay) -> u32 {
    let Outcome { score, length, .. } = replay.result;
    if !replay.options.twists.has(Twist::Bonus) {
        return score;
    }
    score.min(length.saturating_sub(replay.options.first_length()) as u32)
}
