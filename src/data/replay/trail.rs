//! Recent states of a game, so that going back a little costs the same however long it has run.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::Replay;
use crate::rules::{Game, Simulation, Snapshot, Status};

const SPACING: u64 = 128;
const KEPT: usize = 16;

/// Oldest first.
#[derive(Resource, Default)]
pub struct Trail(VecDeque<Snapshot>);

impl Trail {
    pub fn starting_at(game: Option<Snapshot>) -> Self {
        Self(game.into_iter().collect())
    }

    pub fn oldest(&self) -> Option<&Snapshot> {
        self.0.front()
    }

    /// Call it after each step of the game in `world`.
    pub fn note(&mut self, world: &World) {
        let &Game { step, status, .. } = world.resource();
        if status == Status::Playing && step >= self.0.back().map_or(0, |last| last.step) + SPACING
        {
            let mut game = Snapshot::of(world);
            // The replay has the turns that came of these.
            game.snakes.iter_mut().for_each(|snake| snake.queue = default());
            self.0.push_back(game);
            self.0.drain(..self.0.len().saturating_sub(KEPT));
        }
    }

    /// The game of `replay` after `step`. What came later is forgotten.
    pub fn go_to(&mut self, replay: &Replay, step: u64) -> Simulation {
        self.0.retain(|game| game.step <= step);
        let mut game = self
            .0
            .back()
            .map_or_else(|| Simulation::new(replay.options.clone()), Simulation::resume);
        self.advance(replay, &mut game, step);
        game
    }

    pub fn advance(&mut self, replay: &Replay, game: &mut Simulation, step: u64) {
        replay.advance(game, step.saturating_sub(SPACING * KEPT as u64));
        while game.game().step < step && replay.step(game.tidy_world()) {
            self.note(game.world());
        }
    }
}
