//! One step of a snake, as the searches record it.

use crate::rules::{Cell, Direction};

/// A way to go, and the cell that it leads to.
#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    pub way: Direction,
    pub cell: Cell,
}
