//! What a snake does in one step.

use bevy::prelude::*;

use super::{Cell, Food, FoodKind, Status};

/// What a snake is doing in this step. It is made anew in [`super::StepSet::Aim`], and means nothing
/// between steps.
#[derive(Component, Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Aim {
    /// The cell that its head is bound for.
    pub cell: Cell,
    /// Where the head ends up: `cell`, unless that holds one of a pair of foods.
    pub landing: Cell,
    /// Where its tail was as the step began.
    pub tail: Cell,
    /// The food on `cell`.
    pub food: Option<Food>,
    /// Whether its tail stays where it is as the head moves on.
    pub grows: bool,
    /// Whether it gets there.
    pub movement: Movement,
    /// The snake whose head is bound for this one's tail, and so is blocked if this one is.
    pub(super) follower: Option<usize>,
}

/// Whether a snake gets to the cell that it aims at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Movement {
    /// It does.
    Moves,
    /// It stays where it is, and comes to no harm.
    #[default]
    Rests,
    /// It cannot, and will crash.
    Blocked(Crash),
}

/// What a snake has run into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crash {
    /// The status that it will have.
    pub cause: Status,
    /// The id of the other snake, if it was one.
    pub other: Option<usize>,
}

impl Aim {
    /// Whether its head moves.
    pub fn moves(&self) -> bool {
        self.movement == Movement::Moves
    }

    /// Whether its tail moves.
    pub fn moves_tail(&self) -> bool {
        self.moves() && !self.grows
    }

    /// Whether it is about to crash.
    pub fn is_blocked(&self) -> bool {
        matches!(self.movement, Movement::Blocked(_))
    }

    /// What it eats in this step.
    pub fn meal(&self) -> Option<FoodKind> {
        self.food.filter(|_| self.moves()).map(|food| food.kind)
    }

    /// Whether it eats something that counts as a food.
    pub fn is_fed(&self) -> bool {
        self.meal().is_some_and(FoodKind::nourishes)
    }
}
