//! Writes down the turns that the rules applied.

use bevy::ecs::message::MessageCursor;
use bevy::prelude::*;

use super::{Event, EventKind, Label, Outcome, Player, Replay};
use crate::rules::pit::Acted;
use crate::rules::{Game, Snapshot, Status, Turned};

/// Makes the [`Replay`] of a game as it is played.
#[derive(Resource)]
pub struct Recorder {
    pub(crate) replay: Replay,
    /// Whether the game has ended. The replay's result cannot say, since others may outlive the first snake.
    pub(crate) is_over: bool,
    turns: MessageCursor<Turned>,
    acts: MessageCursor<Acted>,
}

impl Recorder {
    /// Records the game in `world` from now on. If it is under way, the replay begins with a snapshot.
    pub fn new(world: &World) -> Self {
        Self::with_label(world, Label::default())
    }

    /// The game so far.
    pub fn replay(&self) -> &Replay {
        &self.replay
    }

    pub(crate) fn with_label(world: &World, label: Label) -> Self {
        let game = world.resource::<Game>();
        let mut replay = Replay::unplayed(game.options.clone(), game.revision, label);
        if game.step > 0 {
            let mut start = Snapshot::of(world);
            start.clear_the_queues();
            replay.start = Some(Box::new(start));
        }
        Self::resume(world, replay)
    }

    /// Goes on recording the game in `world`, which `replay` has led up to.
    pub(crate) fn resume(world: &World, replay: Replay) -> Self {
        let mut recorder = Self { replay, is_over: false, turns: default(), acts: default() };
        recorder.go_back(world);
        recorder
    }

    /// Forgets all that came after the game in `world`.
    pub(crate) fn go_back(&mut self, world: &World) {
        self.note_the_results(world);
        let steps = self.replay.result.steps;
        for turns in &mut self.replay.turns {
            turns.0.truncate(turns.count_to(steps));
        }
        self.replay.events.retain(|event| event.step <= steps + 1);
        self.turns = world.resource::<Messages<Turned>>().get_cursor_current();
        self.acts = world.resource::<Messages<Acted>>().get_cursor_current();
    }

    /// Call it after each step. It records no more once the replay is as long as a file may be.
    pub fn listen(&mut self, world: &World) {
        let game = world.resource::<Game>();
        // The Pit goes on for ever, so there it is one life that is recorded.
        let has_died = game.options.is_a_pit() && Outcome::of(world, 0).status != Status::Playing;
        self.is_over = game.status != Status::Playing || has_died;
        if self.replay.is_full() {
            return;
        }
        for turned in self.turns.read(world.resource()) {
            self.replay.turns[turned.snake].0.push((turned.step, turned.heading));
        }
        for &Acted { snake, step, act, .. } in self.acts.read(world.resource()) {
            self.replay.events.push(Event { step, seat: snake, kind: act.into() });
        }
        self.note_the_results(world);
    }

    /// Says who has each seat.
    pub(crate) fn name_the_players(&mut self, players: impl IntoIterator<Item = Player>) {
        for (seat, player) in self.replay.players.iter_mut().zip(players) {
            *seat = Player { result: seat.result, ..player };
        }
    }

    /// Notes something that has happened to a seat since the last step.
    pub(crate) fn note(&mut self, seat: usize, kind: EventKind) {
        self.replay.events.push(Event { step: self.replay.result.steps + 1, seat, kind });
    }

    fn note_the_results(&mut self, world: &World) {
        self.replay.result = self.replay.outcome(world, 0);
        let seats = usize::from(self.replay.options.snakes);
        if seats > 1 {
            self.replay.players.resize_with(seats, Player::default);
            for seat in 0..seats {
                self.replay.players[seat].result = Some(self.replay.outcome(world, seat));
            }
        }
    }
}
