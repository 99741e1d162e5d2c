//! What one of the Pit's bots sees: a small square round its head.

use bevy::prelude::*;

use crate::rules::{Cell, Direction, Food, FoodKind, Game, Grid, Occupant, Snake, SnakeSegment};

/// How many cells it sees in each direction.
const REACH: i32 = 7;
const SIDE: usize = 2 * REACH as usize + 1;
/// A space of this many cells is room enough for any snake to find a way on.
const ROOM_ENOUGH: usize = 70;
/// What a food in the next cell is worth. One that is further away is worth less.
const FOOD_PULL: i32 = 240;

/// Another snake's head.
#[derive(Clone, Copy)]
pub struct Neighbour {
    pub head: Cell,
    heading: Direction,
    pub distance: u32,
}

impl Neighbour {
    /// Where it will be after so many moves, if it goes straight on.
    pub fn ahead(self, moves: i32) -> Cell {
        let (x, y) = self.heading.offset();
        Cell::new(self.head.x + moves * x, self.head.y + moves * y)
    }
}

/// How strongly food draws a snake one way.
#[derive(Clone, Copy, Default)]
pub struct Pull {
    pub plain: i32,
    pub remains: i32,
    pub remains_in_sight: usize,
}

pub struct Surroundings<'a> {
    world: &'a World,
    grid: &'a Grid,
    snake: &'a Snake,
    /// Whether it has noticed the heads and necks of other snakes.
    is_attentive: bool,
    /// How many moves away it notices plain food.
    appetite: i32,
    /// For each cell in sight, the number of the last search that reached it.
    reached: [u8; SIDE * SIDE],
    search: u8,
    /// For each direction.
    pub pull: [Pull; 4],
    pub neighbours: Vec<Neighbour>,
}

impl<'a> Surroundings<'a> {
    pub fn of(snake: &'a Snake, is_attentive: bool, appetite: i32, world: &'a World) -> Self {
        let mut around = Self {
            world,
            grid: world.resource(),
            snake,
            is_attentive,
            appetite,
            reached: [0; SIDE * SIDE],
            search: 1,
            pull: default(),
            neighbours: Vec::new(),
        };
        around.look_for_food_and_heads();
        around
    }

    /// Whether it believes that it can enter `cell`.
    pub fn is_open(&self, cell: Cell) -> bool {
        match self.grid.get(cell) {
            Some(Occupant::Segment(entity)) => !self.is_attentive && self.has_just_come(entity),
            _ => !self.grid.terrain().is_wall(cell),
        }
    }

    /// Whether a segment is another snake's head, or the one behind that.
    fn has_just_come(&self, entity: Entity) -> bool {
        let segment = |entity| self.world.get::<SnakeSegment>(entity);
        segment(entity).is_some_and(|this| {
            let before = this.ahead.and_then(segment);
            this.snake != self.snake.id && before.is_none_or(|before| before.ahead.is_none())
        })
    }

    /// Marks `cell` as reached by the present search. It is `None` out of sight, and otherwise
    /// whether this is the first time.
    fn reach(&mut self, cell: Cell) -> Option<bool> {
        let x = usize::try_from(cell.x - self.snake.head().x + REACH).ok().filter(|&x| x < SIDE)?;
        let y = usize::try_from(cell.y - self.snake.head().y + REACH).ok().filter(|&y| y < SIDE)?;
        Some(std::mem::replace(&mut self.reached[y * SIDE + x], self.search) != self.search)
    }

    /// Breadth first from the head. Each cell is credited to the first move on the way to it.
    fn look_for_food_and_heads(&mut self) {
        let head = self.snake.head();
        let first_moves = [0, 1, 3].map(|quarters| self.snake.heading.turned(quarters));
        let mut cells = Vec::with_capacity(SIDE * SIDE);
        for way in first_moves {
            self.reach(head.beside(way));
            cells.push((head.beside(way), way, 1));
        }
        let mut index = 0;
        while let Some(&(cell, first, distance)) = cells.get(index) {
            index += 1;
            match self.grid.get(cell) {
                Some(Occupant::Food(food)) => self.note_food(food, first, distance),
                Some(Occupant::Segment(segment)) => self.note_if_a_head(segment),
                _ => {}
            }
            if distance == REACH || !self.is_open(cell) {
                continue;
            }
            for next in Direction::ALL.iter().map(|&way| cell.beside(way)) {
                if self.reach(next) == Some(true) {
                    cells.push((next, first, distance + 1));
                }
            }
        }
    }

    fn note_food(&mut self, food: Entity, first: Direction, distance: i32) {
        let pull = &mut self.pull[first as usize];
        let strength = FOOD_PULL / distance;
        if self.world.get::<Food>(food).is_some_and(|food| food.kind == FoodKind::Remains) {
            pull.remains = pull.remains.max(strength);
            pull.remains_in_sight += 1;
        } else if distance <= self.appetite {
            pull.plain = pull.plain.max(strength);
        }
    }

    fn note_if_a_head(&mut self, entity: Entity) {
        if let Some(segment) = self.world.get::<SnakeSegment>(entity)
            && segment.ahead.is_none()
            && segment.snake != self.snake.id
            && let Some(other) =
                self.world.get::<Snake>(self.world.resource::<Game>().snakes[segment.snake])
        {
            let distance = segment.cell.distance(self.snake.head());
            self.neighbours.push(Neighbour {
                head: segment.cell,
                heading: other.heading,
                distance,
            });
        }
    }

    /// How many cells too few there are beyond `start`, for a snake of this length. A space that
    /// goes on out of sight is taken to be large enough.
    pub fn room_lacking(&mut self, start: Cell, length: usize) -> usize {
        let needed = (length + 4).min(ROOM_ENOUGH);
        self.search += 1;
        self.reach(start);
        let mut waiting = vec![start];
        let mut found = 1;
        while let Some(cell) = waiting.pop()
            && found < needed
        {
            for next in Direction::ALL.iter().map(|&way| cell.beside(way)) {
                match self.reach(next) {
                    _ if !self.is_open(next) => {}
                    None => return 0,
                    Some(true) => {
                        found += 1;
                        waiting.push(next);
                    }
                    Some(false) => {}
                }
            }
        }
        needed.saturating_sub(found)
    }
}
