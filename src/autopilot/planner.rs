//! Chooses among the ways to the food. Any is safe, so the best is the one that is short and also
//! leaves the next food, wherever it falls, quick to reach.

use super::rng::BotRng;
use super::search::Search;
use super::streets::{Place, Streets};
use super::timeline::Timeline;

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
    timeline: Timeline,
    path: Vec<Place>,
    food: Place,
    /// For each place on the old plan after the fork, the index of the place that follows it.
    rejoin: Vec<u32>,
    search: Search,
    rng: BotRng,
}

impl Planner {
    pub fn new(area: usize) -> Self {
        Self {
            timeline: Timeline::new(area, std::iter::empty()),
            path: Vec::new(),
            food: 0,
            rejoin: vec![0; area],
            search: Search::new(area),
            rng: BotRng::new(0),
        }
    }

    pub fn nearest(
        &mut self,
        streets: &Streets,
        timeline: &Timeline,
        is_goal: impl Fn(Place) -> bool,
    ) -> Option<Place> {
        self.search.find(streets, timeline, &mut self.rng, is_goal, &mut self.path)?;
        self.path.pop()
    }

    pub fn shortest(
        &mut self,
        streets: &Streets,
        timeline: &Timeline,
        food: Place,
    ) -> Option<Plan> {
        self.food = food;
        self.start_over(timeline);
        self.travel(streets, |_| false)?;
        Some(Plan { cost: self.cost(streets, f32::INFINITY)?, path: self.path.clone() })
    }

    /// Tries one change to `plan`, and keeps it if it is cheaper. `None` means that the try
    /// was given up early.
    pub fn improve(
        &mut self,
        streets: &Streets,
        timeline: &Timeline,
        plan: &mut Plan,
    ) -> Option<()> {
        self.start_over(timeline);
        let fork = self.leave(streets, &plan.path)?;
        self.wander(streets);

        if self.rng.percent(PERCENT_REJOINING) {
            self.rejoin(streets, &plan.path[fork..])?;
        }
        self.travel(streets, |_| false)?;
        let cost = self.cost(streets, plan.cost)?;
        if cost < plan.cost {
            plan.cost = cost;
            std::mem::swap(&mut plan.path, &mut self.path);
        }
        Some(())
    }

    fn start_over(&mut self, timeline: &Timeline) {
        self.timeline.copy(timeline);
        self.path.clear();
    }

    fn enter(&mut self, place: Place) {
        self.timeline.enter(place);
        self.path.push(place);
    }

    fn has_arrived(&self) -> bool {
        self.path.last() == Some(&self.food)
    }

    /// Follows `old` to a fork and takes the other exit. Early forks are tried most, since the
    /// snake is about to pass them for good.
    fn leave(&mut self, streets: &Streets, old: &[Place]) -> Option<usize> {
        let share = self.rng.below(1 << 16) as f32 / 65536.0;
        let earliest = (old.len() as f32 * share * share * share) as usize;
        for (index, &place) in old.iter().enumerate() {
            let exits = streets.exits(self.timeline.head);
            let other = if exits[0] == place { exits[1] } else { exits[0] };
            if index >= earliest && other != place && self.timeline.may_enter(other) {
                self.enter(other);
                return Some(index);
            }
            self.enter(place);
        }
        None
    }

    /// Takes a few steps at random. Short walks are the likeliest.
    fn wander(&mut self, streets: &Streets) {
        let longest = 1 + self.rng.below(LONGEST_WANDER);
        for _ in 0..self.rng.below(longest) {
            let mut exits = streets.exits(self.timeline.head);
            exits.rotate_left(self.rng.below(2));
            match exits.into_iter().find(|&exit| self.timeline.may_enter(exit)) {
                Some(exit) if !self.has_arrived() => self.enter(exit),
                _ => return,
            }
        }
    }

    /// Goes back to the `rest` of the old plan, and follows it for as long as it is still open.
    fn rejoin(&mut self, streets: &Streets, rest: &[Place]) -> Option<()> {
        let mut follower = std::mem::take(&mut self.rejoin);
        for (next, &place) in (1..).zip(rest) {
            follower[place] = next;
        }
        let found = self.travel(streets, |place| follower[place] > 0);
        let next = follower[self.timeline.head] as usize;
        for &place in rest {
            follower[place] = 0;
        }
        self.rejoin = follower;
        found?;
        for &place in &rest[next..] {
            if self.has_arrived() || !self.timeline.may_enter(place) {
                break;
            }
            self.enter(place);
        }
        Some(())
    }

    /// Takes a shortest way to a goal, or to the food if that comes first.
    fn travel(&mut self, streets: &Streets, is_goal: impl Fn(Place) -> bool) -> Option<()> {
        if !self.has_arrived() {
            let start = self.path.len();
            let food = self.food;
            let is_goal = |place| place == food || is_goal(place);
            self.search.find(streets, &self.timeline, &mut self.rng, is_goal, &mut self.path)?;
            for &place in &self.path[start..] {
                self.timeline.enter(place);
            }
        }
        Some(())
    }

    /// Eats, and prices the plan. Gives up as soon as it is sure to cost over `limit`.
    fn cost(&mut self, streets: &Streets, limit: f32) -> Option<f32> {
        let timeline = &mut self.timeline;
        timeline.length += 1;
        let gap = |&[a, b]: &[u16; 2]| timeline.wait(a.into()).abs_diff(timeline.wait(b.into()));
        let ragged = streets.forks.iter().map(gap).sum::<u32>() as f32 / timeline.length as f32;
        let known = timeline.now as f32 + RAGGED_FORK * ragged;
        let distance = self.search.mean_distance(streets, timeline, (limit - known) / NEXT_FOOD)?;
        Some(known + NEXT_FOOD * distance)
    }
}
