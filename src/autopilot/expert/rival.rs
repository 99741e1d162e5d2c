//! What the expert has learnt of its rival in this round. Two heads that go for one cell both die,
//! so it gives way until it has seen that the rival does.

use std::collections::BTreeMap;

use super::map::{Map, Place};
use crate::autopilot::sight::{OtherSnake, Sight};
use crate::rules::{Cell, Direction};

const MOST_MEALS_PASSED_UP: u32 = 3;

/// What the rival does where both heads could enter one cell.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum HeadOn {
    #[default]
    Unknown,
    HasYieldedOnce,
    Yields,
    Insists,
}

#[derive(Default)]
pub struct RivalModel {
    pub head_on: HeadOn,
    /// Whether the rival has passed food up, or nobody has eaten for long, and no rival has since.
    pub is_stalled: bool,
    /// In a stall, the way that the rival last left each place since anybody scored. A snake that
    /// circles will take it again.
    pub habits: BTreeMap<Place, Direction>,
    /// The cells that both snakes could have entered in the last step.
    contested: Vec<Cell>,
    /// How many other ways the rival had.
    alternatives: usize,
    /// Whether a contested cell was the rival's best way to the food.
    was_tempted: bool,
    /// The steps since the last score in which the rival could have eaten unopposed.
    meals_passed_up: u32,
    /// The expert's score, and the sum of its rivals'.
    scores: [u32; 2],
    steps_with_no_score: u64,
}

impl RivalModel {
    /// Call it once in each step.
    pub fn watch(&mut self, sight: &Sight, rival: &OtherSnake, map: &Map) {
        let has_insisted = sight.rivals.iter().any(|rival| self.contested.contains(&rival.body[0]));
        self.head_on = match self.head_on {
            HeadOn::Insists => HeadOn::Insists,
            // A rival with no choice shows nothing of what it would do, and one with little may be cornered.
            known if self.alternatives == 0 => known,
            _ if has_insisted && self.alternatives == 1 => HeadOn::Unknown,
            _ if has_insisted => HeadOn::Insists,
            HeadOn::Unknown if self.was_tempted => HeadOn::HasYieldedOnce,
            _ if self.was_tempted => HeadOn::Yields,
            known => known,
        };
        self.note_what_is_contested(sight, rival, map);

        let scores = [sight.score, sight.rivals.iter().map(|rival| rival.score).sum()];
        self.steps_with_no_score =
            if scores == self.scores { self.steps_with_no_score + 1 } else { 0 };
        if self.steps_with_no_score == 0 {
            self.meals_passed_up = 0;
            self.habits.clear();
        }
        self.is_stalled &= scores[1] == self.scores[1];
        self.is_stalled |= self.steps_with_no_score > 2 * sight.terrain.board().crossing_time()
            || self.meals_passed_up >= MOST_MEALS_PASSED_UP;
        self.scores = scores;
        if self.is_stalled {
            // What such a snake does near the food shows nothing of how it meets a head.
            self.head_on = HeadOn::Unknown;
            if let Some(&neck) = rival.body.get(1) {
                self.habits.insert(map.place(neck), rival.back.opposite());
            }
        }
    }

    fn note_what_is_contested(&mut self, sight: &Sight, rival: &OtherSnake, map: &Map) {
        let cells = |sight: &Sight| Vec::from_iter(sight.moves().iter().map(|step| step.cell));
        let own = cells(sight);
        let theirs = sight.of_rivals().find(|theirs| theirs.body[0] == rival.body[0]);
        let (contested, others): (Vec<_>, Vec<_>) =
            theirs.iter().flat_map(cells).partition(|cell| own.contains(cell));
        let nearest =
            |cells: &[Cell]| cells.iter().map(|&cell| map.steps_to_food(map.place(cell))).min();
        // Even a bold rival gives way to a snake that has few ways to go, unless there is food at stake.
        let is_a_test = own.len() == 3 || nearest(&contested) == Some(0);
        self.was_tempted =
            is_a_test && !contested.is_empty() && nearest(&contested) < nearest(&others);
        self.meals_passed_up += u32::from(nearest(&others) == Some(0));
        self.alternatives = others.len();
        self.contested = contested;
    }

    /// Whether it will now enter a cell that the rival could. Two experts learn of each other in the
    /// same step, so at first only the one whose head comes first in row order dares.
    pub fn is_bold(&self, sight: &Sight, rival: &OtherSnake) -> bool {
        match self.head_on {
            HeadOn::Yields => true,
            HeadOn::HasYieldedOnce => sight.body[0].row_order() < rival.body[0].row_order(),
            HeadOn::Unknown | HeadOn::Insists => false,
        }
    }
}
