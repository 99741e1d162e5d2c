//! The general planner: the shortest way to food after which it can still reach its tail, and
//! otherwise whichever move keeps the most room. The weaker rivals are it with parts left out.

use std::cmp::Reverse;

use super::dice::Dice;
use super::habits;
use super::sight::{Move, Sight, Visit};
use crate::rules::{Cell, Direction, FoodKind, ObstacleKind, Rival};

/// After this many times the board's area with no safe way to food, it takes an unsafe one.
const PATIENCE: usize = 3;
/// How far it looks on a rival's behalf, which bounds its time on a large board.
const CELLS_FOR_A_RIVAL: usize = 2048;

words!(
    /// How well the computer plays among rivals.
    #[non_exhaustive]
    pub enum Strength {
        /// Heads for food as the crow flies, looks one step ahead, and often dawdles.
        Easy = "easy",
        /// Finds its way, keeps out of traps and away from heads, and sometimes dawdles.
        Medium = "medium",
        /// Also gives up food that a rival is nearer to, and waits in the middle for the next.
        Hard = "hard",
    }
);

pub struct Survivor {
    pub path: Vec<Cell>,
    pub habit: Option<Rival>,
    pub strength: Strength,
    pub steps_waited: usize,
    foods_eaten: u32,
    dice: Dice,
}

impl Survivor {
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self {
            path: Vec::new(),
            habit: None,
            strength,
            steps_waited: 0,
            foods_eaten: 0,
            dice: Dice::new(seed),
        }
    }

    pub fn choose(&mut self, mut sight: Sight) -> Option<Direction> {
        let has_eaten =
            std::mem::replace(&mut self.foods_eaten, sight.foods_eaten) != sight.foods_eaten;
        self.steps_waited = if has_eaten { 0 } else { self.steps_waited + 1 };
        let is_dawdling = self.dice.percent([25, 12, 0][self.strength as usize]);
        let is_careful = self.strength != Strength::Easy;
        let is_starving = self.steps_waited > PATIENCE * sight.terrain.board().area();
        sight.is_starving = is_starving;
        let route = match is_careful && !is_dawdling {
            true => self.route(&sight),
            false => Vec::new(),
        };
        let is_lured = !is_dawdling && (!is_careful || !sight.rivals.is_empty()) && !is_starving;
        let lure = is_lured.then(|| self.lure(&sight)).flatten();
        let contested: Vec<_> = sight.of_rivals().flat_map(|theirs| theirs.moves()).collect();

        // With a rival close by, a cell with only one way on is a trap.
        let is_close = |(_, cell): &Move| cell.distance(sight.body[0]) <= 3;
        let is_wary =
            self.strength == Strength::Hard && !is_starving && contested.iter().any(is_close);

        // In order of importance. Chance among equals reshapes the body until a way is safe.
        let worth = |step: &Move| {
            let is_planned = route.first() == Some(step);
            let room = match is_careful && !(is_planned && (is_starving || sight.rivals.is_empty()))
            {
                true => sight.after(&[*step]).room(),
                false => usize::MAX,
            };
            let is_contested = is_careful && contested.iter().any(|(_, cell)| *cell == step.1);
            let is_cornered = is_wary && sight.after(&[*step]).moves().len() < 2;
            let is_poison = sight.food_on(step.1).is_some_and(|it| it.kind == FoodKind::Poison);
            let distance = lure.map(|lure| Reverse(lure.distance(step.1)));
            let liking = self
                .habit
                .filter(|_| !is_starving)
                .map(|rival| habits::liking(rival, &sight, *step));
            (
                room,
                !is_contested,
                !is_cornered,
                liking,
                is_planned,
                !is_poison,
                distance,
                self.dice.coins(),
            )
        };
        let (way, _) = sight.moves().into_iter().max_by_key(worth)?;
        self.path = route.iter().skip(1).map(|(_, cell)| *cell).collect();

        Some(way)
    }

    /// The way to the nearest food that is worth going for.
    fn route(&self, sight: &Sight) -> Vec<Move> {
        let is_food = |visit: &Visit| sight.is_a_prize(visit.by);
        let minds_rivals = self.strength == Strength::Hard && !sight.is_starving;
        let rivals = sight.of_rivals().filter(|_| minds_rivals);
        let claims: Vec<_> = rivals
            .filter_map(|theirs| theirs.explore().take(CELLS_FOR_A_RIVAL).find(is_food))
            .collect();
        let is_claimed = |visit: &Visit| {
            claims.iter().any(|claim| claim.by.1 == visit.by.1 && claim.steps < visit.steps)
        };
        let mut search = sight.explore();
        let mut routes = std::iter::from_fn(|| {
            let food = search.find(|visit| is_food(visit) && !is_claimed(visit))?;
            Some(search.route_to(food))
        });
        let is_safe = |route: &Vec<Move>| {
            sight.is_starving || !sight.exits.is_empty() || sight.after(route).room() == usize::MAX
        };
        routes.find(is_safe).unwrap_or_default()
    }

    /// What it drifts towards when it has no route.
    fn lure(&self, sight: &Sight) -> Option<Cell> {
        let board = sight.terrain.board();
        if self.strength != Strength::Easy {
            return Some(Cell::new(board.width() / 2, board.height() / 2));
        }
        let food = sight.food.iter().filter(|food| food.kind != FoodKind::Poison);
        let crates =
            sight.obstacles.iter().filter(|it| it.kind == ObstacleKind::Crate).map(|it| it.cell);
        food.map(|food| food.cell).chain(crates).min_by_key(|&cell| cell.distance(sight.body[0]))
    }
}
