//! A game in real time: its kind, clock, pilots, ghost and saving.

mod clock;
pub mod demo;
mod editor;
mod ghost;
#[cfg(not(target_family = "wasm"))]
pub mod hosting;
mod keeping;
mod motion;
pub mod online;
mod playback;
mod preview;
pub mod puzzle;
mod round;
mod saving;
mod starting;
mod steering;
mod tools;
pub mod viewing;

use bevy::prelude::*;
pub use clock::{COUNTDOWN, Clock, Hurry};
pub use editor::Editor;
pub use ghost::Ghost;
pub use keeping::{BeatTheBest, Kept, ToBeat};
pub use motion::Motion;
pub use online::Online;
pub use playback::Playback;
pub use preview::{Previewer, posed};
pub use round::Round;
pub use saving::refresh as refresh_saved_games;
pub use starting::{
    ChosenSeed, FreshSeed, again, challenge, resume, resume_latest, retry, rewind, start,
    start_daily, start_match, start_over, start_plain, start_stage, start_trial,
};
pub use steering::{Pilots, steer, toggle_autopilot};
pub use tools::{Mirror, Tool};

use crate::base::Phase;
use crate::data::replay::Recorder;
use crate::rules::{Game, Options, Snapshot, Status};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<PlayState>();
    app.insert_resource(FreshSeed(crate::base::fresh_number()));
    app.init_resource::<ChosenSeed>().init_resource::<Playback>().init_resource::<Pilots>();
    Snapshot::new(Options::new(default(), 0)).restore(app.world_mut());
    app.insert_resource(Recorder::new(app.world()));
    app.add_plugins((
        clock::plugin,
        demo::plugin,
        editor::plugin,
        ghost::plugin,
        keeping::plugin,
        online::plugin,
        preview::plugin,
        puzzle::plugin,
        round::plugin,
        saving::plugin,
        viewing::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(hosting::plugin);
    app.add_systems(
        Update,
        notice_the_end.run_if(in_state(PlayState::Playing)).in_set(Phase::React),
    );
}

/// What the board is being used for.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum PlayState {
    /// A menu is showing.
    #[default]
    Idle,
    Playing,
    Paused,
    Ended,
    Replay,
    Autopilot,
    Editing,
}

impl PlayState {
    /// Whether the player has a game of their own on the board.
    pub fn is_in_a_game(self) -> bool {
        matches!(self, Self::Playing | Self::Paused | Self::Ended)
    }
}

/// The command that puts `game` on the board.
pub fn restore(game: Snapshot) -> impl Command<Out = ()> {
    move |world: &mut World| game.restore(world)
}

fn notice_the_end(game: Res<Game>, mut state: ResMut<NextState<PlayState>>) {
    if game.status != Status::Playing {
        state.set(PlayState::Ended);
    }
}
