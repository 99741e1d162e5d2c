//! What a snake is made of.

use bevy::prelude::*;

use super::{Cell, Direction, Food, Grid, Power, Status, TurnQueue};

/// A snake. Its body is [`SnakeSegment`] entities, linked from the tail to the head.
#[derive(Component, Debug)]
#[require(TurnQueue, Aim)]
#[non_exhaustive]
pub struct Snake {
    /// Its place in [`super::Game::snakes`].
    pub id: usize,
    /// The way that it faces.
    pub heading: Direction,
    /// Foods eaten, and the worth of bonuses.
    pub score: u32,
    /// Foods eaten.
    pub foods: u32,
    /// Segments, head and tail included. It is 0 once a dead snake has been cleared away.
    pub length: usize,
    /// Whether it plays on, and if not, why.
    pub status: Status,
    /// Segments that it has still to grow, having started where they did not fit.
    pub(crate) growing: usize,
    /// Whether it stands at an obstacle until it turns.
    pub(crate) waits: bool,
    /// The side that its neck is on, and so the one way that it cannot turn.
    pub(crate) back: Direction,
    /// With the last step in which it works.
    pub(crate) power: Option<(Power, u64)>,
    pub(crate) head: End,
    pub(crate) tail: End,
}

impl Snake {
    /// The cell that its head is on. It means nothing once the length is 0.
    pub fn head(&self) -> Cell {
        self.head.cell
    }

    /// Its cells, head first.
    pub fn cells(&self, world: &World) -> Vec<Cell> {
        self.segments(world).iter().map(|segment| segment.cell).collect()
    }

    pub(super) fn segments<'a>(&self, world: &'a World) -> Vec<&'a SnakeSegment> {
        let segment = |entity| world.get::<SnakeSegment>(entity);
        let from_tail = std::iter::successors(segment(self.tail.entity), |it| segment(it.ahead?));
        let mut segments: Vec<_> = from_tail.collect();
        segments.reverse();
        segments
    }

    pub(crate) fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// Whether it has crashed, and is still on the board.
    pub(crate) fn is_a_wreck(&self) -> bool {
        self.status.is_a_crash() && self.length > 0
    }

    pub(crate) fn has(&self, power: Power) -> bool {
        self.power.is_some_and(|(own, _)| own == power)
    }

    pub(super) fn may_turn(&self, turn: Direction) -> bool {
        turn != self.heading && turn != self.back
    }

    /// Makes the segment before the tail the tail, and returns the entity that was.
    pub(super) fn shed_the_tail(
        &mut self,
        segments: &mut Query<&mut SnakeSegment>,
        grid: &mut Grid,
    ) -> Result<Entity> {
        let old = self.tail.entity;
        let entity = segments.get(old)?.ahead.ok_or("a tail that moves has a segment ahead")?;
        let mut tail = segments.get_mut(entity)?;
        tail.to_tail = None;
        grid.touch(tail.cell);
        self.tail = End { entity, cell: tail.cell };
        Ok(old)
    }
}

/// The first or the last segment of a snake.
#[derive(Clone, Copy, Debug)]
pub(crate) struct End {
    pub entity: Entity,
    pub cell: Cell,
}

impl End {
    pub(super) const NOWHERE: Self = Self { entity: Entity::PLACEHOLDER, cell: Cell::new(0, 0) };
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
    /// Whether it leaves a stone behind, once it is the tail.
    pub(crate) is_a_statue: bool,
}

/// What a snake is about to do in this step. It means nothing between steps.
#[derive(Component, Clone, Copy, Default)]
pub(super) struct Aim {
    pub cell: Cell,
    /// Where the head ends up: `cell`, unless that holds one of a pair of foods.
    pub landing: Cell,
    pub food: Option<Food>,
    pub grows: bool,
    pub moves: bool,
    /// Where its tail is, if that is part of a statue.
    pub statue: Option<Cell>,
}

impl Aim {
    pub fn moves_tail(&self) -> bool {
        self.moves && !self.grows
    }

    pub fn meets(&self, other: &Self) -> bool {
        self.cell == other.cell || self.cell == other.landing
    }
}
