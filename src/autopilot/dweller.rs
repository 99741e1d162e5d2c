//! The Pit's bots. Each looks only at the cells near its head, so its cost is the same in any world.
//!
//! They are meant to be beaten. A dweller is slow to notice a snake that has just crossed its way,
//! as a person is, and now and then forgets to check that it has room.

use bevy::prelude::*;

use super::rng::BotRng;
use super::surroundings::{Neighbour, Surroundings};
use crate::rules::pit::{Act, Dash};
use crate::rules::{Cell, Direction, Game, Snake, TurnQueue};

/// A dead dweller stays away for at least this many steps, and at most twice as many.
const STEPS_AWAY: usize = 30;
/// A snake that is shorter keeps its length, and does not dash.
const SHORTEST_SPENDER: usize = 9;

/// What a dweller likes to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Temper {
    Grazer,
    /// Keeps away from other heads, and dashes from those that come close.
    Timid,
    /// Dashes to get across another snake's way.
    Hunter,
    /// Rushes to remains.
    Scavenger,
}

/// How a dweller falls short. The mistakes are chances, in percent.
#[derive(Clone, Copy, Debug)]
pub struct Flaws {
    /// It overlooks a snake that has just come into its way.
    pub slow_to_react: usize,
    /// It turns into a space without checking that it fits there.
    pub careless: usize,
    /// It does not bother with plain food that is more moves away. That leaves some for people.
    pub appetite: i32,
}

pub struct Dweller {
    seat: usize,
    temper: Temper,
    flaws: Flaws,
    rng: BotRng,
    /// Where its head was when it last chose a way.
    chose_on: Option<Cell>,
    steps_away: usize,
}

impl Temper {
    pub fn of_seat(seat: usize) -> Self {
        use Temper::{Grazer, Hunter, Scavenger, Timid};
        let tempers = [Timid, Grazer, Scavenger, Grazer, Hunter, Timid, Hunter, Scavenger, Grazer];
        tempers[seat % tempers.len()]
    }
}

impl Dweller {
    /// The usual one of this seat. Some seats are sharper than others.
    pub fn new(seat: usize, seed: u64) -> Self {
        let flaws = Flaws {
            slow_to_react: [60, 25, 45, 70, 35][seat % 5],
            careless: 3,
            appetite: [3, 7][seat % 2],
        };
        Self::with(seat, Temper::of_seat(seat), flaws, seed)
    }

    /// One that makes no mistakes, for the autopilot.
    pub fn flawless(seat: usize, seed: u64) -> Self {
        Self::with(
            seat,
            Temper::Scavenger,
            Flaws { slow_to_react: 0, careless: 0, appetite: 7 },
            seed,
        )
    }

    pub fn with(seat: usize, temper: Temper, flaws: Flaws, seed: u64) -> Self {
        let rng = BotRng::new(seed ^ (seat as u64).rotate_right(8));
        Self { seat, temper, flaws, rng, chose_on: None, steps_away: 0 }
    }

    /// Its turn and its act for the next step. Call it once before each.
    pub fn choose(&mut self, world: &World) -> (Option<Direction>, Option<Act>) {
        let game = world.resource::<Game>();
        let entity = world.entity(game.snakes[self.seat]);
        let Ok((snake, queue, dash)) = entity.get_components::<(&Snake, &TurnQueue, &Dash)>()
        else {
            return (None, None);
        };
        if !snake.is_playing() {
            self.steps_away += 1;
            let is_back = self.steps_away > STEPS_AWAY + self.rng.below(STEPS_AWAY);
            return (None, is_back.then_some(Act::NewLife));
        }
        self.steps_away = 0;
        // It chooses as soon as it has moved, so the screen can slide its head the way that it will go.
        let is_stopped = !snake.rests && queue.turns().is_empty();
        if self.chose_on.replace(snake.head()) == Some(snake.head()) && !is_stopped {
            return (None, None);
        }
        let (way, wants_to_dash) = self.think(snake, world);
        let dashes = wants_to_dash && snake.length >= SHORTEST_SPENDER;
        (
            (way != snake.heading).then_some(way),
            (dashes != dash.is_held).then_some(Act::Dash(dashes)),
        )
    }

    /// The best way to go, and whether to dash there.
    fn think(&mut self, snake: &Snake, world: &World) -> (Direction, bool) {
        // A long snake has more to lose, and pays more attention.
        let slowness = self.flaws.slow_to_react * 25 / (30 + snake.length);
        let is_attentive = !self.rng.percent(slowness);
        let checks_for_room = !self.rng.percent(self.flaws.careless);
        let mut around = Surroundings::of(snake, is_attentive, self.flaws.appetite, world);
        let nearest = around.neighbours.iter().copied().min_by_key(|other| other.distance);

        let mut best = (i32::MIN, snake.heading);
        for quarters in [0, 1, 3] {
            let way = snake.heading.turned(quarters);
            let next = snake.head().beside(way);
            if !around.is_open(next) {
                continue;
            }
            let mut worth = self.attraction(&around, way) + self.sociability(next, nearest);
            // Straight lines look deliberate, and a little chance keeps two dwellers from one rut.
            worth += if quarters == 0 { 12 } else { self.rng.below(16) as i32 };
            if is_attentive {
                worth -= danger(next, &around.neighbours);
            }
            let lacking = if checks_for_room { around.room_lacking(next, snake.length) } else { 0 };
            if lacking > 0 {
                worth -= 2000 + 50 * lacking as i32;
            }
            if worth > best.0 {
                best = (worth, way);
            }
        }
        let (_, way) = best;
        (way, self.is_in_a_hurry(snake, way, &around, nearest))
    }

    fn attraction(&self, around: &Surroundings, way: Direction) -> i32 {
        let pull = around.pull[way as usize];
        pull.plain.max(pull.remains * if self.temper == Temper::Scavenger { 4 } else { 2 })
    }

    /// What it is worth to be on `next`, for the sake of the nearest other head.
    fn sociability(&self, next: Cell, nearest: Option<Neighbour>) -> i32 {
        let Some(other) = nearest else { return 0 };
        match self.temper {
            Temper::Hunter => -90 * next.distance(other.ahead(3)) as i32,
            Temper::Timid if other.distance <= 5 => 70 * next.distance(other.ahead(1)) as i32,
            _ => 0,
        }
    }

    fn is_in_a_hurry(
        &self,
        snake: &Snake,
        way: Direction,
        around: &Surroundings,
        nearest: Option<Neighbour>,
    ) -> bool {
        match (self.temper, nearest) {
            (Temper::Hunter, Some(other)) => {
                (2..=5).contains(&snake.head().distance(other.ahead(3)))
            }
            (Temper::Timid, Some(other)) => other.distance <= 2,
            (Temper::Scavenger, Some(other)) if other.distance <= 4 => false,
            (Temper::Scavenger, _) => around.pull[way as usize].remains_in_sight >= 4,
            _ => false,
        }
    }
}

/// How much to fear that another head comes to `next` too.
fn danger(next: Cell, others: &[Neighbour]) -> i32 {
    if others.iter().any(|other| other.head.distance(next) == 1) {
        1500
    } else if others.iter().any(|other| other.ahead(2) == next) {
        300
    } else {
        0
    }
}
