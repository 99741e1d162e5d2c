//! The one way in which a game of the player's gets onto the board, new, continued or online.
//!
//! [`StartGame`] sets the board up and triggers [`GameStarted`]. Every plugin that keeps something
//! for the length of a game observes that event, and resets its own state.

use std::sync::Arc;

use bevy::prelude::*;

use super::PlayState;
use crate::data::kind::GameKind;
use crate::data::replay::{History, Label, Recorder, Replay};
use crate::data::saves::Slot;
use crate::rules::{self, Direction, Options, Revision, Snapshot};

pub(super) fn plugin(app: &mut App) {
    // The board is never empty, so no system has to ask whether there is a game.
    Snapshot::new(Options::new(default(), 0)).restore(app.world_mut());
    app.insert_resource(Recorder::new(app.world()));
    app.init_resource::<GameKind>().init_resource::<History>();
}

/// Whose game is raced.
#[derive(Clone)]
pub struct Opponent {
    pub replay: Arc<Replay>,
    /// Somebody else's game stays the opponent through retries.
    pub is_challenge: bool,
}

#[derive(Event, Default)]
pub struct GameStarted {
    pub(super) opponent: Option<Opponent>,
    /// Where it was saved, and the number of its run, if it is continued.
    pub(super) saved: Option<(Slot, u64)>,
    pub(super) before_restart: Option<Replay>,
}

pub(super) struct StartGame {
    pub board: Snapshot,
    /// How the game came to be as `board` has it.
    pub replay: Replay,
    pub history: History,
    /// For each snake, the turns that wait.
    pub queued: Vec<Vec<Direction>>,
    pub state: PlayState,
    pub started: GameStarted,
}

impl StartGame {
    /// A game at its first step, ready to be played.
    pub fn new(options: Options, revision: Revision, label: Label) -> Self {
        Self::from(Replay::unplayed(options, revision, label))
    }
}

impl From<Replay> for StartGame {
    /// The game of a replay that has no steps yet.
    fn from(replay: Replay) -> Self {
        Self {
            board: replay.start(),
            replay,
            history: History::default(),
            queued: Vec::new(),
            state: PlayState::Playing,
            started: GameStarted::default(),
        }
    }
}

impl Command for StartGame {
    type Out = ();

    fn apply(self, world: &mut World) {
        self.board.restore(world);
        for (snake, turns) in self.queued.into_iter().enumerate() {
            for turn in turns {
                rules::press(world, snake, turn);
            }
        }
        world.insert_resource(self.replay.label.kind.clone());
        world.insert_resource(Recorder::resume(world, self.replay));
        world.insert_resource(self.history);
        world.resource_mut::<NextState<PlayState>>().set(self.state);
        world.trigger(self.started);
    }
}
