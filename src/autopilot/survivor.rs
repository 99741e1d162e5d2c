//! The general planner: the shortest way to food after which it can still reach its tail, and
//! otherwise whichever move keeps the most room. Weaker bots skip parts of this.

use std::cmp::Reverse;

use super::expert::Expert;
use super::habits;
use super::moves::Move;
use super::rng::BotRng;
use super::sight::{Sight, Visit};
use super::strength::Strength;
use crate::rules::{Cell, Direction, FoodKind, ObstacleKind, Rival};

/// After this many times the board's area with no safe way to food, a bot takes an unsafe one.
const PATIENCE: usize = 3;
/// How far a bot searches on a rival's behalf, which bounds its time on a large board.
const CELLS_FOR_A_RIVAL: usize = 2048;

/// How good a move is. Ranks compare field by field, so the fields are in order of importance.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    room: usize,
    is_uncontested: bool,
    has_ways_on: bool,
    liking: Option<i64>,
    is_planned: bool,
    avoids_poison: bool,
    nearness_to_lure: Option<Reverse<u32>>,
    /// Choosing at random among equal moves reshapes the body until some route is safe.
    tie_break: u64,
}

pub struct Survivor {
    pub path: Vec<Cell>,
    pub habit: Option<Rival>,
    pub strength: Strength,
    pub steps_waited: usize,
    foods_eaten: u32,
    expert: Option<Expert>,
    rng: BotRng,
}

impl Survivor {
    pub fn new(strength: Strength, seed: u64) -> Self {
        Self {
            path: Vec::new(),
            habit: None,
            strength,
            steps_waited: 0,
            foods_eaten: 0,
            expert: (strength == Strength::Expert).then(|| Expert::new(seed)),
            rng: BotRng::new(seed),
        }
    }

    pub fn choose(&mut self, mut sight: Sight) -> Option<Direction> {
        let has_eaten = self.foods_eaten != sight.foods_eaten;
        self.foods_eaten = sight.foods_eaten;
        self.steps_waited = if has_eaten { 0 } else { self.steps_waited + 1 };
        if let Some(way) = self.expert.as_mut().and_then(|expert| expert.choose(&sight)) {
            self.path.clear();
            return Some(way);
        }
        let percent_dawdling = match self.strength {
            Strength::Easy => 25,
            Strength::Medium => 12,
            Strength::Hard | Strength::Expert => 0,
        };
        let is_dawdling = self.rng.percent(percent_dawdling);
        let is_careful = self.strength != Strength::Easy;
        let is_starving = self.steps_waited > PATIENCE * sight.terrain.board().area();
        sight.is_starving = is_starving;
        let is_alone = sight.rivals.is_empty();
        let route = if is_careful && !is_dawdling { self.route(&sight) } else { Vec::new() };
        let is_lured = !is_dawdling && !is_starving && (!is_careful || !is_alone);
        let lure = if is_lured { self.lure(&sight) } else { None };
        let habit = if is_starving { None } else { self.habit };
        let contested: Vec<_> = sight.of_rivals().flat_map(|theirs| theirs.moves()).collect();

        // With a rival close by, a cell with only one way on is a trap.
        let is_close = |step: &Move| step.cell.distance(sight.body[0]) <= 3;
        let is_wary = self.is_shrewd() && !is_starving && contested.iter().any(is_close);

        let rank = |&step: &Move| {
            let is_planned = route.first() == Some(&step);
            let trusts_the_route = is_planned && (is_starving || is_alone);
            let checks_room = is_careful && !trusts_the_route;
            let is_contested = is_careful && contested.iter().any(|other| other.cell == step.cell);
            let is_cornered = is_wary && sight.after(&[step]).moves().len() < 2;
            Rank {
                room: if checks_room { sight.after(&[step]).room() } else { usize::MAX },
                is_uncontested: !is_contested,
                has_ways_on: !is_cornered,
                liking: habit.map(|rival| habits::liking(rival, &sight, step)),
                is_planned,
                avoids_poison: !sight.has_poison_on(step.cell),
                nearness_to_lure: lure.map(|lure| Reverse(lure.distance(step.cell))),
                tie_break: self.rng.coins(),
            }
        };
        let best = sight.moves().into_iter().max_by_key(rank)?;
        self.path = route.iter().skip(1).map(|step| step.cell).collect();
        Some(best.way)
    }

    fn is_shrewd(&self) -> bool {
        matches!(self.strength, Strength::Hard | Strength::Expert)
    }

    /// The way to the nearest food that is worth going for.
    fn route(&self, sight: &Sight) -> Vec<Move> {
        let is_food = |visit: &Visit| sight.is_a_prize(visit.by);
        let minds_rivals = self.is_shrewd() && !sight.is_starving;
        let claims: Vec<_> = if minds_rivals {
            let nearest_food =
                |theirs: Sight| theirs.explore().take(CELLS_FOR_A_RIVAL).find(is_food);
            sight.of_rivals().filter_map(nearest_food).collect()
        } else {
            Vec::new()
        };
        let is_claimed = |visit: &Visit| {
            claims.iter().any(|claim| claim.by.cell == visit.by.cell && claim.steps < visit.steps)
        };
        let takes_any_route = sight.is_starving || !sight.exits.is_empty();
        let mut search = sight.explore();
        while let Some(food) = search.find(|visit| is_food(visit) && !is_claimed(visit)) {
            let route = search.route_to(food);
            if takes_any_route || sight.after(&route).room() == usize::MAX {
                return route;
            }
        }
        Vec::new()
    }

    /// The cell that the bot drifts towards when it has no route.
    fn lure(&self, sight: &Sight) -> Option<Cell> {
        let board = sight.terrain.board();
        if self.strength != Strength::Easy {
            return Some(Cell::new(board.width() / 2, board.height() / 2));
        }
        let food = sight.food.iter().filter(|food| food.kind != FoodKind::Poison);
        let crates = sight.obstacles.iter().filter(|obstacle| obstacle.kind == ObstacleKind::Crate);
        let targets = food.map(|food| food.cell).chain(crates.map(|obstacle| obstacle.cell));
        targets.min_by_key(|&cell| cell.distance(sight.body[0]))
    }
}
