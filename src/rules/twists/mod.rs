//! The twists. Each is a plugin, in a file of its own, made of what is open to any other program.
//!
//! A twist's plugin is added to a `World` when the first game that needs it is put there. So a
//! twist that is off costs a [`Simulation`](super::Simulation) nothing.

mod bonus;
mod crates;
mod mines;
mod poison;
mod portals;
mod powers;
mod remains;
mod reverse;
mod roam;
mod shared;
mod statue;
mod trail;
mod walls;
mod zen;

use bevy::prelude::*;

use super::{Step, StepSet, Twist, Twists};

pub(crate) use mines::{blast_zone, most_mines};
pub(crate) use poison::length_after_poison;
pub use powers::HeldPower;
pub(super) use remains::turn_into_food;
pub(crate) use roam::next_stop;
pub use statue::Statue;

fn plugin_of(twist: Twist) -> fn(&mut App) {
    match twist {
        Twist::Bonus => bonus::plugin,
        Twist::Walls => walls::plugin,
        Twist::Portals => portals::plugin,
        Twist::Reverse => reverse::plugin,
        Twist::Poison => poison::plugin,
        Twist::Zen => zen::plugin,
        Twist::Powers => powers::plugin,
        Twist::Roam => roam::plugin,
        Twist::Mines => mines::plugin,
        Twist::Statue => statue::plugin,
        Twist::Crates => crates::plugin,
        Twist::Trail => trail::plugin,
        Twist::Remains => remains::plugin,
    }
}

/// The parts of a step that twists add to.
const PARTS: [StepSet; 7] = [
    StepSet::Start,
    StepSet::Aimed,
    StepSet::Moved,
    StepSet::Blocked,
    StepSet::Eaten,
    StepSet::BeforeFood,
    StepSet::AfterFood,
];

/// The twists whose plugins this `World` has.
#[derive(Resource, Default)]
struct Installed(Twists);

/// Adds the plugins of those of `wanted` that `world` lacks.
pub(super) fn install(wanted: Twists, world: &mut World) {
    for twist in wanted.iter() {
        let installed = world.get_resource_or_init::<Installed>().0;
        if !installed.has(twist) {
            world.insert_resource(Installed(installed.with([twist])));
            add_plugin(world, |app| {
                put_in_order(twist, installed, app);
                plugin_of(twist)(app);
            });
        }
    }
}

/// Twists draw from one generator, so they must run in the same order however they were installed.
fn put_in_order(twist: Twist, others: Twists, app: &mut App) {
    for part in PARTS {
        app.configure_sets(Step, twist.during(part).in_set(part));
        for other in others.iter() {
            let mut pair = [twist, other];
            pair.sort_by_key(|&twist| twist as usize);
            app.configure_sets(Step, pair[0].during(part).before(pair[1].during(part)));
        }
    }
}

/// A plugin is built in an `App`, so `world` is lent to one for a moment.
pub(super) fn add_plugin(world: &mut World, plugin: impl FnOnce(&mut App)) {
    let mut app = App::empty();
    std::mem::swap(app.world_mut(), world);
    plugin(&mut app);
    std::mem::swap(app.world_mut(), world);
}
