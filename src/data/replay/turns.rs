//! One snake's turns. `3U12L` is up in step 3, and left 12 steps later.

use std::fmt;
use std::str::FromStr;

use crate::rules::Direction;

/// Steps and their turns, in rising order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Turns(pub Vec<(u64, Direction)>);

impl Turns {
    pub fn at(&self, step: u64) -> Option<Direction> {
        let index = self.0.binary_search_by_key(&step, |(step, _)| *step).ok()?;
        Some(self.0[index].1)
    }

    /// How many were made up to `step`, and in it.
    pub fn count_to(&self, step: u64) -> usize {
        self.0.partition_point(|(each, _)| *each <= step)
    }

    pub fn last_step(&self) -> u64 {
        self.0.last().map_or(0, |(step, _)| *step)
    }
}

impl fmt::Display for Turns {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let mut before = 0;
        for &(step, turn) in &self.0 {
            write!(out, "{}{}", step - before, turn.letter())?;
            before = step;
        }
        Ok(())
    }
}

impl FromStr for Turns {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut turns = Self::default();
        for piece in text.trim().split_inclusive(char::is_alphabetic) {
            let digits = piece.trim_end_matches(char::is_alphabetic);
            let gap = digits.trim().parse::<u32>().ok();
            let turn = piece.chars().last().and_then(Direction::from_letter);
            let (Some(gap @ 1..), Some(turn)) = (gap, turn) else {
                return Err(format!(
                    "turn {} is not a number from 1 and one of U, D, L, R",
                    turns.0.len() + 1
                ));
            };
            turns.0.push((turns.last_step() + u64::from(gap), turn));
        }
        Ok(turns)
    }
}

serde_as_text!(Turns);
