//! What one snake's player can see, and searches over it that work on any board.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::rules::{Cell, Direction, Food, Game, Grid, Snake, Terrain};

#[derive(Clone)]
pub struct Sight<'a> {
    pub terrain: &'a Terrain,
    /// Head first.
    pub body: VecDeque<Cell>,
    /// The one way that it cannot turn.
    back: Direction,
    pub food: Vec<Cell>,
}

/// A way to go, and the cell that it leads to.
pub type Move = (Direction, Cell);

impl<'a> Sight<'a> {
    pub fn of(world: &'a World, id: usize) -> Option<Self> {
        let snake = world.get::<Snake>(world.resource::<Game>().snakes[id])?;
        Some(Self {
            terrain: world.resource::<Grid>().terrain(),
            body: snake.cells(world).into(),
            back: snake.heading.opposite(),
            food: Food::all(world).iter().map(|food| food.cell).collect(),
        })
    }

    /// What it would see after these moves.
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut later = self.clone();
        for &(way, cell) in moves {
            later.body.push_front(cell);
            later.back = way.opposite();
            if later.food.extract_if(.., |food| *food == cell).count() == 0 {
                later.body.pop_back();
            }
        }
        later
    }

    /// The moves that it would survive.
    pub fn moves(&self) -> Vec<Move> {
        self.explore().take_while(|visit| visit.steps == 1).map(|visit| visit.by).collect()
    }

    /// A shortest way to a goal.
    pub fn route(&self, is_goal: impl Fn(&Visit) -> bool) -> Option<Vec<Move>> {
        let mut search = self.explore();
        let goal = search.find(is_goal)?;
        let backwards = std::iter::successors(Some(goal), |visit| Some(search.visits[visit.from?]));
        let mut route: Vec<_> = backwards.map(|visit| visit.by).collect();
        route.reverse();
        Some(route)
    }

    /// The cells that it can reach, or `usize::MAX` if it can follow its tail for ever.
    pub fn room(&self) -> usize {
        let plenty = 2 * self.body.len() + 8;
        let mut count = 0;
        for visit in self.explore() {
            count += 1;
            if visit.is_on_own_trail || count > plenty {
                return usize::MAX;
            }
        }
        count
    }

    /// Every cell that it can reach, nearest first.
    pub fn explore(&self) -> Exploration<'_> {
        let board = self.terrain.board();
        let mut opens = vec![0; board.area()];
        for (steps, &cell) in (1..).zip(self.body.iter().rev()) {
            opens[board.index(cell)] = steps;
        }
        let mut search = Exploration { sight: self, opens, visits: Vec::new(), next: 0 };
        search.spread(self.body[0], self.back, None, 1);
        search
    }
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub by: Move,
    pub steps: u32,
    is_on_own_trail: bool,
    from: Option<usize>,
}

/// A breadth-first search, as an iterator, so that each caller stops it when it has seen enough.
pub struct Exploration<'a> {
    sight: &'a Sight<'a>,
    /// The first step in which each cell may be entered. Never, once it has been visited.
    opens: Vec<u32>,
    visits: Vec<Visit>,
    next: usize,
}

impl Exploration<'_> {
    fn spread(&mut self, cell: Cell, back: Direction, from: Option<usize>, steps: u32) {
        let terrain = self.sight.terrain;
        // Straight on first, which makes for calm paths.
        for way in [2, 1, 3].map(|quarters| back.turned(quarters)) {
            let next = terrain.next(cell, way);
            if terrain.is_wall(next) {
                continue;
            }
            let opens = &mut self.opens[terrain.board().index(next)];
            if *opens <= steps {
                let is_on_own_trail = std::mem::replace(opens, u32::MAX) > 0;
                self.visits.push(Visit { by: (way, next), steps, is_on_own_trail, from });
            }
        }
    }
}

impl Iterator for Exploration<'_> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        let visit = *self.visits.get(self.next)?;
        let (way, cell) = visit.by;
        self.spread(cell, way.opposite(), Some(self.next), visit.steps + 1);
        self.next += 1;
        Some(visit)
    }
}
