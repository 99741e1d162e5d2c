//! Food, of every kind.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Cell, Direction};

/// Something to eat.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Food {
    /// Where it is.
    pub cell: Cell,
    /// What it does.
    pub kind: FoodKind,
}

/// What a food does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum FoodKind {
    /// One point, and one segment.
    Plain,
    /// As plain food, and the head comes out of the other one with this number.
    Pair(u8),
    /// Points, until it goes at the end of this step.
    Bonus {
        /// The last step in which it can be eaten.
        until: u64,
    },
    /// Takes segments away.
    Poison,
    /// As plain food, and it moves: diagonally, an eighth of a turn clockwise from this way.
    Roaming(Direction),
    /// As plain food, and none takes its place.
    Remains,
    /// Gives the snake this power for a while.
    Power(Power),
}

words!(
    /// What a pickup gives. A snake has one at a time.
    #[non_exhaustive]
    pub enum Power {
        /// The snake waits in place of its next crash.
        Shield = "shield",
        /// Steps take longer.
        Slow = "slow",
        /// Food comes to the cell ahead.
        Magnet = "magnet",
    }
);

impl FoodKind {
    /// Whether it counts as a food, and makes the snake grow.
    pub fn nourishes(self) -> bool {
        matches!(self, Self::Plain | Self::Pair(_) | Self::Roaming(_) | Self::Remains)
    }
}

impl Food {
    /// Food of `kind` on `cell`, for a [`super::Snapshot`].
    pub fn new(cell: Cell, kind: FoodKind) -> Self {
        Self { cell, kind }
    }

    /// All that is on the board, in row order.
    pub fn all(world: &World) -> Vec<Self> {
        let mut all = Vec::new();
        if let Some(mut query) = world.try_query::<&Self>() {
            all.extend(query.iter(world));
        }
        all.sort_by_key(|food: &Self| food.cell.row_order());
        all
    }

    /// Where the other of its pair is.
    pub(crate) fn partner<'a>(self, all: impl IntoIterator<Item = &'a Self>) -> Option<Cell> {
        if !matches!(self.kind, FoodKind::Pair(_)) {
            return None;
        }
        let is_partner = |other: &&Self| other.kind == self.kind && other.cell != self.cell;
        all.into_iter().find(is_partner).map(|partner| partner.cell)
    }
}
