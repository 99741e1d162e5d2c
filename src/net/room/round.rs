//! A round as a room plays it. Only this game decides anything.

use std::time::Duration;

use crate::autopilot::{Autopilot, Strength};
use crate::data::kind::GameKind;
use crate::data::replay::{self, Label, Recorder};
use crate::data::versus::{COUNTDOWN, ENDGAME_STEP};
use crate::driver::{Controller, Driver, RemotePlayer};
use crate::net::protocol::{MOST_STEPS, Player, ToClient, is_within_reach};
use crate::rules::{Direction, Grid, Options, Simulation, Snake, Snapshot, Status};

/// Added to the countdown, since a client hears of the round late and shows each step early.
const TIME_IN_TRANSIT: Duration = Duration::from_millis(200);
/// How long a step that would kill a player waits for their turn. Clients predict, so nobody sees it.
const GRACE: Duration = Duration::from_millis(120);

/// Its times are on the room's clock.
pub struct Round {
    pub game: Simulation,
    pub seats: Vec<Player>,
    /// When to look at it next.
    pub wake: Duration,
    next_step: Duration,
    driver: Driver,
    /// For each seat, the steps that a bot has made in place of its player.
    steps_missed: Vec<u64>,
    is_eased: bool,
    /// Whether anybody in the room is here to see it.
    pub is_attended: bool,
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
        let next_step = now + COUNTDOWN + TIME_IN_TRANSIT;
        let steps_missed = vec![0; seats.len()];
        Self {
            game,
            seats,
            wake: next_step,
            next_step,
            driver,
            steps_missed,
            is_eased: false,
            is_attended: true,
        }
    }

    pub fn present_state(&self) -> ToClient {
        present_state(&self.game, &self.seats, self.next_step)
    }

    /// The time of the next step in milliseconds, unless the round is over.
    pub fn next_step(&self) -> Option<u64> {
        (!self.is_over()).then_some(self.next_step.as_millis() as u64)
    }

    pub fn offer_turn(&mut self, player: u32, step: u64, way: Direction, now: Duration) {
        if let Some(seat) = self.seats.iter().position(|seat| seat.id == player)
            && let Controller::Remote(remote) = &mut self.driver.seats[seat].controller
            && remote.has_room()
            && is_within_reach(step, self.game.game().step)
        {
            remote.turns.push_back((step, way));
            // A step may be waiting for this very turn.
            self.wake = self.wake.min(self.next_step.max(now));
        }
    }

    /// Lets a bot steer for each player who is away. `is_here` is asked about a player's id.
    pub fn note_who_is_here(&mut self, is_here: impl Fn(u32) -> bool) {
        for (seat, player) in self.driver.seats.iter_mut().zip(&self.seats) {
            if let Controller::Remote(remote) = &mut seat.controller {
                remote.is_away = !is_here(player.id);
            }
        }
    }

    /// Makes every bot an easy one, or if they already are, one that only looks at the next cell.
    pub fn ease_the_bots(&mut self) {
        for (id, seat) in self.driver.seats.iter_mut().enumerate() {
            let pilot = if self.is_eased {
                Autopilot::shortsighted(id)
            } else {
                Autopilot::rival(id, Strength::Easy)
            };
            match &mut seat.controller {
                Controller::Remote(remote) => remote.stand_in = pilot,
                bot => *bot = pilot.into(),
            }
        }
        self.is_eased = true;
    }

    pub fn is_over(&self) -> bool {
        self.driver.is_over(self.game.world()) || self.game.game().step >= MOST_STEPS
    }

    /// The seat that has earned the round. A player earns none if a bot steered for them at its
    /// end, or for most of it.
    pub fn winner(&self) -> Option<usize> {
        let game = self.game.game();
        let mut snakes =
            game.snakes.iter().filter_map(|&snake| self.game.world().get::<Snake>(snake));
        let seat = snakes.find(|snake| snake.status == Status::Won)?.id;
        let is_earned = !self.is_away(seat) && 2 * self.steps_missed[seat] <= game.step;
        is_earned.then_some(seat)
    }

    fn is_away(&self, seat: usize) -> bool {
        matches!(&self.driver.seats[seat].controller, Controller::Remote(remote) if remote.is_away)
    }

    /// Whether `snake` is about to crash, and its player's turn has not come.
    fn needs_a_turn(&self, snake: &Snake) -> bool {
        let controller = &self.driver.seats[snake.id].controller;
        let grid = self.game.world().resource::<Grid>();
        matches!(controller, Controller::Remote(remote) if remote.turns.is_empty())
            && !snake.waits
            && grid.is_blocked(snake.head(), snake.heading)
    }

    /// The turn that each snake was given, and how late the step was made.
    pub fn step_if_due(&mut self, now: Duration) -> Option<(Vec<Option<Direction>>, Duration)> {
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
        self.driver.step(self.game.world_for_a_step(), None);
        for seat in 0..self.seats.len() {
            self.steps_missed[seat] += u64::from(self.is_away(seat));
        }

        let has_people = self.driver.peoples_snakes(self.game.world()).next().is_some();
        // Bots are hurried only for someone who is waiting, and not past a player who is reloading.
        let is_hurried = !has_people && self.is_attended;
        let step_time = if is_hurried { ENDGAME_STEP } else { self.game.game().step_time };
        // After a stall it goes on from now, and does not rush the players through what was missed.
        self.next_step = self.next_step.max(now.saturating_sub(2 * GRACE)) + step_time;
        self.wake = self.next_step.max(now);
        Some((turns, lateness))
    }
}

/// A game as it stands. Once it is under way, the replay in the message begins with a snapshot.
pub fn present_state(game: &Simulation, seats: &[Player], next_step: Duration) -> ToClient {
    let label = Label { kind: GameKind::Online, ..Label::default() };
    let mut recorder = Recorder::with_label(game.world(), label);
    recorder.name_the_players(seats.iter().map(|seat| replay::Player {
        name: seat.profile.name.clone(),
        bot: seat.bot,
        skin: seat.bot.is_none().then_some(seat.profile.skin),
        result: None,
    }));
    ToClient::Round {
        replay: Box::new(recorder.replay),
        seats: seats.into(),
        next: next_step.as_millis() as u64,
    }
}
