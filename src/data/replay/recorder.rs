//! Writes down the turns that the rules applied.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use super::{Label, Outcome, Replay};
use crate::rules::{Game, Snake, Status, Turned};

/// Makes the [`Replay`] of a game as it is played.
#[derive(Resource)]
pub struct Recorder {
    pub(crate) replay: Replay,
    /// The replay's result is the first snake's, and others may play on without it.
    pub(crate) is_over: bool,
    heard: MessageCursor<Turned>,
}

impl Recorder {
    /// Records the game that has just begun in `world`.
    pub fn new(world: &World) -> Self {
        Self::start(world, default())
    }

    /// The game so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(crate) fn start(world: &World, label: Label) -> Self {
        let game = world.resource::<Game>();
        let (options, turns) = (game.options.clone(), vec![default(); game.snakes.len()]);
        Self::resume(
            world,
            Replay {
                version: options.format_version(),
                options,
                result: Outcome::of(world),
                label,
                turns,
            },
        )
    }

    /// Goes on recording the game in `world`, which `replay` has led up to.
    pub(crate) fn resume(world: &World, replay: Replay) -> Self {
        let mut recorder = Self { replay, is_over: false, heard: default() };
        recorder.go_back(world);
        recorder
    }

    /// Forgets all that came after the game in `world`.
    pub(crate) fn go_back(&mut self, world: &World) {
        self.replay.result = Outcome::of(world);
        for turns in &mut self.replay.turns {
            turns.0.truncate(turns.count_to(self.replay.result.steps));
        }
        self.heard = world.resource::<Messages<Turned>>().get_cursor_current();
    }

    /// Call it after each step. It hears no more once the replay is as long as a file may be.
    pub fn listen(&mut self, world: &World) {
        let game = world.resource::<Game>();
        self.hear(world.resource(), game, world.get(game.snakes[0]));
    }

    pub(crate) fn hear(&mut self, turns: &Messages<Turned>, game: &Game, first: Option<&Snake>) {
        self.is_over = game.status != Status::Playing;
        if self.replay.is_full() {
            return;
        }
        for turned in self.heard.read(turns) {
            self.replay.turns[turned.snake].0.push((turned.step, turned.heading));
        }
        self.replay.result = Outcome::new(game, first);
    }
}
