//! A game in real time: starting one, steering it and keeping its pace.

mod clock;

use bevy::asset::uuid::Uuid;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

pub use clock::Clock;

use crate::Phase;
use crate::rules::{self, Board, Direction, Game, Mode, Options, ScoreChanged, Snapshot, Status};
use crate::screens::Screen;
use crate::settings::Settings;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<ChosenSeed>().init_resource::<Best>();
    app.add_plugins(clock::plugin);
    Snapshot::new(Options::new(default(), 0)).restore(app.world_mut());
    app.add_systems(Update, keep_best.in_set(Phase::React));
    app.add_systems(Update, notice_the_end.run_if(in_state(Screen::Play)).in_set(Phase::React));
}

/// The seed of every game, if the player chose one.
#[derive(Resource, Default)]
pub struct ChosenSeed(pub Option<u64>);

/// The best scores since launch.
#[derive(Resource, Default)]
pub struct Best {
    scores: HashMap<(Mode, Board), u32>,
    /// The best when this game began.
    pub to_beat: u32,
}

impl Best {
    pub fn of(&self, options: &Options) -> u32 {
        self.scores.get(&(options.mode, options.board)).copied().unwrap_or(0)
    }
}

/// A seed below 2^53, so that every JSON reader keeps it.
pub fn fresh_seed() -> u64 {
    Uuid::new_v4().as_u64_pair().1 % (1 << 53)
}

pub fn start(world: &mut World) {
    let seed = world.resource::<ChosenSeed>().0.unwrap_or_else(fresh_seed);
    let options = world.resource::<Settings>().options(seed);
    let mut best = world.resource_mut::<Best>();
    best.to_beat = best.of(&options);
    Snapshot::new(options).restore(world);
    Screen::Play.open(world);
}

pub fn steer(world: &mut World, turn: Direction) {
    rules::press(world, 0, turn);
    clock::end_ready(world);
}

fn keep_best(mut scores: MessageReader<ScoreChanged>, game: Res<Game>, mut best: ResMut<Best>) {
    for changed in scores.read() {
        let score = changed.score.max(best.of(&game.options));
        best.scores.insert((game.options.mode, game.options.board), score);
    }
}

fn notice_the_end(game: Res<Game>, mut screen: ResMut<NextState<Screen>>) {
    if game.status != Status::Playing {
        screen.set(Screen::End);
    }
}
