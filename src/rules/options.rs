//! What is chosen before a game.

use std::ops::RangeInclusive;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Board, Mode};

const SHORTEST_STEP_MS: u32 = 40;

words! {
    /// How long a step takes, beside the game's own time for it.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Pace {
        /// 150 %.
        Slow = "slow",
        /// The game's own.
        #[default]
        Normal = "normal",
        /// 60 %.
        Fast = "fast",
        /// 35 %.
        Faster = "faster",
        /// 20 %.
        Fastest = "fastest",
    }
}

/// Everything that is chosen before a game. The same options and presses give the same game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The game.
    pub mode: Mode,
    /// The playable cells.
    pub board: Board,
    /// Decides where food appears.
    pub seed: u64,
    /// How fast it is played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pace: Pace,
    /// The level to start at, in a game that has levels.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub level: u8,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn one() -> u8 {
    1
}

fn is_one(value: &u8) -> bool {
    *value == 1
}

impl Options {
    /// The levels that a game may start at. The last is as fast as it gets.
    pub const LEVELS: RangeInclusive<u8> = 1..=15;

    /// A game of `mode` on its own board.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self { mode, board: mode.board(), seed, pace: Pace::Normal, level: 1 }
    }

    /// Whether a game can be made of these, and if not, what is wrong.
    pub fn check(&self) -> Result<(), &'static str> {
        if !Self::LEVELS.contains(&self.level) {
            return Err("level must be from 1 to 15");
        }
        Ok(())
    }

    pub(crate) fn level_at(&self, score: u32) -> u32 {
        let foods_per_level = self.mode.rules().foods_per_level;
        foods_per_level.map_or(1, |foods| u32::from(self.level) + score / foods)
    }

    pub(crate) fn step_time(&self, length: usize, level: u32) -> Duration {
        let percent = [150, 100, 60, 35, 20][self.pace as usize];
        let ms = (self.mode.rules().step_ms)(length as u32, level) * percent / 100;
        Duration::from_millis(ms.max(SHORTEST_STEP_MS).into())
    }
}
