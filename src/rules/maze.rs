//! A maze, as data. The `maze` module reads and writes it as text.

use super::{Board, Cell, Direction, Twists};

/// What a cell of a maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Ground to move on.
    Floor,
    /// Fatal to enter.
    Wall,
    /// One of the two with this digit. A snake that enters one comes out beyond the other.
    Portal(u8),
}

/// A board with walls, portals and starts of its own. Read one with `str::parse`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Maze {
    pub(crate) name: String,
    pub(crate) board: Board,
    /// In row order.
    pub(crate) tiles: Vec<Tile>,
    /// From one to four, in row order.
    pub(crate) starts: Vec<(Cell, Direction)>,
    /// The score that wins.
    pub(crate) goal: Option<u32>,
    /// The steps that earn a gold medal.
    pub(crate) par: Option<u64>,
    pub(crate) wrap: bool,
    pub(crate) foods: u8,
    pub(crate) twists: Twists,
}

impl Maze {
    /// All floor, with one start.
    pub(crate) fn open(board: Board) -> Self {
        Self {
            name: String::new(),
            board,
            tiles: vec![Tile::Floor; board.area()],
            starts: vec![(Cell::new(board.width() / 4, board.height() / 2), Direction::Right)],
            goal: None,
            par: None,
            wrap: false,
            foods: 1,
            twists: Twists::default(),
        }
    }

    /// Where the portals with this digit are.
    pub(crate) fn portals(&self, digit: u8) -> Vec<Cell> {
        let cells = self.board.cells().zip(&self.tiles);
        cells.filter(|(_, tile)| **tile == Tile::Portal(digit)).map(|(cell, _)| cell).collect()
    }
}
