//! A game in real time: starting one, steering it and keeping its pace.

mod clock;
pub mod demo;
mod ghost;
mod keeping;
mod show;
mod steering;

use bevy::asset::uuid::Uuid;
use bevy::prelude::*;

pub use clock::Clock;
pub use ghost::Ghost;
pub use keeping::{BeatTheBest, Kept, ToBeat};
pub use show::Show;
pub use steering::{Pilots, hand_over, steer};

use crate::campaign::Stage;
use crate::host::Host;
use crate::records::Records;
use crate::replay::{Label, Recorder, Replay};
use crate::rules::{Game, Options, Simulation, Snapshot, Status};
use crate::screens::Screen;
use crate::settings::Settings;
use crate::versus::Match;
use crate::{Phase, records};

const REWOUND_STEPS: u64 = 8;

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

pub fn next_seed(world: &World) -> u64 {
    world.resource::<ChosenSeed>().0.unwrap_or_else(fresh_seed)
}

/// Starts the game that the settings describe.
pub fn start(world: &mut World) {
    begin(world, world.resource::<Settings>().options(next_seed(world)), default());
}

/// Starts another like the last: with a new seed, unless it was an event.
pub fn again(world: &mut World) {
    let Replay { mut options, label, .. } = world.resource::<Recorder>().replay.clone();
    if label.event.is_empty() || label.is_a_trial() {
        options.seed = next_seed(world);
        let versus = label.versus.map(|versus| versus.next(world));
        begin(world, options, Label { event: label.event, versus, ..default() });
    } else {
        race(world, options, label.event);
    }
}

/// Starts a game beside the ghost of the player's best on the same seed, if there is one.
pub fn race(world: &mut World, options: Options, event: String) {
    let best = keeping::best_on_seed(world, &options);
    begin(world, options, Label { event, ..default() });
    world.insert_resource(Ghost::of(best));
}

/// Starts `replay`'s game, beside its ghost.
pub fn challenge(world: &mut World, replay: &Replay) {
    // Only the player's own game can be trusted to be the event that it says it is.
    let records = world.resource::<Records>().all().map(|record| &**record);
    let is_own = records.chain([&world.resource::<Recorder>().replay]).any(|own| own == replay);
    let event = if is_own { replay.label.event.clone() } else { default() };
    begin(world, replay.options.clone(), Label { event, ..default() });
    world.insert_resource(Ghost::of(Some(replay.clone())));
}

pub fn begin(world: &mut World, options: Options, label: Label) {
    Snapshot::new(options).restore(world);
    let date = world.resource::<Host>().today().to_string();
    take_up(world, Recorder::start(world, Label { id: fresh_seed(), date, ..label }));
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
    let pilots = recorder.replay.label.versus.as_ref().map(Match::pilots).unwrap_or_default();
    world.insert_resource(Pilots(pilots));
    world.insert_resource(recorder);
    world.insert_resource(Ghost::default());
    world.insert_resource(Show::default());
}

/// Zen's way out: plays the game again to a few steps ago, and forgets the rest.
pub fn rewind(world: &mut World) {
    let replay = world.resource::<Recorder>().replay.clone();
    let mut earlier = Simulation::new(replay.options.clone());
    replay.advance(&mut earlier, replay.result.steps.saturating_sub(REWOUND_STEPS));
    earlier.snapshot().restore(world);
    world.insert_resource(Recorder::resume(world, replay));
    clock::get_ready(world);
}

/// Goes back to the screen that this game was started from.
pub fn leave(world: &mut World) {
    let replay = &world.resource::<Recorder>().replay;
    let screen = match &replay.label {
        label if label.is_a_trial() => Screen::Canvas,
        label if label.versus.is_some() => Screen::Versus,
        _ if Stage::of(replay).is_some() => Screen::Campaign,
        _ => Screen::Title,
    };
    screen.open(world);
}

fn notice_the_end(game: Res<Game>, mut screen: ResMut<NextState<Screen>>) {
    if game.status != Status::Playing {
        screen.set(Screen::End);
    }
}
