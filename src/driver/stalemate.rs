//! When a round that goes on with no score is a draw.

use bevy::prelude::*;

use crate::rules::{Direction, Game, Grid, Snake};

/// The limit is this many times the board's area, in steps.
const LIMIT_PER_CELL: u64 = 5;
/// People get at least this many steps. Once none of them can move, the bots get this many.
const LIMIT_WITH_PEOPLE: u64 = 600;
/// The steps that a turn of the clock counts as, when no snake at all could move in it.
const STANDSTILL: u64 = 60;

#[derive(Default)]
pub struct Stalemate {
    pub is_reached: bool,
    last_step: u64,
    /// The sum of the scores.
    last_score: u32,
    steps_with_no_score: u64,
    /// Of those, the steps in which no person could move.
    steps_with_no_person: u64,
}

impl Stalemate {
    /// Call it after each turn of the clock.
    pub fn follow(&mut self, world: &World, has_people: bool, can_a_person_move: bool) {
        let game = world.resource::<Game>();
        let snakes = game.snakes.iter().filter_map(|&snake| world.get::<Snake>(snake));
        let score = snakes.map(|snake| snake.score).sum();
        let has_stepped = game.step != self.last_step;
        if score != self.last_score {
            *self = Self { last_score: score, ..Self::default() };
        } else {
            self.steps_with_no_score += u64::from(has_stepped);
            if has_people && !can_a_person_move {
                self.steps_with_no_person += if has_stepped { 1 } else { STANDSTILL };
            } else {
                self.steps_with_no_person = 0;
            }
        }
        self.last_step = game.step;

        let mut limit = LIMIT_PER_CELL * game.options.board.area() as u64;
        if has_people {
            limit = limit.max(LIMIT_WITH_PEOPLE);
        }
        self.is_reached =
            self.steps_with_no_score >= limit || self.steps_with_no_person > LIMIT_WITH_PEOPLE;
    }
}

/// Whether a snake is moving, or has somewhere to turn to.
pub fn can_move(snake: &Snake, grid: &Grid) -> bool {
    let is_a_way_out = |&way: &Direction| {
        way != snake.back && way != snake.heading && !grid.is_blocked(snake.head(), way)
    };
    !snake.waits || Direction::ALL.iter().any(is_a_way_out)
}
