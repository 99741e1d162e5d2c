//! A game in real time: its kind, clock, pilots, ghost and saving.
//!
//! The screens ask for things by triggering events, such as [`NewGame`], [`Steer`] and [`Rewind`].
//! What comes of them is in [`PlayState`], from which the screen is computed.

mod clock;
mod continuing;
pub mod demo;
mod editor;
mod endgame;
mod ghost;
#[cfg(not(target_family = "wasm"))]
pub mod hosting;
mod keeping;
mod local_seat;
mod motion;
mod network;
mod new_game;
pub mod online;
#[cfg(not(target_family = "wasm"))]
pub mod own_bot;
pub mod pit;
mod playback;
mod preview;
pub mod puzzle;
mod refreshing;
mod restarting;
mod rewinding;
mod saving;
mod seeds;
pub mod solvability;
mod splits;
mod standing;
mod starting;
mod steering;
mod stepping;
mod tools;
pub mod viewing;

use bevy::prelude::*;
pub use clock::{Clock, Hurry};
pub use continuing::ContinueGame;
pub use editor::Editor;
pub use endgame::Endgame;
pub use ghost::Ghost;
pub use keeping::{BeatTheBest, LastGame, OwnGames, WonAMedal};
pub use local_seat::{LocalSeat, Ownership};
pub use motion::Motion;
pub use network::Network;
pub use new_game::NewGame;
pub use online::Online;
pub use playback::Playback;
pub use preview::{Preview, Previewer, posed};
pub use refreshing::FilesChanged;
pub use restarting::Restart;
pub use rewinding::Rewind;
pub use seeds::{ChosenSeed, FreshSeed};
pub use splits::Splits;
pub use standing::Standing;
pub use starting::GameStarted;
pub use steering::{OwnBot, Steer, toggle_autopilot};
pub use tools::{Mirror, Tool};

use crate::base::Phase;
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;
use crate::rules::{Game, Snapshot, Status};

pub(crate) fn plugin(app: &mut App) {
    app.init_state::<PlayState>();
    // How a game gets onto the board.
    app.add_plugins((seeds::plugin, starting::plugin, new_game::plugin, continuing::plugin));
    // How it is played.
    app.add_plugins((
        clock::plugin,
        steering::plugin,
        local_seat::plugin,
        ghost::plugin,
        splits::plugin,
        restarting::plugin,
        rewinding::plugin,
        pit::plugin,
        puzzle::plugin,
        endgame::plugin,
        online::plugin,
    ));
    // What is kept of it.
    app.add_plugins((keeping::plugin, saving::plugin, refreshing::plugin));
    // Games that are watched, and the editor.
    app.add_plugins((
        playback::plugin,
        viewing::plugin,
        demo::plugin,
        preview::plugin,
        editor::plugin,
        solvability::plugin,
    ));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins((hosting::plugin, own_bot::plugin));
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
    /// Whether a game is on the screen, the player's or another.
    pub fn shows_a_game(self) -> bool {
        !matches!(self, Self::Idle | Self::Editing)
    }

    /// Whether the player has a game of their own on the board.
    pub fn is_in_a_game(self) -> bool {
        matches!(self, Self::Playing | Self::Paused | Self::Ended)
    }
}

/// A run condition: whether the player's game is run here, and not by a room's server.
fn is_local(kind: Res<GameKind>) -> bool {
    *kind != GameKind::Online
}

fn is_a_puzzle(game: Res<Game>) -> bool {
    game.options.is_a_puzzle()
}

/// The command that puts `game` on the board.
pub fn restore(game: Snapshot) -> impl Command<Out = ()> {
    move |world: &mut World| game.restore(world)
}

fn notice_the_end(
    game: Res<Game>,
    recorder: Res<Recorder>,
    mut state: ResMut<NextState<PlayState>>,
) {
    // The recorder also knows of a stalemate, which the rules do not.
    if game.status != Status::Playing || recorder.is_over {
        state.set(PlayState::Ended);
    }
}
