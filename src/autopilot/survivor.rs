//! The general planner: the shortest way to food after which it can still reach its tail, and
//! otherwise whichever move keeps the most room.

use super::dice::Dice;
use super::sight::Sight;
use crate::rules::{Cell, Direction};

/// After this many times the board's area with no safe way to food, it takes an unsafe one.
const PATIENCE: usize = 3;

pub struct Survivor {
    pub path: Vec<Cell>,
    steps_waited: usize,
    dice: Dice,
}

impl Survivor {
    pub fn new() -> Self {
        Self { path: Vec::new(), steps_waited: 0, dice: Dice::new(0) }
    }

    pub fn choose(&mut self, sight: &Sight) -> Option<Direction> {
        let is_starving = self.steps_waited > PATIENCE * sight.terrain.board().area();
        let route = sight.route(|visit| sight.food.contains(&visit.by.1));
        let route = route.filter(|route| is_starving || sight.after(route).room() == usize::MAX);
        let route = route.unwrap_or_default();
        self.path = route.iter().skip(1).map(|(_, cell)| *cell).collect();
        self.steps_waited = if route.len() == 1 { 0 } else { self.steps_waited + 1 };

        let roomiest = || {
            // Chance among equals reshapes the body, until a way to the food is safe.
            let worth = |&step: &_| (sight.after(&[step]).room(), self.dice.coins());
            sight.moves().into_iter().max_by_key(worth)
        };
        route.first().copied().or_else(roomiest).map(|(way, _)| way)
    }
}
