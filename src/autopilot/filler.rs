//! Fills an open board: keeps to the streets, and goes on improving its plan as it follows it.

use super::planner::{Plan, Planner};
use super::streets::{Place, Streets};
use super::timeline::Timeline;
use crate::rules::{Board, Cell, Options, Twist};

/// Changes tried at the first fork on the way to a food, and at each later one.
const FIRST_TRIES: usize = 140;
const LATER_TRIES: usize = 12;
const FULL_EFFORT_AREA: f32 = 1000.0;

/// Whether the streets are safe in such a game: nothing in it blocks a cell or moves the body.
pub fn suits(options: &Options) -> bool {
    let is_harmless = |twist| {
        matches!(twist, Twist::Bonus | Twist::Zen | Twist::Powers | Twist::Roam | Twist::Remains)
    };
    let has_twins = options.board.area() % 2 == 1;
    options.snakes == 1
        && options.maze.is_none()
        && options.twists.iter().all(is_harmless)
        && (options.foods == 1 || !has_twins)
}

/// Longer ways gain more from each try. But a try takes time in proportion to the area, so past a
/// point a larger board gets fewer.
fn effort(area: usize) -> f32 {
    let area = area as f32;
    if area <= FULL_EFFORT_AREA { (area / 500.0).powi(2).max(1.0) } else { FULL_EFFORT_AREA / area }
}

pub struct Filler {
    streets: Streets,
    timeline: Timeline,
    planner: Planner,
    plan: Option<Plan>,
    food: Cell,
    /// The steps for which the plan keeps off the food's place after it has opened.
    delay: i32,
    tries: usize,
    is_hasty: bool,
}

impl Filler {
    /// `None` unless `body`, head first, lies along the streets.
    pub fn new(board: Board, body: &[Cell], is_hasty: bool) -> Option<Self> {
        let streets = Streets::under(board, body)?;
        let timeline = Timeline::new(board.area(), body.iter().map(|&cell| streets.place(cell)));
        Some(Self {
            streets,
            timeline,
            planner: Planner::new(board.area()),
            plan: None,
            food: Cell::default(),
            delay: 0,
            tries: 0,
            is_hasty,
        })
    }

    /// Chooses the cell to enter next, and assumes that the snake enters it.
    pub fn next(&mut self, has_food: impl Fn(Cell) -> bool) -> Cell {
        if self.plan.is_none() {
            self.make_a_plan(&has_food);
            self.tries = FIRST_TRIES;
        } else if !has_food(self.food) {
            // The food has roamed, or a magnet has pulled it. It will again, so it gets no long thought.
            self.timeline.delay(self.streets.place(self.food), -self.delay);
            self.plan = None;
            self.make_a_plan(&has_food);
        }
        let streets = &self.streets;
        let timeline = &mut self.timeline;
        let [one, other] = streets.exits(timeline.head);
        let place = match &mut self.plan {
            Some(plan) => {
                let has_a_choice =
                    one != other && timeline.may_enter(one) && timeline.may_enter(other);
                if has_a_choice && !self.is_hasty {
                    let tries = (self.tries as f32 * effort(streets.exits.len())) as usize;
                    self.tries = LATER_TRIES;
                    for _ in 0..tries {
                        self.planner.improve(streets, timeline, plan);
                    }
                }
                plan.path.remove(0)
            }
            // A bonus has the last free cell, or the food is on a twin that the long way round will open.
            None => std::cmp::min_by_key(one, other, |&exit| timeline.opens(exit)),
        };
        timeline.enter(place);
        let has_arrived = self.plan.as_ref().is_some_and(|plan| plan.path.is_empty());
        let cell = if has_arrived { self.food } else { self.cell_without(self.food, place) };
        // Any food ends the plan, even one on the way: growing changes when each place opens.
        if has_food(cell) {
            self.plan = None;
            self.timeline.length += 1;
        }
        cell
    }

    /// The cells on the way to the food.
    pub fn path(&self) -> Vec<Cell> {
        let Some(plan) = &self.plan else { return Vec::new() };
        plan.path.iter().map(|&place| self.streets.cell(place)).collect()
    }

    fn make_a_plan(&mut self, has_food: impl Fn(Cell) -> bool) {
        self.timeline.restart_the_clock();
        let food_at = |place| self.streets.cells(place).find(|&cell| has_food(cell));
        let nearest =
            self.planner.nearest(&self.streets, &self.timeline, |place| food_at(place).is_some());
        let Some(food) = nearest.and_then(food_at) else { return };
        let place = self.streets.place(food);
        // Food on one twin, with the tail on the other, would be eaten with no way on.
        let is_last = self.timeline.length as usize == self.streets.count();
        let is_twin = self.streets.twins.is_some_and(|twins| twins.contains(&food));
        self.delay = i32::from(is_twin && !is_last);
        self.timeline.delay(place, self.delay);
        self.plan = self.planner.shortest(&self.streets, &self.timeline, place);
        if self.plan.is_none() {
            self.timeline.delay(place, -self.delay);
        }
        self.food = food;
    }

    /// The cell of `place`. Where that is the inner twin and holds `food`, the corner instead.
    fn cell_without(&self, food: Cell, place: Place) -> Cell {
        let cell = self.streets.cell(place);
        match self.streets.twins {
            Some([inner, corner]) if cell == inner && food == inner => corner,
            _ => cell,
        }
    }
}
