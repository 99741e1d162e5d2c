//! The snakes that the computer steers.

use bevy::prelude::*;

use crate::Autopilot;
use crate::replay::Recorder;

#[derive(Resource, Default)]
pub struct Pilots {
    pub all: Vec<Autopilot>,
    pub show_their_paths: bool,
}

/// Lets each press its turn. Call it just before a step.
pub(super) fn steer(world: &mut World) {
    world.resource_scope(|world, mut pilots: Mut<Pilots>| {
        pilots.all.iter_mut().for_each(|pilot| pilot.steer(world));
    });
}

/// Gives the player's snake to the autopilot, or takes it back.
pub fn hand_over(world: &mut World) {
    let mut pilots = world.resource_mut::<Pilots>();
    if pilots.all.pop().is_none() {
        pilots.all.push(Autopilot::new(0));
        world.resource_mut::<Recorder>().replay.label.assisted = true;
        super::clock::end_ready(world);
    }
}
