//! The computer as a player. It sees what a player sees, and steers through the turn queue.
//!
//! Alone on an open board it is a [`Filler`], which never loses. Anywhere else it is a [`Survivor`].
//! `docs/autopilot.md` explains both.

mod dweller;
mod expert;
mod filler;
mod habits;
mod moves;
mod planner;
mod pushing;
mod rng;
mod search;
mod sight;
mod solver;
mod streets;
mod strength;
mod surroundings;
mod survivor;
mod timeline;

use std::collections::VecDeque;

use bevy::prelude::*;
use filler::Filler;
use sight::Sight;
use survivor::Survivor;

use crate::rules::{
    Cell, Direction, Food, Game, Grid, Occupant, Options, Snake, Snapshot, TurnQueue,
};

pub use dweller::Dweller;
#[cfg(feature = "internals")]
pub use dweller::{Flaws, Temper};
pub use solver::{Solution, Solver, try_a_move};
pub use strength::Strength;

/// Plays one snake of one game.
///
/// ```
/// use blocksnake::Autopilot;
/// use blocksnake::rules::{Board, Mode, Options, Simulation, Status};
///
/// let mut options = Options::new(Mode::Arcade, 7);
/// options.board = Board::new(8, 8).unwrap();
/// let mut game = Simulation::new(options);
/// let mut pilot = Autopilot::new(0);
/// while game.game().status == Status::Playing {
///     if let Some(turn) = pilot.choose(game.world()) {
///         game.press(0, turn);
///     }
///     game.step();
/// }
/// assert_eq!(game.game().status, Status::Won);
/// ```
pub struct Autopilot {
    snake: usize,
    filler: Option<Filler>,
    survivor: Survivor,
    is_hasty: bool,
    is_shortsighted: bool,
    /// In a puzzle, the rest of its solution.
    solution: VecDeque<Direction>,
    is_stumped: bool,
    /// The step, head and length that the pilot expects next. Anything else is a new situation.
    expected: Option<(u64, Cell, usize)>,
}

impl Autopilot {
    /// A pilot for the snake with this id, at its best.
    pub fn new(snake: usize) -> Self {
        Self::rival(snake, Strength::Hard)
    }

    /// A pilot that takes the first safe way that it finds, for a preview that must not hold up a frame.
    pub(crate) fn hasty(snake: usize) -> Self {
        Self { is_hasty: true, ..Self::new(snake) }
    }

    /// A pilot that only turns away from what is right in front of it, whose cost is the same on any board.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn shortsighted(snake: usize) -> Self {
        Self { is_shortsighted: true, ..Self::rival(snake, Strength::Easy) }
    }

    /// A pilot of this strength.
    pub fn rival(snake: usize, strength: Strength) -> Self {
        Self {
            snake,
            filler: None,
            is_hasty: false,
            is_shortsighted: false,
            solution: VecDeque::new(),
            is_stumped: false,
            survivor: Survivor::new(strength, snake as u64),
            expected: None,
        }
    }

    /// A pilot for each of the rivals that the maze names.
    pub fn of_the_rivals(options: &Options) -> Vec<Self> {
        let mut pilots = Vec::new();
        for (snake, &rival) in (1..).zip(options.rivals()) {
            let mut pilot = Self::rival(snake, habits::strength(rival));
            pilot.survivor.habit = Some(rival);
            pilots.push(pilot);
        }
        pilots
    }

    /// The way to go in the next step. Call it once before each.
    pub fn choose(&mut self, world: &World) -> Option<Direction> {
        let game = world.resource::<Game>();
        let entity = world.entity(*game.snakes.get(self.snake)?);
        let (snake, queue) = entity.get_components::<(&Snake, &TurnQueue)>().ok()?;
        if !queue.turns().is_empty() || !snake.is_playing() {
            return None;
        }
        if game.options.is_a_puzzle() && !self.is_hasty {
            if game.step == 0 {
                match Solver::solve(Snapshot::of(world)) {
                    Solution::Found(moves) => self.solution = moves.into(),
                    Solution::Impossible | Solution::TooHard => self.is_stumped = true,
                }
            }
            if let Some(turn) = self.solution.pop_front() {
                return Some(turn);
            }
        }
        let grid = world.resource::<Grid>();
        if self.is_shortsighted {
            let mut ways = [snake.heading].into_iter().chain(Direction::ALL.iter().copied());
            return ways.find(|&way| way != snake.back && !grid.is_blocked(snake.head(), way));
        }
        if self.expected != Some((game.step, snake.head.cell, snake.length)) {
            self.filler = if filler::suits(&game.options) {
                Filler::new(game.options.board, &snake.cells(world), self.is_hasty)
            } else {
                None
            };
        }
        let mut length = snake.length;
        let turn = match &mut self.filler {
            Some(filler) => {
                let has_food = |cell| match grid.get(cell) {
                    Some(Occupant::Food(food)) => {
                        world.get::<Food>(food).is_some_and(|food| food.kind.nourishes())
                    }
                    _ => false,
                };
                let cell = filler.next(has_food);
                if has_food(cell) {
                    length += 1;
                }
                grid.terrain().heading_between(snake.head.cell, cell)?
            }
            // Growth is not expected here, so after each food the pilot checks again whether the
            // body lies along the streets.
            None => self.survivor.choose(Sight::of(world, self.snake)?)?,
        };
        self.expected = Some((game.step + 1, grid.terrain().next(snake.head.cell, turn), length));
        Some(turn)
    }

    /// Whether the pilot may never reach more food: it has gone too long with none, or cannot
    /// solve its puzzle. Alone on a plain board that cannot happen.
    pub fn is_stuck(&self, world: &World) -> bool {
        self.is_stumped
            || self.survivor.steps_waited > 10 * world.resource::<Game>().options.board.area()
    }

    /// Whether the pilot is in a puzzle for which it has found no solution.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn is_stumped(&self) -> bool {
        self.is_stumped
    }

    pub(crate) fn strength(&self) -> Strength {
        self.survivor.strength
    }

    /// The cells that the pilot means to enter, in order.
    pub fn path(&self) -> Vec<Cell> {
        match &self.filler {
            Some(filler) => filler.path(),
            None => self.survivor.path.clone(),
        }
    }
}
