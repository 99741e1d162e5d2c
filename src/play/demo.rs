//! The autopilot's own games: behind the title page, and on the Watch screen.

use std::time::Duration;

use bevy::prelude::*;

use super::{Pilots, Show, next_seed, steering};
use crate::host::Host;
use crate::rules::{self, Game, Snapshot, Status};
use crate::screens::Screen;
use crate::settings::Settings;
use crate::wake::Wake;
use crate::{Autopilot, Phase};

/// The same at any pace: lively, and few frames.
const BACKDROP_STEP: Duration = Duration::from_millis(110);

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Title, Screen::Watch] {
        app.add_systems(OnEnter(screen), (begin, |mut show: ResMut<Show>| *show = default()));
    }
    app.add_systems(
        Update,
        (backdrop.run_if(in_state(Screen::Title)), watch.run_if(in_state(Screen::Watch)))
            .before(Phase::React),
    );
}

/// Starts the game that the settings describe, with the autopilot playing.
pub fn begin(world: &mut World) {
    Snapshot::new(world.resource::<Settings>().options(next_seed(world))).restore(world);
    world.resource_mut::<Pilots>().0 = vec![Autopilot::new(0)];
}

fn backdrop(world: &mut World) {
    let (settings, game) = (world.resource::<Settings>(), world.resource::<Game>());
    let is_still = settings.reduces_motion(world.resource::<Host>());
    let chosen = settings.options(game.options.seed);

    if game.status != Status::Playing || game.options != chosen || is_stuck(world) {
        begin(world);
        world.resource_mut::<Wake>().at_once();
    } else if !is_still {
        roll(world, BACKDROP_STEP);
    }
}

fn watch(world: &mut World) {
    let &Game { status, step_time, .. } = world.resource();
    if is_stuck(world) {
        begin(world);
    }
    if status == Status::Playing {
        roll(world, step_time);
    }
}

fn is_stuck(world: &World) -> bool {
    world.resource::<Pilots>().0.iter().any(|pilot| pilot.is_stuck(world))
}

fn roll(world: &mut World, step_time: Duration) {
    for _ in 0..Show::steps_due(world, step_time) {
        if world.resource::<Game>().status == Status::Playing {
            steering::ask_the_pilots(world);
            rules::step(world);
        }
    }
}
