//! Who steers which snake in the window: people, or the computer.

use bevy::prelude::*;

use super::{Clock, Online, puzzle};
use crate::autopilot::Autopilot;
use crate::data::records::Records;
use crate::data::replay::Recorder;
use crate::data::storage::Store;
use crate::rules::{self, Direction, Game, Snake, TurnQueue};

#[derive(Resource, Default)]
pub struct Pilots {
    pub all: Vec<Autopilot>,
    /// A step, and the turn that each has chosen to make after it.
    plan: Option<(u64, Vec<Option<Direction>>)>,
}

impl Pilots {
    pub fn new(all: Vec<Autopilot>) -> Self {
        Self { all, plan: None }
    }

    pub(super) fn planned_turn(&self, snake: usize, step: u64) -> Option<Direction> {
        let (_, turns) = self.plan.as_ref().filter(|(after, _)| *after == step)?;
        *self.all.iter().zip(turns).find(|(pilot, _)| pilot.snake() == snake)?.1
    }

    /// They choose straight after a step, so that their snakes can slide the way that they will go.
    pub(super) fn plan(world: &mut World) {
        let step = world.resource::<Game>().step;
        world.resource_scope(|world, mut pilots: Mut<Self>| {
            if pilots.plan.as_ref().is_none_or(|(after, _)| *after != step) {
                pilots.plan =
                    Some((step, pilots.all.iter_mut().map(|it| it.choose(world)).collect()));
            }
        });
    }

    /// Presses their turns. Call it just before a step.
    pub(super) fn press(world: &mut World) {
        Self::plan(world);
        world.resource_scope(|world, mut pilots: Mut<Self>| {
            let (_, turns) = pilots.plan.take().unwrap_or_default();
            for (pilot, turn) in pilots.all.iter().zip(turns) {
                turn.into_iter().for_each(|turn| rules::press(world, pilot.snake(), turn));
            }
        });
    }
}

/// A person's turn, for the snake with this id.
pub fn steer(
    In((snake, turn)): In<(usize, Direction)>,
    recorder: Res<Recorder>,
    game: Res<Game>,
    time: Res<Time<Real>>,
    mut snakes: Query<(&Snake, &mut TurnQueue)>,
    mut pilots: ResMut<Pilots>,
    mut clock: ResMut<Clock>,
    online: Option<ResMut<Online>>,
    mut commands: Commands,
) {
    if let Some(mut online) = online {
        return online.client.turn(turn);
    }
    if game.options.is_a_puzzle() {
        return commands.run_system_cached_with(puzzle::make_a_move, turn);
    }
    if let Some(Ok((snake, mut queue))) = game.snakes.get(snake).map(|&it| snakes.get_mut(it)) {
        queue.press(snake, turn);
    }
    // In a match nobody may cut the countdown short.
    if recorder.replay.label.kind.as_match().is_none() {
        // Steering takes the snake back from the autopilot.
        if game.snakes.len() == 1 {
            *pilots = default();
        }
        clock.end_ready(time.elapsed());
    }
}

/// Just before the autopilot's first step, what was played by hand gets its chance of a record.
pub(super) fn note_the_autopilot(
    pilots: Res<Pilots>,
    store: Res<Store>,
    mut recorder: ResMut<Recorder>,
    mut records: ResMut<Records>,
) {
    if !pilots.all.is_empty()
        && recorder.replay.options.snakes == 1
        && !recorder.replay.label.assisted
    {
        records.enter(&recorder.replay, &store);
        recorder.replay.label.assisted = true;
    }
}

/// Gives the player's snake to the autopilot, or takes it back.
pub fn toggle_autopilot(
    time: Res<Time<Real>>,
    mut pilots: ResMut<Pilots>,
    mut clock: ResMut<Clock>,
) {
    if pilots.all.pop().is_none() {
        *pilots = Pilots::new(vec![Autopilot::new(0)]);

        clock.end_ready(time.elapsed());
    }
}
