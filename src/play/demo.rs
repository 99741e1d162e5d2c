//! The autopilot's own games: behind the title page, and on the Watch screen.

use std::time::Duration;

use bevy::prelude::*;

use super::{ChosenSeed, Pilots, PlayState, Playback, restore, steering};
use crate::autopilot::Autopilot;
use crate::base::{Host, Phase};
use crate::data::settings::Settings;
use crate::rules;
use crate::rules::{Game, Snapshot, Status};

/// The same at any pace: lively, and few frames.
const BACKDROP_STEP: Duration = Duration::from_millis(110);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Autopilot), (begin, reset_the_speed));
    let step_time = |game: Res<Game>| game.step_time;
    let watch =
        step_time.pipe(Playback::steps_due).pipe(roll).run_if(is_playing.and_then(not(is_stuck)));
    app.add_systems(Update, watch.run_if(in_state(PlayState::Autopilot)).before(Phase::React));
}

/// Keeps a game going behind the screen `state`.
pub fn add_backdrop(app: &mut App, state: impl States) {
    app.add_systems(OnEnter(state.clone()), (begin, reset_the_speed));
    let is_stale = |game: Res<Game>, settings: Res<Settings>| {
        game.options != settings.options(game.options.seed)
    };
    let moves = |settings: Res<Settings>, host: Res<Host>| !settings.reduces_motion(&host);
    let backdrop = (
        begin.run_if(not(is_playing).or_else(is_stale).or_else(is_stuck)),
        (|| BACKDROP_STEP).pipe(Playback::steps_due).pipe(roll).run_if(moves),
    );
    app.add_systems(Update, backdrop.chain().run_if(in_state(state)).before(Phase::React));
}

/// Starts the game that the settings describe, with the autopilot playing.
pub fn begin(settings: Res<Settings>, seed: Res<ChosenSeed>, mut commands: Commands) {
    commands.queue(restore(Snapshot::new(settings.options(seed.or_fresh()))));
    commands.insert_resource(Pilots(vec![Autopilot::new(0)]));
}

fn reset_the_speed(mut playback: ResMut<Playback>) {
    *playback = default();
}

fn is_playing(game: Res<Game>) -> bool {
    game.status == Status::Playing
}

pub fn is_stuck(world: &World) -> bool {
    world.resource::<Pilots>().0.iter().any(|pilot| pilot.is_stuck(world))
}

fn roll(In(steps): In<usize>, world: &mut World) {
    for _ in 0..steps {
        if world.resource::<Game>().status == Status::Playing {
            steering::ask_the_pilots(world);
            rules::step(world);
        }
    }
}
