//! Chooses among the ways to the food. Any is safe, so the best is the one that is short and also
//! leaves the next food, wherever it falls, quick to reach.

use super::dice::Dice;
use super::search::Search;
use super::streets::{Place, Streets};
use super::trail::Trail;

/// What a step to the next food costs, beside a step to this one. Over 1, because a board that is
/// slow to get round stays so for several foods.
const NEXT_FOOD: f32 = 1.5;
/// What it costs that one exit of a fork stays taken for a snake's length longer than the other.
const RAGGED_FORK: f32 = 0.7;

const LONGEST_WANDER: usize = 24;

const PERCENT_REJOINING: usize = 60;

pub struct Plan {
    /// The places to enter, with the food last.
    pub path: Vec<Place>,
    /// The time of arrival, and a charge for the board that it leaves.
    cost: f32,
}

/// Tries out plans on a copy of the snake.
pub struct Planner {
    trail: Trail,
    path: Vec<Place>,
    food: Place,
    /// For each place on the old plan after the fork, the index of the place that follows it.
    rejoin: Vec<u32>,
    search: Search,
    dice: Dice,
}

impl Planner {
    pub fn new(area: usize) -> Self {
        Self {
            trail: Trail::new(area, std::iter::empty()),
            path: Vec::new(),
            food: 0,
            rejoin: vec![0; area],
            search: Search::new(area),
            dice: Dice::new(0),
        }
    }

    pub fn nearest(
        &mut self,
        streets: &Streets,
        trail: &Trail,
        is_goal: impl Fn(Place) -> bool,
    ) -> Option<Place> {
        self.search.find(streets, trail, &mut self.dice, is_goal, &mut self.path)?;
        self.path.pop()
    }

    pub fn shortest(&mut self, streets: &Streets, trail: &Trail, food: Place) -> Option<Plan> {
        self.food = food;
        self.start_over(trail);
        self.travel(streets, |_| false)?;
        Some(Plan { cost: self.cost(streets, f32::INFINITY)?, path: self.path.clone() })
    }

    /// Tries one change to `plan`, and keeps it if it is cheaper.
    pub fn improve(&mut self, streets: &Streets, trail: &Trail, plan: &mut Plan) -> Option<()> {
        self.start_over(trail);
        let fork = self.leave(streets, &plan.path)?;
        self.wander(streets);

        if self.dice.percent(PERCENT_REJOINING) {
            self.rejoin(streets, &plan.path[fork..])?;
        }
        self.travel(streets, |_| false)?;
        plan.cost = self.cost(streets, plan.cost).filter(|cost| *cost < plan.cost)?;
        std::mem::swap(&mut plan.path, &mut self.path);
        Some(())
    }

    fn start_over(&mut self, trail: &Trail) {
        self.trail.copy(trail);
        self.path.clear();
    }

    fn enter(&mut self, place: Place) {
        self.trail.enter(place);
        self.path.push(place);
    }

    fn has_arrived(&self) -> bool {
        self.path.last() == Some(&self.food)
    }

    /// Follows `old` to a fork and takes the other exit. Early forks are tried most, since the
    /// snake is about to pass them for good.
    fn leave(&mut self, streets: &Streets, old: &[Place]) -> Option<usize> {
        let share = self.dice.below(1 << 16) as f32 / 65536.0;
        let earliest = (old.len() as f32 * share * share * share) as usize;
        for (index, &place) in old.iter().enumerate() {
            let exits = streets.exits(self.trail.head);
            let other = exits[usize::from(exits[0] == place)];
            if index >= earliest && other != place && self.trail.may_enter(other) {
                self.enter(other);
                return Some(index);
            }
            self.enter(place);
        }
        None
    }

    /// A few steps at random. Short walks are the likeliest.
    fn wander(&mut self, streets: &Streets) {
        let longest = 1 + self.dice.below(LONGEST_WANDER);
        for _ in 0..self.dice.below(longest) {
            let mut exits = streets.exits(self.trail.head);
            exits.rotate_left(self.dice.below(2));
            match exits.into_iter().find(|&exit| self.trail.may_enter(exit)) {
                Some(exit) if !self.has_arrived() => self.enter(exit),
                _ => return,
            }
        }
    }

    /// Goes back to the `rest` of the old plan, and follows it for as long as it is still open.
    fn rejoin(&mut self, streets: &Streets, rest: &[Place]) -> Option<()> {
        let mut follower = std::mem::take(&mut self.rejoin);
        (1..).zip(rest).for_each(|(next, &place)| follower[place] = next);
        let found = self.travel(streets, |place| follower[place] > 0);
        let next = follower[self.trail.head] as usize;
        rest.iter().for_each(|&place| follower[place] = 0);
        self.rejoin = follower;
        found?;
        for &place in &rest[next..] {
            if self.has_arrived() || !self.trail.may_enter(place) {
                break;
            }
            self.enter(place);
        }
        Some(())
    }

    /// Takes a shortest way to a goal, or to the food if that comes first.
    fn travel(&mut self, streets: &Streets, is_goal: impl Fn(Place) -> bool) -> Option<()> {
        if !self.has_arrived() {
            let (start, food) = (self.path.len(), self.food);
            let is_goal = |place| place == food || is_goal(place);
            self.search.find(streets, &self.trail, &mut self.dice, is_goal, &mut self.path)?;
            self.path[start..].iter().for_each(|&place| self.trail.enter(place));
        }
        Some(())
    }

    /// Eats, and prices the plan. Gives up as soon as it is sure to cost over `limit`.
    fn cost(&mut self, streets: &Streets, limit: f32) -> Option<f32> {
        let trail = &mut self.trail;
        trail.length += 1;
        let gap = |&[a, b]: &[u16; 2]| trail.wait(a.into()).abs_diff(trail.wait(b.into()));
        let ragged = streets.forks.iter().map(gap).sum::<u32>() as f32 / trail.length as f32;
        let known = trail.now as f32 + RAGGED_FORK * ragged;
        let distance = self.search.mean_distance(streets, trail, (limit - known) / NEXT_FOOD)?;
        Some(known + NEXT_FOOD * distance)
    }
}
