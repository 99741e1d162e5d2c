//! What a pit adds to a prediction: dashing, and one life after another.

use std::time::Duration;

use super::Prediction;
use crate::net::protocol::{FURTHEST_AHEAD, PitStep};
use crate::rules::pit::{self, Act, Dash, Life};

impl Prediction {
    pub fn is_a_pit(&self) -> bool {
        self.confirmed.game().options.is_a_pit()
    }

    /// The player's present life in a pit, or their last while they are dead.
    pub fn life(&self) -> Option<&Life> {
        self.own_part(&self.confirmed).filter(|_| self.is_a_pit())
    }

    /// Whether the round has ended, or in a pit, the player's life.
    pub fn has_ended_for_the_player(&self) -> bool {
        self.is_over() || (self.is_a_pit() && self.own_snake(&self.confirmed).is_none())
    }

    /// Tells this round from the others, and in a pit, this life from the others.
    pub fn identity(&self) -> (u64, u64) {
        (self.confirmed.game().options.seed, self.life().map_or(0, |life| life.born))
    }

    /// Returns the step in which the dash changes. `None` if it is already so.
    pub(in crate::net::client) fn dash(&mut self, on: bool) -> Option<u64> {
        self.own_snake(&self.confirmed).filter(|_| self.is_a_pit())?;
        let confirmed = self.own_part::<Dash>(&self.confirmed)?.is_held;
        if on == self.pending_dashes.back().map_or(confirmed, |&(_, on)| on) {
            return None;
        }
        let step = self.predicted.game().step + 1;
        self.pending_dashes.push_back((step, on));
        Some(step)
    }

    pub(super) fn predict_the_dash(&mut self, step: u64) {
        if let Some(snake) = self.snake
            && let Some(&(_, on)) = self.pending_dashes.iter().rfind(|(due, _)| *due <= step)
        {
            pit::act(self.predicted.world_mut(), snake, Act::Dash(on));
        }
    }

    pub(in crate::net::client) fn confirm_in_a_pit(&mut self, step: &PitStep) {
        for &(snake, way) in &step.turns {
            self.confirmed.press(snake, way);
        }
        for &(snake, act) in &step.acts {
            pit::act(self.confirmed.world_mut(), snake, act);
        }
        self.confirmed.step();
        self.confirmed_next = Some(Duration::from_millis(step.next));
        let present = self.confirmed.game().step;
        self.pending_dashes.retain(|(due, _)| due + FURTHEST_AHEAD >= present);
        if self.own_snake(&self.confirmed).is_none() {
            self.pending_turns.clear();
        }
        let own_turn = step.turns.iter().find(|&&(snake, _)| Some(snake) == self.snake);
        self.settle(own_turn.map(|&(_, way)| way));
    }
}
