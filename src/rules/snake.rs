//! What a snake is made of.

use bevy::prelude::*;

use super::{Cell, Direction, Grid, Occupant, Status};

/// A snake. Its body is [`SnakeSegment`] entities, linked from the tail to the head.
///
/// Its entity also has a [`super::TurnQueue`], an [`super::Aim`], and what each twist keeps for it.
#[derive(Component, Debug)]
#[non_exhaustive]
pub struct Snake {
    /// Its seat, which is its place in [`super::Game::snakes`].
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
    pub waits: bool,
    /// Whether it sits this step out, and keeps its turns for later. Set it in `StepSet::Start`.
    pub rests: bool,
    /// The side that its neck is on, and so the one way that it cannot turn.
    pub(crate) back: Direction,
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

    /// Head first.
    pub(super) fn segments<'a>(&self, world: &'a World) -> Vec<&'a SnakeSegment> {
        let mut segments = Vec::with_capacity(self.length);
        let mut next = Some(self.tail.entity);
        while let Some(segment) = next.and_then(|entity| world.get::<SnakeSegment>(entity)) {
            segments.push(segment);
            next = segment.ahead;
        }
        segments.reverse();
        segments
    }

    /// Whether it is still in the game.
    pub fn is_playing(&self) -> bool {
        self.status == Status::Playing
    }

    /// Whether it has crashed, and is still on the board.
    pub fn is_a_wreck(&self) -> bool {
        self.status.is_a_crash() && self.length > 0
    }

    /// Whether it has turned since it last moved.
    pub fn is_turning(&self) -> bool {
        self.heading != self.back.opposite()
    }

    pub(super) fn may_turn(&self, turn: Direction) -> bool {
        turn != self.heading && turn != self.back
    }

    /// Takes segments from the tail until it is `length` long. At least two always stay.
    pub fn shorten(
        &mut self,
        length: usize,
        segments: &mut Query<&mut SnakeSegment>,
        grid: &mut Grid,
        commands: &mut Commands,
    ) -> Result {
        while self.length > length.max(2) {
            grid.set(self.tail.cell, None);
            commands.entity(self.unlink_the_tail(segments, grid)?).despawn();
            self.length -= 1;
        }
        Ok(())
    }

    /// Begins a new life on the free `cells`, which run from the head straight back from `heading`.
    pub fn revive(
        &mut self,
        cells: &[Cell],
        heading: Direction,
        grid: &mut Grid,
        commands: &mut Commands,
    ) {
        let mut ends: Vec<End> = Vec::new();
        for (index, &cell) in cells.iter().enumerate() {
            let segment = SnakeSegment {
                snake: self.id,
                cell,
                to_head: (index > 0).then_some(heading),
                to_tail: (index + 1 < cells.len()).then_some(heading.opposite()),
                ahead: ends.last().map(|ahead| ahead.entity),
            };
            let entity = commands.spawn(segment).id();
            grid.set(cell, Some(Occupant::Segment(entity)));
            ends.push(End { entity, cell });
        }
        *self = Self {
            id: self.id,
            heading,
            score: 0,
            foods: 0,
            length: cells.len(),
            status: Status::Playing,
            growing: 0,
            waits: false,
            rests: false,
            back: heading.opposite(),
            head: ends.first().copied().unwrap_or(End::NOWHERE),
            tail: ends.last().copied().unwrap_or(End::NOWHERE),
        };
    }

    /// Makes the tail the head, facing away from the body.
    pub fn reverse(&mut self, segments: &mut Query<&mut SnakeSegment>, grid: &mut Grid) -> Result {
        let mut previous = None;
        let mut next = Some(self.tail.entity);
        while let Some(entity) = next {
            let segment = segments.get_mut(entity)?.into_inner();
            std::mem::swap(&mut segment.to_head, &mut segment.to_tail);
            next = segment.ahead;
            segment.ahead = previous;
            previous = Some(entity);
            grid.touch(segment.cell);
        }
        std::mem::swap(&mut self.head, &mut self.tail);
        self.back = segments.get(self.head.entity)?.to_tail.ok_or("a lone head cannot reverse")?;
        self.heading = self.back.opposite();
        self.waits = grid.terrain().faces_a_wall(self.head.cell, self.heading);
        Ok(())
    }

    /// Takes it off the board, and returns the cells that it was on, head first.
    pub fn remove_the_body(
        &mut self,
        segments: &Query<&SnakeSegment>,
        grid: &mut Grid,
        commands: &mut Commands,
    ) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut next = Some(self.tail.entity);
        while let Some(entity) = next
            && let Ok(segment) = segments.get(entity)
        {
            grid.set(segment.cell, None);
            commands.entity(entity).despawn();
            cells.push(segment.cell);
            next = segment.ahead;
        }
        self.length = 0;
        self.head = End::NOWHERE;
        self.tail = End::NOWHERE;
        cells.reverse();
        cells
    }

    /// Makes the segment before the tail the tail, and returns the entity that was.
    pub(super) fn unlink_the_tail(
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
#[derive(Component, Debug, PartialEq)]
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
