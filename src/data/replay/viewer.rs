//! Seeking in a replay. A scout plays it ahead in a second `World`, and leaves snapshots to start from.

use std::sync::Arc;

use bevy::prelude::*;

use super::Replay;
use crate::rules::{HouseRules, Simulation, Snapshot};

/// A snapshot is as large as the snakes, so a long replay spaces them out and has no more.
const MOST_SNAPSHOTS: u64 = 64;
/// In ordinary steps, as many as a frame has time for.
const SCOUTED_AT_ONCE: u64 = 10_000;

#[derive(Resource)]
pub struct Viewer {
    pub replay: Arc<Replay>,
    house_rules: HouseRules,
    scout: Option<Simulation>,
    snapshots: Vec<Snapshot>,
}

impl Viewer {
    pub fn new(replay: impl Into<Arc<Replay>>, house_rules: HouseRules) -> Self {
        let replay = replay.into();
        let scout = Simulation::with_house_rules(&replay.start(), &house_rules);
        Self { snapshots: vec![scout.snapshot()], scout: Some(scout), replay, house_rules }
    }

    pub fn is_scouting(&self) -> bool {
        self.scout.is_some()
    }

    /// Scouts a little further. On reaching the end, says whether the replay's result is true.
    pub fn scout(&mut self) -> Option<bool> {
        let scout = self.scout.as_mut()?;
        let spacing = (self.replay.result.steps / MOST_SNAPSHOTS).max(256);
        let goal = scout.game().step + SCOUTED_AT_ONCE.div_ceil(self.replay.weight_of_a_step());
        while scout.game().step < goal {
            if !self.replay.step(scout.world_for_a_step()) {
                return self.scout.take().map(|game| self.replay.agrees_with(&game));
            }
            if scout.game().step.is_multiple_of(spacing) {
                self.snapshots.push(scout.snapshot());
            }
        }
        None
    }

    /// The game after `step`, or as far towards it as the scout has been.
    pub fn seek(&self, step: u64) -> Snapshot {
        let step = self.scout.as_ref().map_or(step, |scout| step.min(scout.game().step));
        let passed = self.snapshots.partition_point(|snapshot| snapshot.step <= step);
        let start = &self.snapshots[passed.saturating_sub(1)];
        let mut game = Simulation::with_house_rules(start, &self.house_rules);
        self.replay.advance(&mut game, step);
        game.snapshot()
    }
}
