//! The game of a room that is a pit. It has no lobby and no end, and it waits for nobody.

use std::time::Duration;

use bevy::prelude::Messages;

use super::members::{ConnectionId, Member, Members};
use super::{Output, round};
use crate::autopilot::Dweller;
use crate::driver::{Controller, Driver, RemotePlayer};
use crate::net::protocol::{PIT_BOARD, PIT_SEATS, PitStep, Player, ToClient, is_within_reach};
use crate::rules::pit::{self, Act, Acted};
use crate::rules::{Direction, Options, Simulation, Snake, Turned};

/// After a longer stall it goes on from then, and does not rush the players through what was missed.
const LONGEST_CATCHING_UP: Duration = Duration::from_millis(250);

/// Its times are on the room's clock.
pub struct Pit {
    pub opened: Duration,
    pub next_step: Duration,
    /// Those who are sent the whole game after the next step, in place of that step.
    pub uninformed: Vec<ConnectionId>,
    game: Simulation,
    driver: Driver,
    /// A bot's seat has the default player, whose id is 0.
    seats: Vec<Player>,
}

impl Pit {
    pub fn new(seed: u64, now: Duration) -> Self {
        let options = Options { board: PIT_BOARD, snakes: PIT_SEATS, ..Options::pit(seed) };
        Self {
            opened: now,
            next_step: now,
            uninformed: Vec::new(),
            driver: Driver::pit(Dweller::new(0, seed).into(), &options, seed),
            game: Simulation::new(options),
            seats: vec![Player::default(); PIT_SEATS.into()],
        }
    }

    pub fn offer_turn(&mut self, player: u32, step: u64, way: Direction) {
        if let Some(remote) = self.remote(player, step) {
            remote.turns.push_back((step, way));
        }
    }

    pub fn offer_act(&mut self, player: u32, step: u64, act: Act) {
        if let Some(remote) = self.remote(player, step) {
            remote.acts.push_back((step, act));
        }
    }

    pub fn begin_a_life(&mut self, player: u32) {
        self.offer_act(player, self.game.game().step, Act::NewLife);
    }

    /// This player's controller, if it can take something for `step`.
    fn remote(&mut self, player: u32, step: u64) -> Option<&mut RemotePlayer> {
        let seat = self.seat_of(player).filter(|_| is_within_reach(step, self.game.game().step))?;
        match &mut self.driver.seats[seat].controller {
            Controller::Remote(remote) if remote.has_room() => Some(remote),
            _ => None,
        }
    }

    fn seat_of(&self, player: u32) -> Option<usize> {
        self.seats.iter().position(|seat| seat.id == player)
    }

    /// The length of the snake in this seat, unless it is dead.
    fn length(&self, seat: usize) -> Option<usize> {
        let snake = self.game.world().get::<Snake>(self.game.game().snakes[seat])?;
        snake.is_playing().then_some(snake.length + snake.growing)
    }

    pub fn step_if_due(&mut self, members: &Members, now: Duration, outputs: &mut Vec<Output>) {
        if now < self.next_step {
            return;
        }
        outputs.push(Output::Stepped { lateness: now - self.next_step });
        let mut informed = members.present_connections();
        informed.retain(|connection| !self.uninformed.contains(connection));
        for (seat, player) in self.reseat(members) {
            self.seats[seat] = player.clone();
            let message = ToClient::Seat { seat, player };
            outputs.push(Output::Send { to: informed.clone(), message });
        }

        self.driver.step(self.game.world_for_a_step(), None);
        self.next_step = self.next_step.max(now.saturating_sub(LONGEST_CATCHING_UP))
            + self.game.game().step_time;
        outputs.push(Output::Send { to: informed, message: ToClient::PitStep(self.last_step()) });
        if !self.uninformed.is_empty() {
            let message = round::present_state(&self.game, &self.seats, self.next_step);
            outputs.push(Output::Send { to: std::mem::take(&mut self.uninformed), message });
        }
    }

    fn last_step(&mut self) -> PitStep {
        let world = self.game.world_mut();
        let turned: Vec<_> = world.resource_mut::<Messages<Turned>>().drain().collect();
        let acted: Vec<_> = world.resource_mut::<Messages<Acted>>().drain().collect();
        PitStep {
            turns: turned.iter().map(|turn| (turn.snake, turn.heading)).collect(),
            acts: acted.iter().map(|act| (act.snake, act.act)).collect(),
            next: self.next_step.as_millis() as u64,
        }
    }

    /// Gives each seat its controller, and returns those that others must be told of.
    fn reseat(&mut self, members: &Members) -> Vec<(usize, Player)> {
        let mut changes = Vec::new();
        for seat in 0..self.seats.len() {
            let player = &self.seats[seat];
            if player.is_a_person() && members.with_id(player.id).is_none() {
                self.seats[seat] = Player::default();
                self.hand_to_a_bot(seat);
                changes.push((seat, Player::default()));
            }
        }
        for Member { player, .. } in &members.list {
            let known = self.seat_of(player.id);
            let Some(seat) = known.or_else(|| self.make_way_for(player.id)) else { continue };
            let is_alive = self.length(seat).is_some();
            // A name or a skin changes only between two lives, so that nobody can flood the others.
            let looks_different = !is_alive && self.seats[seat].profile != player.profile;
            if known.is_none() || looks_different || self.seats[seat].is_away != player.is_away {
                changes.push((seat, player.clone()));
            }
            // A bot finishes the life of one who is away, and begins no other for them.
            let needs_a_bot = player.is_away && is_alive;
            let has_a_bot = !self.driver.seats[seat].controller.is_a_person();
            if needs_a_bot && !has_a_bot {
                self.hand_to_a_bot(seat);
            } else if has_a_bot && !needs_a_bot {
                self.driver.hand_over(seat, Controller::Remote(Box::new(RemotePlayer::new(seat))));
            }
        }
        changes
    }

    fn hand_to_a_bot(&mut self, seat: usize) {
        self.driver.hand_over(seat, Dweller::new(seat, self.game.game().step).into());
    }

    /// Begins a newcomer's first life, in the seat of a dead bot or else of the shortest.
    fn make_way_for(&mut self, player: u32) -> Option<usize> {
        let bots = (0..self.seats.len()).filter(|&seat| !self.seats[seat].is_a_person());
        let seat = bots.min_by_key(|&seat| self.length(seat))?;
        self.seats[seat].id = player;
        for act in [Act::Quit, Act::Dash(false), Act::NewLife] {
            pit::act(self.game.world_mut(), seat, act);
        }
        Some(seat)
    }
}
