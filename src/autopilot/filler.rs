//! Fills an open board: keeps to the streets, and goes on improving its plan as it follows it.

use super::planner::{Plan, Planner};
use super::streets::{Place, Streets};
use super::trail::Trail;
use crate::rules::{Board, Cell};

/// Changes tried at the first fork on the way to a food, and at each later one.
const FIRST_TRIES: usize = 140;
const LATER_TRIES: usize = 12;
/// A try takes time in proportion to the area, so a larger board gets fewer.
const FULL_EFFORT_AREA: usize = 1000;

pub struct Filler {
    streets: Streets,
    trail: Trail,
    planner: Planner,
    plan: Option<Plan>,
    food: Cell,
    tries: usize,
    is_hasty: bool,
}

impl Filler {
    /// `None` unless `body`, head first, lies along the streets.
    pub fn new(board: Board, body: &[Cell], is_hasty: bool) -> Option<Self> {
        let streets = Streets::under(board, body)?;
        let trail = Trail::new(board.area(), body.iter().map(|&cell| streets.place(cell)));
        Some(Self {
            streets,
            trail,
            planner: Planner::new(board.area()),
            plan: None,
            food: Cell::default(),
            tries: 0,
            is_hasty,
        })
    }

    /// The food that it has a plan for.
    pub fn goal(&self) -> Option<Cell> {
        self.plan.is_some().then_some(self.food)
    }

    /// The cell to enter next, which it takes to be entered.
    pub fn next(&mut self, food: Cell) -> Cell {
        if self.plan.is_none() {
            self.make_a_plan(food);
        }
        let (streets, trail) = (&self.streets, &mut self.trail);
        let [one, other] = streets.exits(trail.head);
        let place = match &mut self.plan {
            Some(plan) => {
                if !self.is_hasty && one != other && trail.may_enter(one) && trail.may_enter(other)
                {
                    let tries = std::mem::replace(&mut self.tries, LATER_TRIES);
                    for _ in 0..tries.min(tries * FULL_EFFORT_AREA / streets.exits.len()) {
                        self.planner.improve(streets, trail, plan);
                    }
                }
                plan.path.remove(0)
            }
            // Only food on a twin can be out of reach, and going the long way round opens it.
            None => std::cmp::min_by_key(one, other, |&exit| trail.opens(exit)),
        };
        trail.enter(place);
        if self.plan.take_if(|plan| plan.path.is_empty()).is_some() {
            trail.length += 1;
            return food;
        }
        self.cell_without(food, place)
    }

    /// The cells on the way to the food.
    pub fn path(&self) -> Vec<Cell> {
        self.plan.iter().flat_map(|plan| &plan.path).map(|&at| self.streets.cell(at)).collect()
    }

    fn make_a_plan(&mut self, food: Cell) {
        self.trail.restart_the_clock();
        let place = self.streets.place(food);
        // Food on one twin, with the tail on the other, would be eaten with no way on.
        let is_last = self.trail.length as usize == self.streets.count();
        let is_twin = self.streets.twins.is_some_and(|twins| twins.contains(&food));
        let delay = i32::from(is_twin && !is_last);
        self.trail.delay(place, delay);
        self.plan = self.planner.shortest(&self.streets, &self.trail, place);
        if self.plan.is_none() {
            self.trail.delay(place, -delay);
        }
        (self.food, self.tries) = (food, FIRST_TRIES);
    }

    fn cell_without(&self, food: Cell, place: Place) -> Cell {
        match (self.streets.cell(place), self.streets.twins) {
            (cell, Some([inner, corner])) if cell == inner && food == inner => corner,
            (cell, _) => cell,
        }
    }
}
