//! Recent states of a game, so that going back a little costs the same however long it has run.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Replay;
use crate::rules::{Game, HouseRules, Simulation, Snapshot, Status};

const STEPS_APART: u64 = 128;
const MOST_KEPT: usize = 16;

/// Oldest first.
#[derive(Resource, Default)]
pub struct History(VecDeque<Snapshot>);

impl History {
    pub fn starting_at(game: Option<Snapshot>) -> Self {
        Self(game.into_iter().collect())
    }

    pub fn oldest(&self) -> Option<&Snapshot> {
        self.0.front()
    }

    /// Call it after each step of the game in `world`.
    pub fn note(&mut self, world: &World) {
        let &Game { step, status, .. } = world.resource();
        let due = self.0.back().map_or(0, |last| last.step) + STEPS_APART;
        if status != Status::Playing || step < due {
            return;
        }
        let mut game = Snapshot::of(world);
        game.clear_the_queues();
        self.0.push_back(game);
        if self.0.len() > MOST_KEPT {
            self.0.pop_front();
        }
    }

    /// The game of `replay` after `step`. What came later is forgotten.
    pub fn go_to(&mut self, replay: &Replay, step: u64, house_rules: &HouseRules) -> Simulation {
        self.0.retain(|game| game.step <= step);
        let start = self.0.back().cloned().unwrap_or_else(|| replay.start());
        let mut game = Simulation::with_house_rules(&start, house_rules);
        self.advance(replay, &mut game, step);
        game
    }

    /// Plays `game` on to `step`, and notes the last stretch of it.
    pub fn advance(&mut self, replay: &Replay, game: &mut Simulation, step: u64) {
        replay.advance(game, step.saturating_sub(STEPS_APART * MOST_KEPT as u64));
        while game.game().step < step && replay.step(game.world_for_a_step()) {
            self.note(game.world());
        }
    }
}
