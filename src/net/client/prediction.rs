//! A round in two worlds: as the server has confirmed it, and a few steps on, as the player sees it.
//!
//! The second is played in zen, where a blocked snake waits. So no guess ever shows a death.

use std::collections::VecDeque;
use std::time::Duration;

use crate::data::replay::{Recorder, Replay};
use crate::net::protocol::{FURTHEST_AHEAD, MOST_CELLS, MOST_STEPS, Player};
use crate::rules::{
    Announcements, Direction, HeldPower, Power, Simulation, Snake, Snapshot, Status, TurnQueue,
    Twist,
};

pub struct Prediction {
    pub seats: Vec<Player>,
    /// The player's, unless they only watch.
    pub snake: Option<usize>,
    pub recorder: Recorder,
    confirmed: Simulation,
    guessed: Simulation,
    /// The room's time for the step after the confirmed one. `None` once the round is over.
    confirmed_next: Option<Duration>,
    guessed_next: Duration,
    /// The player's turns that the server has yet to confirm, with their steps.
    own: VecDeque<(u64, Direction)>,
    /// How many of those the guess has made.
    own_made: usize,
    /// Whether the player's snake seems to have crashed, so that it must not be seen to go on.
    is_doomed: bool,
    /// The last step whose sounds and effects have been passed on.
    shown: u64,
    is_changed: bool,
    /// What the rules have reported since the last picture, for the sounds and effects.
    announcements: Announcements,
}

impl Prediction {
    /// `None` if the server has sent what no room would.
    pub fn new(replay: Replay, seats: Vec<Player>, player: u32, next: u64) -> Option<Self> {
        let is_sound = replay.check().is_ok()
            && replay.result.steps <= MOST_STEPS
            && replay.options.board.area() <= MOST_CELLS
            && seats.len() == usize::from(replay.options.snakes);
        if !is_sound {
            return None;
        }
        let mut confirmed = replay.last_state();
        drop(Announcements::take(confirmed.world_mut()));
        let mut round = Self {
            snake: seats.iter().position(|seat| seat.id == player),
            seats,
            shown: confirmed.game().step,
            guessed: Simulation::resume(&confirmed.snapshot()),
            recorder: Recorder::resume(confirmed.world(), replay),
            confirmed,
            confirmed_next: Some(Duration::from_millis(next)),
            guessed_next: Duration::ZERO,
            own: VecDeque::new(),
            own_made: 0,
            is_doomed: false,
            is_changed: true,
            announcements: Announcements::default(),
        };
        round.guess_again();
        Some(round)
    }

    pub fn is_over(&self) -> bool {
        self.confirmed_next.is_none()
    }

    pub fn is_about_to_begin(&self) -> bool {
        self.shown == 0
    }

    fn own_snake<'a>(&self, game: &'a Simulation) -> Option<&'a Snake> {
        game.world()
            .get::<Snake>(game.game().snakes[self.snake?])
            .filter(|snake| snake.is_playing())
    }

    /// The room's time for the step after the one that is shown, unless the picture must wait.
    /// One who only watches needs no guess.
    pub(super) fn next_step(&self) -> Option<Duration> {
        let (step, confirmed) = (self.guessed.game().step, self.confirmed.game().step);
        let may_guess = step == 0 || self.own_snake(&self.confirmed).is_some();
        (!self.is_over() && may_guess && step == self.shown && step < confirmed + FURTHEST_AHEAD)
            .then_some(self.guessed_next)
    }

    /// The step that the turn will be made in, if it is a turn.
    pub(super) fn press(&mut self, way: Direction) -> Option<u64> {
        let (snake, mut queue) =
            (self.own_snake(&self.guessed).filter(|_| !self.is_over())?, self.queue());
        let before = queue.turns().len();
        queue.press(snake, way);
        let step = (queue.turns().len() > before)
            .then_some(self.guessed.game().step + before as u64 + 1)?;
        self.own.push_back((step, way));
        self.is_changed = true;
        Some(step)
    }

    fn queue(&self) -> TurnQueue {
        let mut queue = TurnQueue::default();
        if let Some(snake) = self.own_snake(&self.guessed) {
            self.own.iter().skip(self.own_made).for_each(|&(_, way)| queue.press(snake, way));
        }
        queue
    }

    pub(super) fn advance(&mut self) {
        self.shown += 1;
        self.guess_a_step(true);
    }

    pub(super) fn confirm(&mut self, turns: &[Option<Direction>], next: Option<u64>) {
        for (snake, turn) in turns.iter().enumerate() {
            turn.iter().for_each(|&turn| self.confirmed.press(snake, turn));
        }
        self.confirmed.step();
        self.recorder.listen(self.confirmed.world());
        let (step, made) =
            (self.confirmed.game().step, self.snake.and_then(|snake| *turns.get(snake)?));
        self.own.pop_front_if(|&mut (due, way)| {
            due <= step && (made == Some(way) || due + FURTHEST_AHEAD < step)
        });
        self.confirmed_next = next.map(Duration::from_millis);
        self.recorder.is_over = self.is_over();
        let (finals, others) = Announcements::take(self.confirmed.world_mut()).split();
        // The others were passed on when this step was guessed, if it was.
        if step > self.shown {
            self.announcements.append(others);
        }
        self.announcements.append(finals);
        let looks_ahead = !self.is_over() && self.own_snake(&self.confirmed).is_some();
        self.shown = if looks_ahead { self.shown.max(step) } else { step };
        self.guess_again();
    }

    /// Rolls back to what is confirmed, and plays forward to the step that was showing.
    fn guess_again(&mut self) {
        let mut game = self.confirmed.snapshot();
        game.options.twists = game.options.twists.with([Twist::Zen]);
        self.guessed.restore(&game);
        (self.guessed_next, self.own_made, self.is_doomed, self.is_changed) =
            (self.confirmed_next.unwrap_or_default(), 0, false, true);
        while self.guessed.game().step < self.shown && self.guess_a_step(false) {}
    }

    /// The others are taken to go straight on. An end is never guessed, and then this is false.
    fn guess_a_step(&mut self, is_new: bool) -> bool {
        let before = self.guessed.snapshot();
        let turn = self
            .own
            .get(self.own_made)
            .filter(|(due, _)| *due <= before.step + 1 && !self.is_doomed)
            .map(|(_, way)| *way);
        self.snake.zip(turn).into_iter().for_each(|(snake, way)| self.guessed.press(snake, way));
        self.guessed.step();
        if self.guessed.game().status != Status::Playing {
            self.guessed.restore(&before);
            self.shown = before.step + 1;
            return false;
        }
        if let Some((id, snake)) = self.snake.zip(self.own_snake(&self.guessed)) {
            let was = &before.snakes[id];
            let has_stopped = snake.head() == was.body[0] && (turn.is_some() || !was.waits);
            let held = self.guessed.world().get::<HeldPower>(self.guessed.game().snakes[id]);
            let is_safe = self.confirmed.game().options.twists.has(Twist::Zen)
                || held.is_some_and(|held| held.is(Power::Shield));
            self.is_doomed |= has_stopped && !is_safe;
        }
        self.own_made += usize::from(turn.is_some());
        self.guessed_next += self.guessed.game().step_time;
        let (_, others) = Announcements::take(self.guessed.world_mut()).split();
        if is_new {
            self.announcements.append(others);
        }
        self.is_changed = true;
        true
    }

    /// What to show, if that has changed since the last call.
    pub fn take_picture(&mut self) -> Option<(Snapshot, Announcements)> {
        if !self.is_changed {
            return None;
        }
        self.is_changed = false;
        let mut game = self.guessed.snapshot();
        game.options.twists = self.confirmed.game().options.twists;
        if let Some(snake) = self.snake {
            game.snakes[snake].queue = self.queue();
        }
        Some((game, std::mem::take(&mut self.announcements)))
    }
}
