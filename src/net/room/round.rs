//! A round as a room plays it. Only this game decides anything.

use std::time::Duration;

use crate::autopilot::{Autopilot, Strength};
use crate::data::kind::GameKind;
use crate::data::replay::{self, EventKind, Label, Recorder};
use crate::data::versus::{COUNTDOWN, ENDGAME_STEP, Match};
use crate::driver::{Controller, Driver, RemotePlayer};
use crate::net::protocol::{FURTHEST_AHEAD, MOST_STEPS, Player, ToClient};
use crate::rules::{Direction, Grid, Options, Simulation, Snake, Snapshot};

/// Added to the countdown, since a client hears of the round late and shows each step early.
const TIME_IN_TRANSIT: Duration = Duration::from_millis(200);
/// How long a step that would kill a player waits for their turn. Clients predict, so nobody sees it.
const GRACE: Duration = Duration::from_millis(120);
const MOST_WAITING_TURNS: usize = 16;

/// Its times are on the room's clock.
pub struct Round {
    pub game: Simulation,
    pub seats: Vec<Player>,
    /// When to look at it next.
    pub wake: Duration,
    next_step: Duration,
    recorder: Recorder,
    driver: Driver,
}

impl Round {
    /// `spare` is the last round's game, whose `World` is quicker to reuse than to build.
    pub fn new(
        options: Options,
        seats: Vec<Player>,
        spare: Option<Simulation>,
        now: Duration,
    ) -> Self {
        let start = Snapshot::new(options);
        let game = match spare {
            Some(mut game) => {
                game.restore(&start);
                game
            }
            None => Simulation::resume(&start),
        };
        let driver =
            Driver::for_a_round(seats.iter().enumerate().map(|(id, seat)| match seat.bot {
                Some(strength) => Autopilot::rival(id, strength).into(),
                None => Controller::Remote(Box::new(RemotePlayer::new(id))),
            }));
        let label = Label { kind: GameKind::Online, ..Label::default() };
        let mut recorder = Recorder::with_label(game.world(), label);
        recorder.name_the_players(seats.iter().map(|seat| replay::Player {
            name: seat.profile.name.clone(),
            bot: seat.bot,
            skin: seat.bot.is_none().then_some(seat.profile.skin),
            result: None,
        }));
        let next_step = now + COUNTDOWN + TIME_IN_TRANSIT;
        Self { game, seats, wake: next_step, next_step, recorder, driver }
    }

    pub fn so_far(&self) -> ToClient {
        ToClient::Round {
            replay: Box::new(self.recorder.replay().clone()),
            seats: self.seats.clone(),
            next: self.next_step.as_millis() as u64,
        }
    }

    pub fn offer_turn(&mut self, player: u32, step: u64, way: Direction) {
        let is_in_time = step.saturating_add(FURTHEST_AHEAD) >= self.game.game().step;
        if let Some(seat) = self.seats.iter().position(|seat| seat.id == player)
            && let Controller::Remote(remote) = &mut self.driver.seats[seat].controller
            && remote.turns.len() < MOST_WAITING_TURNS
            && is_in_time
        {
            remote.turns.push_back((step, way));
        }
    }

    /// Lets a bot steer for each player who is away. `is_here` is asked about a player's id.
    pub fn note_who_is_here(&mut self, is_here: impl Fn(u32) -> bool) {
        for (id, seat) in self.driver.seats.iter_mut().enumerate() {
            let is_away = !is_here(self.seats[id].id);
            if let Controller::Remote(remote) = &mut seat.controller
                && remote.is_away != is_away
            {
                remote.is_away = is_away;
                self.recorder.note(
                    id,
                    if is_away { EventKind::Leave } else { EventKind::Join { player: None } },
                );
            }
        }
    }

    /// Makes every bot an easy one, which takes the least time.
    pub fn ease_the_bots(&mut self) {
        for (id, seat) in self.driver.seats.iter_mut().enumerate() {
            let easy = Autopilot::rival(id, Strength::Easy);
            match &mut seat.controller {
                Controller::Remote(remote) => remote.stand_in = easy,
                bot => *bot = easy.into(),
            }
        }
    }

    pub fn is_over(&self) -> bool {
        self.driver.is_over(self.game.world()) || self.game.game().step >= MOST_STEPS
    }

    /// The match, with this round counted.
    pub fn standings(&self, wins_needed: u8) -> Match {
        let snakes =
            self.game.game().snakes.iter().filter_map(|&snake| self.game.world().get(snake));
        Match::in_a_room(self.seats.iter().map(|seat| seat.wins), wins_needed).after(snakes)
    }

    /// Whether `snake` is about to crash, and its player's turn has not come.
    fn needs_a_turn(&self, snake: &Snake) -> bool {
        let controller = &self.driver.seats[snake.id].controller;
        let grid = self.game.world().resource::<Grid>();
        matches!(controller, Controller::Remote(remote) if remote.turns.is_empty())
            && !snake.waits
            && grid.is_blocked(snake.head(), snake.heading)
    }

    /// The step to tell everyone of, and how late it was made.
    pub fn step_if_due(&mut self, now: Duration) -> Option<(ToClient, Duration)> {
        if now < self.next_step {
            return None;
        }
        let is_a_turn_needed =
            self.driver.peoples_snakes(self.game.world()).any(|snake| self.needs_a_turn(snake));
        if is_a_turn_needed && now < self.next_step + GRACE {
            self.wake = self.next_step + GRACE;
            return None;
        }
        let lateness = now.saturating_sub(self.wake);
        self.driver.plan(self.game.world());
        let turns = self.driver.seats.iter().map(|seat| seat.presses.first().copied()).collect();
        self.driver.step(self.game.world_for_a_step(), Some(&mut self.recorder));

        let has_people = self.driver.peoples_snakes(self.game.world()).next().is_some();
        let step_time = if has_people { self.game.game().step_time } else { ENDGAME_STEP };
        // After a stall it goes on from now, and does not rush the players through what was missed.
        self.next_step = self.next_step.max(now.saturating_sub(2 * GRACE)) + step_time;
        self.wake = self.next_step.max(now);
        let next = (!self.is_over()).then_some(self.next_step.as_millis() as u64);
        Some((ToClient::Step { turns, next }, lateness))
    }
}
