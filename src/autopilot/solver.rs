//! The shortest way to win a puzzle, found breadth first over the rules themselves.

use std::collections::{HashSet, VecDeque};
use std::hash::BuildHasher;
use std::mem::discriminant;

use bevy::platform::hash::FixedHasher;

use crate::rules::{Direction, Grid, Simulation, Snapshot, Status, Task, Twist};

/// Bounds the solver's memory, and the wait for a hint. A position on a larger board counts for more.
const MOST_POSITIONS: usize = 60_000;
const USUAL_AREA: usize = 100;

#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// The heading for each step.
    Found(Vec<Direction>),
    Impossible,
    TooHard,
}

/// A search that works a little at a time, so that a frame need not wait for it.
pub struct Solver {
    game: Simulation,
    /// The positions still to expand, each with the moves that lead to it.
    waiting: VecDeque<(Snapshot, Vec<Direction>)>,
    seen: HashSet<u64>,
}

/// The game after one step this way, unless the snake cannot go there and live.
pub fn try_a_move(game: &mut Simulation, from: &Snapshot, way: Direction) -> Option<Snapshot> {
    let terrain = game.world().resource::<Grid>().terrain();
    let before = &from.snakes[0];
    let next = terrain.next(before.body[0], way);
    // Most moves fail here, which spares the rules a step. A maze's walls never change.
    if terrain.is_wall(next) || before.body.get(1) == Some(&next) {
        return None;
    }
    game.go_to(from);
    game.press(0, way);
    game.step();
    let after = game.snapshot();
    let now = &after.snakes[0];
    let has_gone_there = now.body != before.body && now.body.contains(&next);
    (has_gone_there && !now.status.is_a_crash()).then_some(after)
}

/// A hash that is the same for two games that can go on in the same ways, whatever their steps.
fn position_hash(game: &Snapshot) -> u64 {
    let snake = &game.snakes[0];
    let obstacles = game.obstacles.iter().map(|obstacle| {
        let steps_left = obstacle.kind.until().map(|until| until - game.step);
        (obstacle.cell, discriminant(&obstacle.kind), steps_left)
    });
    let foods = game.foods().map(|food| (food.cell, food.kind));
    let is_timed =
        game.options.twists.has(Twist::Roam) || matches!(game.options.task(), Task::Survive(_));
    let own =
        (&snake.body, snake.heading, snake.score, &snake.parts, is_timed.then_some(game.step));
    FixedHasher.hash_one((own, Vec::from_iter(obstacles), Vec::from_iter(foods), &game.marks))
}

impl Solver {
    pub fn new(from: Snapshot) -> Self {
        Self {
            game: Simulation::resume(&from),
            seen: [position_hash(&from)].into(),
            waiting: [(from, Vec::new())].into(),
        }
    }

    /// Expands up to `positions` more positions, and returns the answer once there is one.
    pub fn advance(&mut self, positions: usize) -> Option<Solution> {
        let weight = self.game.game().options.board.area().div_ceil(USUAL_AREA);
        for _ in 0..positions.div_ceil(weight) {
            let Some((from, moves)) = self.waiting.pop_front() else {
                return Some(Solution::Impossible);
            };
            for &way in Direction::ALL {
                let Some(after) = try_a_move(&mut self.game, &from, way) else { continue };
                let moves = [&moves[..], &[way]].concat();
                if after.status == Status::Won {
                    return Some(Solution::Found(moves));
                }
                if self.seen.insert(position_hash(&after)) {
                    self.waiting.push_back((after, moves));
                }
            }
            if self.seen.len() * weight > MOST_POSITIONS {
                return Some(Solution::TooHard);
            }
        }
        None
    }

    pub fn solve(from: Snapshot) -> Solution {
        Self::new(from).advance(usize::MAX).unwrap_or(Solution::TooHard)
    }
}
