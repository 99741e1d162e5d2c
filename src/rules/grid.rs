//! The occupancy grid: what is on each cell, answered in constant time.

use bevy::prelude::*;

use super::{Cell, Terrain};

/// The entity that stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// A [`super::SnakeSegment`].
    Segment(Entity),
    /// A [`super::Food`].
    Food(Entity),
}

/// The terrain, and what stands on it.
#[derive(Resource)]
pub struct Grid {
    terrain: Terrain,
    occupants: Vec<Option<Occupant>>,
    /// Lets the last food find its cell without a scan of the whole board.
    free_in_row: Vec<usize>,
    /// `Changed<SnakeSegment>` would visit every segment, so the grid lists what changed itself.
    changed: Vec<Cell>,
    listed: Vec<bool>,
    is_new: bool,
}

impl Grid {
    pub(super) fn new(terrain: Terrain) -> Self {
        let board = terrain.board();
        Self {
            terrain,
            occupants: vec![None; board.area()],
            free_in_row: vec![board.width() as usize; board.height() as usize],
            changed: Vec::new(),
            listed: vec![false; board.area()],
            is_new: true,
        }
    }

    /// The board and its walls.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// What is on `cell`. Nothing is outside the board.
    pub fn get(&self, cell: Cell) -> Option<Occupant> {
        let board = self.terrain.board();
        board.contains(cell).then(|| self.occupants[board.index(cell)])?
    }

    /// How many cells have nothing on them.
    pub fn free_cells(&self) -> usize {
        self.free_in_row.iter().sum()
    }

    /// Free cell number `n`, in row order.
    pub(super) fn nth_free(&self, mut n: usize) -> Option<Cell> {
        for (y, &free) in (0..).zip(&self.free_in_row) {
            if n < free {
                let row = (0..self.terrain.board().width()).map(|x| Cell::new(x, y));
                return row.filter(|&cell| self.get(cell).is_none()).nth(n);
            }
            n -= free;
        }
        None
    }

    pub(super) fn set(&mut self, cell: Cell, occupant: Option<Occupant>) {
        let index = self.terrain.board().index(cell);
        let before = std::mem::replace(&mut self.occupants[index], occupant);
        let free = &mut self.free_in_row[cell.y as usize];
        *free = *free + usize::from(before.is_some()) - usize::from(occupant.is_some());
        self.touch(cell);
    }

    /// Notes that `cell` looks different. Each is listed once, so the list is bounded if never read.
    pub(super) fn touch(&mut self, cell: Cell) {
        let index = self.terrain.board().index(cell);
        if !std::mem::replace(&mut self.listed[index], true) {
            self.changed.push(cell);
        }
    }

    /// True once for each game that is started or restored, when any cell may have changed.
    pub(crate) fn take_is_new(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }

    /// Takes the cells that changed since the last call.
    pub(crate) fn take_changed(&mut self) -> Vec<Cell> {
        for &cell in &self.changed {
            self.listed[self.terrain.board().index(cell)] = false;
        }
        std::mem::take(&mut self.changed)
    }
}
