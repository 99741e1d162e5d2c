//! What stands in the way, and is neither a wall nor a snake.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Cell;

/// Something that blocks a cell until it is moved or goes.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Obstacle {
    /// Where it is.
    pub cell: Cell,
    /// What it is.
    pub kind: ObstacleKind,
}

/// The kinds of [`Obstacle`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ObstacleKind {
    /// A head pushes it.
    Crate,
    /// With the step at whose end it crumbles, unless only a blast will clear it.
    Stone(Option<u64>),
    /// Once it is lit, with the step at whose end it goes off.
    Mine(Option<u64>),
}

impl ObstacleKind {
    /// How far a mine's blast reaches, along both axes.
    pub const BLAST_REACH: i32 = 2;

    /// The step at whose end it is gone, if that is settled.
    pub fn until(self) -> Option<u64> {
        match self {
            Self::Crate => None,
            Self::Stone(until) | Self::Mine(until) => until,
        }
    }
}

impl Obstacle {
    /// One of `kind` on `cell`, for a [`super::Snapshot`].
    pub fn new(cell: Cell, kind: ObstacleKind) -> Self {
        Self { cell, kind }
    }

    /// All that are on the board, in row order.
    pub fn all(world: &World) -> Vec<Self> {
        world.try_query::<&Self>().map_or_else(Vec::new, |mut all| Self::in_order(all.iter(world)))
    }

    /// Sorts obstacles into row order. A query's order changes when a game is restored.
    pub fn in_order<'a>(all: impl IntoIterator<Item = &'a Self>) -> Vec<Self> {
        let mut all = Vec::from_iter(all.into_iter().copied());
        all.sort_by_key(|obstacle| obstacle.cell.row_order());
        all
    }
}
