//! A round in two worlds: as the server has confirmed it, and a few steps on, as the player sees it.
//!
//! The predicted world has the Zen twist, under which a blocked snake waits and does not die. So a
//! wrong prediction never shows a death. Nothing new appears in it either, so food never jumps.

mod pit;

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::Component;

use crate::data::replay::{Recorder, Replay};
use crate::net::protocol::{FURTHEST_AHEAD, MOST_CELLS, MOST_STEPS, PIT_BOARD, Player};
use crate::rules::{
    Announcements, AnyAnnouncement, Cell, Direction, HeldPower, NothingAppears, Power, Simulation,
    Snake, Snapshot, Status, TurnQueue, Twist,
};

pub struct Prediction {
    pub seats: Vec<Player>,
    /// The id of the player's snake, unless they only watch.
    pub snake: Option<usize>,
    pub recorder: Recorder,
    /// Once the round is over, the rounds that each seat has won.
    pub final_wins: Option<Vec<u8>>,
    confirmed: Simulation,
    predicted: Simulation,
    /// The room's time for the step after the confirmed one. `None` once the round is over.
    confirmed_next: Option<Duration>,
    predicted_next: Duration,
    /// The player's turns that the server has yet to confirm, with their steps.
    pending_turns: VecDeque<(u64, Direction)>,
    /// The same for holding the dash down and letting it go, in a pit.
    pending_dashes: VecDeque<(u64, bool)>,
    /// How many of the pending turns the predicted world has already been given.
    pending_made: usize,
    /// Whether the player's snake seems to have crashed, so that it must not be seen to go on.
    is_doomed: bool,
    /// The step that the picture has reached.
    shown: u64,
    /// Whether steps have been confirmed since the predicted world was last rolled back.
    is_stale: bool,
    is_changed: bool,
    /// What the rules have reported since the last picture, for the sounds and effects.
    announcements: Announcements,
    /// What was announced from a prediction and is not yet confirmed, with the step of each.
    foretold: Vec<(u64, Arc<dyn AnyAnnouncement>)>,
}

impl Prediction {
    /// `None` if the server has sent what no room would. The worlds of the `last` round are reused,
    /// which is quicker than building them.
    pub fn new(
        mut replay: Replay,
        seats: Vec<Player>,
        player: u32,
        next: u64,
        last: Option<Self>,
    ) -> Option<Self> {
        let is_within_limits = if replay.options.is_a_pit() {
            replay.options.board.area() <= PIT_BOARD.area()
        } else {
            replay.options.board.area() <= MOST_CELLS && replay.result.steps <= MOST_STEPS
        };
        let is_valid = is_within_limits
            && replay.check().is_ok()
            && replay.result.steps == replay.first_step()
            && seats.len() == usize::from(replay.options.snakes);
        if !is_valid {
            return None;
        }
        let start = replay.start();
        if replay.options.is_a_pit() {
            // A pit has no end, so it is not recorded.
            replay = Replay::unplayed(replay.options, replay.revision, replay.label);
        }
        let (mut confirmed, mut predicted) = match last {
            Some(last) => (last.confirmed, last.predicted),
            None => (Simulation::resume(&start), Simulation::resume(&start)),
        };
        confirmed.restore(&start);
        predicted.world_mut().insert_resource(NothingAppears);
        drop(Announcements::take(confirmed.world_mut()));
        let mut round = Self {
            snake: seats.iter().position(|seat| seat.id == player),
            seats,
            shown: confirmed.game().step,
            predicted,
            final_wins: None,
            is_stale: true,
            foretold: Vec::new(),
            recorder: Recorder::resume(confirmed.world(), replay),
            confirmed,
            confirmed_next: Some(Duration::from_millis(next)),
            predicted_next: Duration::ZERO,
            pending_turns: VecDeque::new(),
            pending_dashes: VecDeque::new(),
            pending_made: 0,
            is_doomed: false,
            is_changed: true,
            announcements: Announcements::default(),
        };
        round.roll_back_if_stale();
        Some(round)
    }

    pub fn is_over(&self) -> bool {
        self.confirmed_next.is_none()
    }

    /// The game as the server has had it, a moment ago.
    pub fn confirmed(&self) -> &Simulation {
        &self.confirmed
    }

    pub fn is_about_to_begin(&self) -> bool {
        self.shown == 0
    }

    /// Whether the picture has run as far ahead as it may, and still nothing has come.
    pub fn is_starved(&self) -> bool {
        self.shown >= self.confirmed.game().step + FURTHEST_AHEAD
    }

    fn own_part<'a, C: Component>(&self, game: &'a Simulation) -> Option<&'a C> {
        game.world().get(game.game().snakes[self.snake?])
    }

    fn own_snake<'a>(&self, game: &'a Simulation) -> Option<&'a Snake> {
        self.own_part::<Snake>(game).filter(|snake| snake.is_playing())
    }

    /// The room's time for the step after the one that is shown, unless the picture must wait.
    /// After the first step, nothing is predicted for a player who only watches.
    pub(super) fn next_step(&self) -> Option<Duration> {
        let step = self.predicted.game().step;
        let may_predict = step == 0 || self.own_snake(&self.confirmed).is_some();
        let is_within_reach = step < self.confirmed.game().step + FURTHEST_AHEAD;
        let may_advance = !self.is_over() && may_predict && step == self.shown && is_within_reach;
        may_advance.then_some(self.predicted_next)
    }

    /// Queues a turn, and returns the step that it will be made in. `None` if the press is ignored.
    pub(super) fn press(&mut self, way: Direction) -> Option<u64> {
        let snake = self.own_snake(&self.predicted)?;
        if self.is_over() {
            return None;
        }
        let mut queue = self.queue();
        let already_queued = queue.turns().len();
        queue.press(snake, way);
        if queue.turns().len() <= already_queued {
            return None;
        }
        let step = self.predicted.game().step + already_queued as u64 + 1;
        self.pending_turns.push_back((step, way));
        self.is_changed = true;
        Some(step)
    }

    fn queue(&self) -> TurnQueue {
        let mut queue = TurnQueue::default();
        if let Some(snake) = self.own_snake(&self.predicted) {
            // In a pit a turn waits in the world until the snake next moves.
            queue = self.own_part::<TurnQueue>(&self.predicted).cloned().unwrap_or_default();
            for &(_, way) in self.pending_turns.iter().skip(self.pending_made) {
                queue.press(snake, way);
            }
        }
        queue
    }

    pub(super) fn advance(&mut self) {
        self.shown += 1;
        self.predict_step();
    }

    pub(super) fn confirm(
        &mut self,
        turns: &[Option<Direction>],
        next: Option<u64>,
        wins: Vec<u8>,
    ) {
        for (snake, turn) in turns.iter().enumerate() {
            if let Some(way) = *turn {
                self.confirmed.press(snake, way);
            }
        }
        self.confirmed.step();
        self.recorder.listen(self.confirmed.world());
        self.confirmed_next = next.map(Duration::from_millis);
        self.recorder.is_over = self.is_over();
        self.final_wins = Some(wins).filter(|wins| wins.len() == self.seats.len());
        self.settle(self.snake.and_then(|snake| turns.get(snake).copied().flatten()));
    }

    /// Squares what was foretold with the step just confirmed, in which the player made `own_turn`.
    fn settle(&mut self, own_turn: Option<Direction>) {
        let step = self.confirmed.game().step;
        if let Some(&(due, way)) = self.pending_turns.front() {
            let is_confirmed = due <= step && own_turn == Some(way);
            let has_expired = due + FURTHEST_AHEAD < step;
            if is_confirmed || has_expired {
                self.pending_turns.pop_front();
            }
        }
        for announcement in Announcements::take(self.confirmed.world_mut()).0 {
            match self.foretold.iter().position(|(_, other)| announcement.equals(&**other)) {
                Some(index) => drop(self.foretold.remove(index)),
                None => self.announcements.0.push(announcement),
            }
        }
        self.foretold.retain(|(foretold_for, _)| foretold_for + FURTHEST_AHEAD >= step);
        let looks_ahead = !self.is_over() && self.own_snake(&self.confirmed).is_some();
        self.shown = if looks_ahead { self.shown.max(step) } else { step };
        self.is_stale = true;
        // A result is shown at once, since the session may end before it next advances.
        if self.is_over() {
            self.roll_back_if_stale();
        }
    }

    /// Rolls back to what is confirmed, and plays forward to the step that was showing.
    pub(super) fn roll_back_if_stale(&mut self) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let mut game = self.confirmed.snapshot();
        game.options.twists = game.options.twists.with([Twist::Zen]);
        game.correct(self.predicted.world_mut());
        self.predicted_next = self.confirmed_next.unwrap_or_default();
        self.pending_made = 0;
        self.is_doomed = false;
        self.is_changed = true;
        while self.predicted.game().step < self.shown {
            if !self.predict_step() {
                break;
            }
        }
    }

    /// Predicts one step, in which the other snakes go straight on. If the step would end the round,
    /// it is undone and this returns false.
    fn predict_step(&mut self) -> bool {
        let step = self.predicted.game().step + 1;
        let undo = (!self.is_a_pit()).then(|| self.predicted.snapshot());
        let before = self.own_snake(&self.predicted).map(|snake| (snake.head(), snake.waits));
        let turn = match self.pending_turns.get(self.pending_made) {
            Some(&(due, way)) if due <= step && !self.is_doomed => Some(way),
            _ => None,
        };
        if let Some(snake) = self.snake
            && let Some(way) = turn
        {
            self.predicted.press(snake, way);
        }
        self.predict_the_dash(step);
        self.predicted.step();
        let announcements = Announcements::take(self.predicted.world_mut());
        if let Some(undo) = undo.filter(|_| self.predicted.game().status != Status::Playing) {
            undo.correct(self.predicted.world_mut());
            self.shown = step;
            return false;
        }
        if let Some((head, waited)) = before
            && (turn.is_some() || !waited)
            && self.would_have_crashed(head)
        {
            self.is_doomed = true;
        }
        if turn.is_some() {
            self.pending_made += 1;
        }
        self.predicted_next += self.predicted.game().step_time;
        for announcement in announcements.0 {
            let is_known = self.foretold.iter().any(|(_, other)| announcement.equals(&**other));
            if !is_known && !announcement.is_final() {
                self.foretold.push((step, announcement.clone()));
                self.announcements.0.push(announcement);
            }
        }
        self.is_changed = true;
        true
    }

    /// Whether the player's snake was stopped at `head` in the step just predicted, and the round's
    /// real rules would not have spared it.
    fn would_have_crashed(&self, head: Cell) -> bool {
        let Some(snake) = self.own_snake(&self.predicted) else { return false };
        let held = self.own_part::<HeldPower>(&self.predicted);
        let is_safe = self.confirmed.game().options.twists.has(Twist::Zen)
            || held.is_some_and(|held| held.is(Power::Shield))
            || self.life().is_some_and(|life| life.is_protected_in(self.predicted.game().step));
        snake.head() == head && !snake.rests && !is_safe
    }

    /// What to show, if that has changed since the last call.
    pub fn take_picture(&mut self) -> Option<(Snapshot, Announcements)> {
        if !std::mem::take(&mut self.is_changed) {
            return None;
        }
        Some((self.picture(), std::mem::take(&mut self.announcements)))
    }

    pub fn picture(&self) -> Snapshot {
        let mut game = self.predicted.snapshot();
        game.options.twists = self.confirmed.game().options.twists;
        if let Some(snake) = self.snake {
            game.snakes[snake].queue = self.queue();
        }
        game
    }
}
