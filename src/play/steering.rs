//! Who steers which snake in the window: people, or the computer.

use bevy::prelude::*;

use super::Clock;
use crate::autopilot::Autopilot;
use crate::data::records::Records;
use crate::data::replay::Recorder;
use crate::data::storage::Store;
use crate::rules::{Direction, Game, Snake, TurnQueue};

#[derive(Resource, Default)]
pub struct Pilots(pub Vec<Autopilot>);

/// Lets each pilot press its turn. Call it just before a step.
pub(super) fn ask_the_pilots(world: &mut World) {
    world.resource_scope(|world, mut pilots: Mut<Pilots>| {
        pilots.0.iter_mut().for_each(|pilot| pilot.steer(world));
    });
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
) {
    if let Some(Ok((snake, mut queue))) = game.snakes.get(snake).map(|&it| snakes.get_mut(it)) {
        queue.press(snake, turn);
    }
    match recorder.replay.label.kind.as_match() {
        // One eager player must not cut another's time to get ready.
        Some(versus) if versus.people().len() > 1 => return,
        Some(_) => {}
        // Steering takes the snake back from the autopilot.
        None => pilots.0.clear(),
    }
    clock.end_ready(time.elapsed());
}

/// Just before the autopilot's first step, what was played by hand gets its chance of a record.
pub(super) fn note_the_autopilot(
    pilots: Res<Pilots>,
    store: Res<Store>,
    mut recorder: ResMut<Recorder>,
    mut records: ResMut<Records>,
) {
    if !pilots.0.is_empty()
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
    if pilots.0.pop().is_none() {
        pilots.0.push(Autopilot::new(0));

        clock.end_ready(time.elapsed());
    }
}
