//! Who steers which snake in the window: people, or the computer.

use bevy::prelude::*;

use super::clock;
use crate::Autopilot;
use crate::input::Source;
use crate::replay::Recorder;
use crate::rules::{self, Direction};

#[derive(Resource, Default)]
pub struct Pilots(pub Vec<Autopilot>);

/// Lets each pilot press its turn. Call it just before a step.
pub(super) fn ask_the_pilots(world: &mut World) {
    world.resource_scope(|world, mut pilots: Mut<Pilots>| {
        pilots.0.iter_mut().for_each(|pilot| pilot.steer(world));
    });
}

pub fn steer(world: &mut World, turn: Direction, source: Source) {
    let snake = match &world.resource::<Recorder>().replay.label.versus {
        Some(versus) => versus.steered_by(source, world),
        None => {
            // Steering takes the snake back from the autopilot.
            world.resource_mut::<Pilots>().0.clear();
            Some(0)
        }
    };
    if let Some(snake) = snake {
        rules::press(world, snake, turn);
    }
    // One eager player must not cut another's time to get ready.
    let versus = world.resource::<Recorder>().replay.label.versus.as_ref();
    if versus.is_none_or(|versus| versus.people().len() < 2) {
        clock::end_ready(world);
    }
}

/// Gives the player's snake to the autopilot, or takes it back.
pub fn hand_over(world: &mut World) {
    let mut pilots = world.resource_mut::<Pilots>();
    if pilots.0.pop().is_none() {
        pilots.0.push(Autopilot::new(0));
        world.resource_mut::<Recorder>().replay.label.assisted = true;
        clock::end_ready(world);
    }
}
