//! The ground that snakes move over, apart from whatever stands on it.

use super::{Board, Cell, Direction};

/// What does not move in a game: the board and its walls.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    board: Board,
}

impl Terrain {
    pub(crate) fn open(board: Board) -> Self {
        Self { board }
    }

    /// The size of the playable area.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The cell that a head on `cell` enters next, which may be a wall. Rules and bots all ask here.
    pub fn next(&self, cell: Cell, heading: Direction) -> Cell {
        cell.beside(heading)
    }

    /// Whether entering `cell` is fatal whatever is on it.
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.board.contains(cell)
    }

    /// The heading that leads from one cell to the other in one step.
    pub(crate) fn heading_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        let mut headings = Direction::ALL.iter().copied();
        headings.find(|&heading| self.next(from, heading) == to)
    }
}
