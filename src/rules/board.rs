//! Cells, directions and the size of the board.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::base::NotAllowed;

/// A place on the board, counted from the top-left playable cell. The wall is at -1.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    /// Columns from the left.
    pub x: i32,
    /// Rows from the top.
    pub y: i32,
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// A key that sorts cells as text is read: by row, and then by column.
    pub fn row_order(self) -> (i32, i32) {
        (self.y, self.x)
    }

    /// This cell and those that are at most `reach` away along both axes, in row order.
    pub fn around(self, reach: i32) -> impl Iterator<Item = Self> {
        let row = move |dy| (-reach..=reach).map(move |dx| Self::new(self.x + dx, self.y + dy));
        (-reach..=reach).flat_map(row)
    }

    /// The steps to `other`, with no walls, portals or wrapping.
    pub fn distance(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }

    /// The cell beside this one, with no portals or wrapping. To follow the rules, ask [`super::Terrain::next`].
    pub fn beside(self, direction: Direction) -> Self {
        let (dx, dy) = direction.offset();
        Self::new(self.x + dx, self.y + dy)
    }
}

words!(
    /// One of the four ways to head, in clockwise order.
    pub enum Direction {
        /// Towards row 0.
        Up = "up",
        /// Away from column 0.
        Right = "right",
        /// Away from row 0.
        Down = "down",
        /// Towards column 0.
        Left = "left",
    }
);

impl Direction {
    /// The way back.
    pub fn opposite(self) -> Self {
        self.turned(2)
    }

    /// This direction after some clockwise quarter turns.
    pub fn turned(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters) % 4]
    }

    pub(crate) fn offset(self) -> (i32, i32) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    /// The direction nearest to `travel`, whose y points down.
    pub(crate) fn nearest(travel: bevy::math::Vec2) -> Self {
        match (travel.x.abs() > travel.y.abs(), travel.x > 0.0, travel.y > 0.0) {
            (true, true, _) => Self::Right,
            (true, false, _) => Self::Left,
            (false, _, true) => Self::Down,
            (false, _, false) => Self::Up,
        }
    }

    /// `U`, `R`, `D` or `L`.
    pub fn letter(self) -> char {
        ['U', 'R', 'D', 'L'][self as usize]
    }

    /// The direction that a letter stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        let letter = letter.to_ascii_uppercase();
        Self::ALL.iter().copied().find(|way| way.letter() == letter)
    }
}

/// The size of the playable area, from 8 × 8 to 256 × 256, or smaller in a maze.
/// It is written `28x18`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    width: i32,
    height: i32,
}

impl Board {
    pub(crate) const SHORTEST: i32 = 8;
    pub(crate) const LONGEST: i32 = 256;

    /// A board, if both sides are within the limits.
    pub const fn new(width: i32, height: i32) -> Option<Self> {
        const fn fits(side: i32) -> bool {
            Board::SHORTEST <= side && side <= Board::LONGEST
        }
        if fits(width) && fits(height) { Some(Self { width, height }) } else { None }
    }

    /// A maze may have sides under the usual limit.
    pub(crate) fn of_a_maze(width: usize, height: usize) -> Option<Self> {
        let side =
            |side| i32::try_from(side).ok().filter(|side| (1..=Self::LONGEST).contains(side));
        Some(Self { width: side(width)?, height: side(height)? })
    }

    /// A replay's board may be its maze's. `Options::check` sees that it is.
    pub(super) fn deserialize_of_a_maze<'de, D: serde::Deserializer<'de>>(
        from: D,
    ) -> Result<Self, D::Error> {
        let sides = sides(&String::deserialize(from)?);
        let board = sides.and_then(|(width, height)| Self::of_a_maze(width, height));
        board.ok_or_else(|| serde::de::Error::custom(not_a_board()))
    }

    /// The number of columns.
    pub fn width(self) -> i32 {
        self.width
    }

    /// The number of rows.
    pub fn height(self) -> i32 {
        self.height
    }

    /// The number of cells.
    pub fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    /// Enough steps to get from any cell to any other, on an open board.
    pub fn crossing_time(self) -> u64 {
        (self.width + self.height) as u64
    }

    /// Whether `cell` is inside the surrounding wall.
    pub fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    /// Every cell, in row order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.area()).map(move |index| self.cell(index))
    }

    pub(crate) fn index(self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 % self.width, index as i32 / self.width)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

fn sides<T: FromStr>(text: &str) -> Option<(T, T)> {
    let (width, height) = text.split_once(['x', 'X', '×'])?;
    Some((width.trim().parse().ok()?, height.trim().parse().ok()?))
}

fn not_a_board() -> NotAllowed {
    NotAllowed::new("WxH, 8x8 to 256x256")
}

impl FromStr for Board {
    type Err = NotAllowed;

    fn from_str(text: &str) -> Result<Self, NotAllowed> {
        sides(text).and_then(|(width, height)| Self::new(width, height)).ok_or_else(not_a_board)
    }
}

serde_as_text!(Board);
