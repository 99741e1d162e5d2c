//! The state of a game as a whole.

use std::time::Duration;

use bevy::prelude::*;

use super::Options;

words! {
    /// Whether a game goes on, and if not, why.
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
    /// Whether it goes on.
    pub status: Status,
}
