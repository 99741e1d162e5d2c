//! The autopilot's own games, on the Watch screen.

use bevy::prelude::*;

use super::seeds::Seeds;
use super::{Pilots, PlayState, Playback, restore};
use crate::autopilot::Autopilot;
use crate::base::Phase;
use crate::data::settings::Settings;
use crate::rules;
use crate::rules::{Game, Snapshot, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Autopilot), (begin, reset_the_speed));
    let step_time = |game: Res<Game>| game.step_time;
    let watch =
        step_time.pipe(Playback::steps_due).pipe(roll).run_if(is_playing.and_then(not(is_stuck)));
    app.add_systems(Update, watch.run_if(in_state(PlayState::Autopilot)).before(Phase::React));
}

/// Starts the game that the settings describe, with the autopilot playing.
pub fn begin(settings: Res<Settings>, mut seeds: Seeds, mut commands: Commands) {
    let options = settings.game.options(seeds.draw());
    commands.insert_resource(Pilots::new(
        [Autopilot::new(0)].into_iter().chain(Autopilot::of_the_rivals(&options)).collect(),
    ));
    commands.queue(restore(Snapshot::new(options)));
}

fn reset_the_speed(mut playback: ResMut<Playback>) {
    *playback = default();
}

fn is_playing(game: Res<Game>) -> bool {
    game.status == Status::Playing
}

pub fn is_stuck(world: &World) -> bool {
    world.resource::<Pilots>().all.iter().any(|pilot| pilot.is_stuck(world))
}

fn roll(In(steps): In<usize>, world: &mut World) {
    for _ in 0..steps {
        if world.resource::<Game>().status == Status::Playing {
            Pilots::press(world);
            rules::step(world);
            Pilots::plan(world);
        }
    }
}
