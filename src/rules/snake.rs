//! What a snake is made of.

use bevy::prelude::*;

use super::{Cell, Direction, TurnQueue};

/// A snake. Its body is [`SnakeSegment`] entities, linked from the tail to the head.
#[derive(Component, Debug)]
#[require(TurnQueue, Aim)]
#[non_exhaustive]
pub struct Snake {
    /// Its place in [`super::Game::snakes`].
    pub id: usize,
    /// The way that its last step went.
    pub heading: Direction,
    /// Foods eaten.
    pub score: u32,
    /// Segments, head and tail included.
    pub length: usize,
    pub(crate) head: End,
    pub(crate) tail: End,
}

impl Snake {
    /// Its cells, head first.
    pub fn cells(&self, world: &World) -> Vec<Cell> {
        let segment = |entity| world.get::<SnakeSegment>(entity);
        let from_tail = std::iter::successors(segment(self.tail.entity), |it| segment(it.ahead?));
        let mut cells: Vec<_> = from_tail.map(|each| each.cell).collect();
        cells.reverse();
        cells
    }
}

/// The first or the last segment of a snake.
#[derive(Clone, Copy, Debug)]
pub(crate) struct End {
    pub entity: Entity,
    pub cell: Cell,
}

/// One cell of a snake's body.
#[derive(Component, Debug)]
#[non_exhaustive]
pub struct SnakeSegment {
    /// The id of the snake that it is part of.
    pub snake: usize,
    /// Where it is.
    pub cell: Cell,
    /// The side on which the body goes on towards the head.
    pub to_head: Option<Direction>,
    /// The side on which the body goes on towards the tail.
    pub to_tail: Option<Direction>,
    /// The next segment towards the head.
    pub(crate) ahead: Option<Entity>,
}

/// What a snake is about to do in this step. It means nothing between steps.
#[derive(Component, Default)]
pub(super) struct Aim {
    pub cell: Cell,
    pub food: Option<Entity>,
    pub blocked: bool,
}

impl Aim {
    pub fn moves_tail(&self) -> bool {
        !self.blocked && self.food.is_none()
    }
}
