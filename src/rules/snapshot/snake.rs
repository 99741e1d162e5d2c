//! One snake as plain data.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::occupants;
use super::parts::{Parts, Registry};
use crate::rules::snake::End;
use crate::rules::{
    Aim, Cell, Direction, Grid, Occupant, Snake, SnakeSegment, Status, Terrain, TurnQueue,
};

/// One snake in a [`super::Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SnakeState {
    /// Its cells, head first.
    pub body: Vec<Cell>,
    /// The way that it faces.
    pub heading: Direction,
    /// Foods eaten, and the worth of bonuses.
    pub score: u32,
    /// The part of the score that is not from foods.
    pub bonus: u32,
    /// Whether it plays on.
    pub status: Status,
    /// Turns that wait.
    pub queue: TurnQueue,
    /// What twists keep for it, such as a [`HeldPower`](crate::rules::HeldPower).
    pub parts: Parts,
    pub(super) growing: usize,
    pub(crate) waits: bool,
    /// The way that a lone head cannot turn, where its heading does not show that.
    back: Option<Direction>,
    /// The segments that were left by a heading which their cells do not show, in order.
    jumps: Vec<(usize, Direction)>,
}

impl SnakeState {
    /// A snake that has not yet scored. `body` is head first.
    pub fn new(body: Vec<Cell>, heading: Direction) -> Self {
        Self {
            body,
            heading,
            score: 0,
            bonus: 0,
            status: Status::Playing,
            queue: TurnQueue::default(),
            parts: Parts::default(),
            growing: 0,
            waits: false,
            back: None,
            jumps: Vec::new(),
        }
    }

    pub(super) fn of(entity: Entity, world: &World, registry: &Registry) -> Option<Self> {
        let snake = world.get::<Snake>(entity)?;
        let terrain = world.resource::<Grid>().terrain();
        let segments = snake.segments(world);
        let mut jumps = Vec::new();
        for index in 1..segments.len() {
            let shown = terrain.heading_between(segments[index].cell, segments[index - 1].cell);
            if let Some(way) = segments[index].to_head
                && Some(way) != shown
            {
                jumps.push((index, way));
            }
        }
        Some(Self {
            body: segments.iter().map(|segment| segment.cell).collect(),
            heading: snake.heading,
            score: snake.score,
            bonus: snake.score.saturating_sub(snake.foods),
            status: snake.status,
            queue: world.get::<TurnQueue>(entity)?.clone(),
            parts: registry.save_snake(world.entity(entity)),
            growing: snake.growing,
            waits: snake.waits,
            back: (snake.length == 1 && snake.is_turning()).then_some(snake.back),
            jumps,
        })
    }

    pub(super) fn foods(&self) -> u32 {
        self.score.saturating_sub(self.bonus)
    }

    /// The heading by which the snake left its segment number `index`, counted from the head.
    pub(super) fn left_by(&self, index: usize, terrain: &Terrain) -> Option<Direction> {
        if index == 0 || index >= self.body.len() {
            return None;
        }
        match self.jumps.binary_search_by_key(&index, |(index, _)| *index) {
            Ok(jump) => Some(self.jumps[jump].1),
            Err(_) => terrain.heading_between(self.body[index], self.body[index - 1]),
        }
    }

    /// Makes `entity` this snake, and puts its body on the grid.
    pub(super) fn restore(
        &self,
        id: usize,
        entity: Entity,
        grid: &mut Grid,
        world: &mut World,
        registry: &Registry,
    ) {
        let mut placed: Vec<End> = Vec::with_capacity(self.body.len());
        for (index, &cell) in self.body.iter().enumerate() {
            let segment = SnakeSegment {
                snake: id,
                cell,
                to_head: self.left_by(index, grid.terrain()),
                to_tail: self.left_by(index + 1, grid.terrain()).map(Direction::opposite),
                ahead: placed.last().map(|ahead| ahead.entity),
            };
            let entity = occupants::put(segment, Occupant::Segment, cell, grid, world);
            placed.push(End { entity, cell });
        }
        let last_move = self.left_by(1, grid.terrain()).unwrap_or(self.heading);
        let snake = Snake {
            id,
            heading: self.heading,
            score: self.score,
            foods: self.foods(),
            length: placed.len(),
            status: self.status,
            growing: self.growing,
            waits: self.waits,
            rests: false,
            back: self.back.unwrap_or(last_move.opposite()),
            head: placed.first().copied().unwrap_or(End::NOWHERE),
            tail: placed.last().copied().unwrap_or(End::NOWHERE),
        };
        let mut entity = world.entity_mut(entity);
        entity.insert((snake, self.queue.clone(), Aim::default()));
        registry.restore_snake(&self.parts, &mut entity);
    }
}
