//! A game in real time: starting one, steering it and keeping its pace.

mod clock;
pub mod demo;
mod ghost;
mod keeping;
mod pilots;
mod show;

use bevy::asset::uuid::Uuid;
use bevy::prelude::*;

pub use clock::Clock;
pub use ghost::Ghost;
pub use keeping::{BeatTheBest, Kept, ToBeat};
pub use pilots::{Pilots, hand_over};
pub use show::Show;

use crate::host::Host;
use crate::replay::{Label, Recorder, Replay};
use crate::rules::{self, Direction, Game, Options, Snapshot, Status};
use crate::screens::Screen;
use crate::settings::Settings;
use crate::{Phase, records};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ChosenSeed>().init_resource::<Show>().init_resource::<Pilots>();
    Snapshot::new(Options::new(default(), 0)).restore(app.world_mut());
    app.insert_resource(Recorder::start(app.world(), default()));
    app.add_plugins((clock::plugin, demo::plugin, ghost::plugin, keeping::plugin));
    app.add_systems(Update, notice_the_end.run_if(in_state(Screen::Play)).in_set(Phase::React));
}

/// The seed of every game, if the player chose one.
#[derive(Resource, Default)]
pub struct ChosenSeed(pub Option<u64>);

/// A seed below 2^53, so that every JSON reader keeps it.
pub fn fresh_seed() -> u64 {
    Uuid::new_v4().as_u64_pair().1 % (1 << 53)
}

fn next_seed(world: &World) -> u64 {
    world.resource::<ChosenSeed>().0.unwrap_or_else(fresh_seed)
}

/// Starts the game that the settings describe.
pub fn start(world: &mut World) {
    begin(world, world.resource::<Settings>().options(next_seed(world)), default());
}

/// Starts another like the last: with a new seed, unless it was an event.
pub fn again(world: &mut World) {
    let Replay { mut options, label, .. } = world.resource::<Recorder>().replay.clone();
    if label.event.is_empty() {
        options.seed = next_seed(world);
        begin(world, options, label.event);
    } else {
        race(world, options, label.event);
    }
}

/// Starts a game beside the ghost of the player's best on the same seed, if there is one.
pub fn race(world: &mut World, options: Options, event: String) {
    let best = keeping::best_on_seed(world, &options);
    begin(world, options, event);
    world.insert_resource(Ghost::of(best));
}

/// Starts `replay`'s game, beside its ghost.
pub fn challenge(world: &mut World, replay: &Replay) {
    begin(world, replay.options.clone(), default());
    world.insert_resource(Ghost::of(Some(replay.clone())));
}

fn begin(world: &mut World, options: Options, event: String) {
    Snapshot::new(options).restore(world);
    let date = world.resource::<Host>().today().to_string();
    take_up(world, Recorder::start(world, Label { id: fresh_seed(), date, event, ..default() }));
    Screen::Play.open(world);
}

/// Goes back to the game that was left, paused.
pub fn resume(world: &mut World) {
    if let Some(replay) = world.resource::<Kept>().unfinished.clone() {
        replay.play().snapshot().restore(world);
        take_up(world, Recorder::resume(world, replay));
        Screen::Pause.open(world);
    }
}

fn take_up(world: &mut World, recorder: Recorder) {
    records::refresh(world);
    world.insert_resource(ToBeat::of(&recorder.replay, world.resource()));
    world.insert_resource(recorder);
    world.insert_resource(Ghost::default());
    world.insert_resource(Pilots::default());
    world.insert_resource(Show::default());
}

pub fn steer(world: &mut World, turn: Direction) {
    // Steering takes the snake back from the autopilot.
    world.resource_mut::<Pilots>().all.clear();
    rules::press(world, 0, turn);
    clock::end_ready(world);
}

fn notice_the_end(game: Res<Game>, mut screen: ResMut<NextState<Screen>>) {
    if game.status != Status::Playing {
        screen.set(Screen::End);
    }
}
