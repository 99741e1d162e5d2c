//! What is about to happen on the board, for drawing snakes between two cells.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::clock::Clock;
use super::playback::Playback;
use super::{Online, PlayState};
use crate::data::kind::GameKind;
use crate::driver::Driver;
use crate::rules::{Direction, Game, Snake, Status, TurnQueue};

#[derive(SystemParam)]
pub struct Motion<'w> {
    state: Res<'w, State<PlayState>>,
    clock: Res<'w, Clock>,
    fixed: Res<'w, Time<Fixed>>,
    playback: Res<'w, Playback>,
    driver: Res<'w, Driver>,
    game: Res<'w, Game>,
    kind: Res<'w, GameKind>,
    online: Option<Res<'w, Online>>,
    time: Res<'w, Time<Real>>,
}

impl Motion<'_> {
    /// How much of the wait for the next step has passed, unless the board stands still.
    pub fn progress(&self) -> Option<f32> {
        match **self.state {
            _ if self.game.status != Status::Playing => None,
            PlayState::Replay | PlayState::Autopilot => self.playback.progress(),
            _ if let (GameKind::Online, Some(online)) = (&*self.kind, &self.online) => {
                let left = online.client.next_step()?.saturating_sub(self.time.elapsed());
                (*self.clock == Clock::Running)
                    .then(|| (1.0 - left.div_duration_f32(self.game.step_time)).max(0.0))
            }
            _ => (*self.clock == Clock::Running).then(|| self.fixed.overstep_fraction()),
        }
    }

    /// The way that `snake` will go in the next step.
    pub fn facing(&self, snake: &Snake, queue: &TurnQueue) -> Direction {
        let turn = self.driver.planned_turn(snake.id, self.game.step);
        queue.facing(turn.unwrap_or(snake.heading))
    }
}
