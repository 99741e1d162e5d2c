//! The state of a game as a whole.

use std::time::Duration;

use bevy::prelude::*;

use super::{Options, Task};

words!(
    /// Whether a game or a snake goes on, and if not, why.
    #[non_exhaustive]
    pub enum Status {
        /// It goes on.
        Playing = "playing",
        /// The goal was reached.
        Won = "won",
        /// The head ran into a wall.
        HitWall = "hit_wall",
        /// The head ran into the snake's own body.
        HitSelf = "hit_self",
        /// The head ran into another snake, or met its head.
        HitSnake = "hit_snake",
        /// Another snake reached the goal.
        Lost = "lost",
        /// It reached the goal together with another, and they have the same score.
        Draw = "draw",
        /// The head ran into a stone, or a crate that could not move.
        HitObstacle = "hit_obstacle",
        /// The head ran into a mine, or was near one as it went off.
        Blasted = "blasted",
    }
);

impl Status {
    /// Whether a snake has run into something.
    pub fn is_a_crash(self) -> bool {
        matches!(
            self,
            Self::HitWall | Self::HitSelf | Self::HitSnake | Self::HitObstacle | Self::Blasted
        )
    }
}

/// The game in this `World`.
#[derive(Resource)]
#[non_exhaustive]
pub struct Game {
    /// What was chosen before it began.
    pub options: Options,
    /// The [`super::Snake`] entities by id. Systems go through this, never in query order.
    pub snakes: Vec<Entity>,
    /// Steps made so far, a fatal one included.
    pub step: u64,
    /// The level, from 1.
    pub level: u32,
    /// The time before the next step.
    pub step_time: Duration,
    /// Whether it goes on. Once it is over, this is the first snake's status.
    pub status: Status,
    pub(crate) task: Task,
    /// Whether its maze places everything, so that nothing appears by chance.
    pub(crate) is_laid_out: bool,
}

impl Game {
    /// The length that sets Classic's pace: the longest snake's, of the living if there are any.
    pub(super) fn pacing_length(snakes: impl Iterator<Item = (Status, usize)>) -> usize {
        snakes.map(|(status, length)| (!status.is_a_crash(), length)).max().unwrap_or_default().1
    }
}
