//! The state of a game as a whole.

use std::time::Duration;

use bevy::prelude::*;

use super::{Options, Revision, Status, Task};

/// The game in this `World`.
#[derive(Resource)]
#[non_exhaustive]
pub struct Game {
    /// What was chosen before it began.
    pub options: Options,
    /// The revision of the rules that it is played by.
    pub revision: Revision,
    /// The [`super::Snake`] in each seat. Where order matters, systems go through this list, since a
    /// query's order changes when a game is restored.
    pub snakes: Vec<Entity>,
    /// Steps made so far, a fatal one included.
    pub step: u64,
    /// The level, from 1.
    pub level: u32,
    /// The time before the next step. It is worked out again in every step.
    pub step_time: Duration,
    /// In a [steady](Options::steady) game, the sum of the lengths of its steps. Otherwise it is zero.
    pub elapsed: Duration,
    /// How long a step takes, as a percentage of its usual time. A twist may change it.
    pub time_percent: u32,
    /// Whether it goes on. Once it is over, this is the first snake's status.
    pub status: Status,
    pub(crate) task: Task,
    /// If its maze places everything, how many foods that comes to.
    pub(super) placed_foods: Option<u32>,
}

impl Game {
    /// Whether its maze places everything, so that nothing appears by chance.
    pub fn is_laid_out(&self) -> bool {
        self.placed_foods.is_some()
    }

    /// The length that sets Classic's pace: the longest snake's, of the living if there are any.
    pub(super) fn pacing_length(snakes: impl Iterator<Item = (Status, usize)>) -> usize {
        let living_first = snakes.map(|(status, length)| (!status.is_a_crash(), length));
        living_first.max().map_or(0, |(_, length)| length)
    }
}
