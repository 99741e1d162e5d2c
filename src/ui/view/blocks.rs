//! What each thing on the board is drawn as: a shape in an ink. `brushes/` turns that into pixels.

use bevy::prelude::*;

use super::theme::Ink;
use crate::rules::{Board, Cell, Direction, FoodKind, Ground, Mode, ObstacleKind, Power, Terrain};

const CRACKED_STEPS: u64 = 8;
/// How finely a tail's place is told: this many parts to a cell.
pub(super) const PARTS: i8 = 8;
/// How far a tail tapers, in parts.
pub(super) const TAPER: i8 = 2 * PARTS - 1;
/// A floor's pattern repeats after this many cells.
pub(super) const PATCH: i32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// The whole cell, gap and all.
    Solid,
    /// One block of an icon.
    Tile,
    /// An outline.
    Ghost,
    /// One cell of floor. Its squares alternate, and a few have a tuft or a crack.
    Floor {
        is_odd: bool,
        detail: u8,
    },
    /// A stretch of floor, so many cells wide and high.
    Patch(IVec2),
    Wall {
        /// For each direction, whether there is no wall to join on that side.
        is_open: [bool; 4],
        /// Whether something on it moves.
        is_alive: bool,
    },
    /// The edge of a board that wraps.
    Gate,
    /// The picture with this name in `assets/blocks.txt`.
    Picture(&'static str),
    /// A block with a number: one of a pair of foods, or a lit mine.
    Numbered(u8),
    /// A frame round its digit.
    Portal(u8),
    Body {
        /// The sides on which it goes on, towards the head and the tail.
        sides: [Option<Direction>; 2],
        /// Near the tail, how many parts past this cell's rear edge the snake ends. It may be negative.
        tip: Option<i8>,
    },
    Head {
        facing: Direction,
        neck: Option<Direction>,
        face: Face,
    },
    /// A thin line from the centre to these sides.
    Line([Option<Direction>; 2]),
}

words!(
    pub enum Face {
        Calm = "face-calm",
        Hungry = "face-hungry",
        Dead = "face-dead",
    }
);

/// A shape in a colour.
pub type Block = (Shape, Ink);

pub(super) fn food_block(kind: FoodKind, mode: Mode) -> Block {
    match kind {
        FoodKind::Power(power) => (Shape::Picture(power.word()), power_ink(power)),
        FoodKind::Remains => (Shape::Picture("food-remains"), Ink::Fourth),
        FoodKind::Plain | FoodKind::Roaming(_) if mode == Mode::Classic => {
            (Shape::Picture("star"), Ink::Accent)
        }
        FoodKind::Plain | FoodKind::Roaming(_) => (Shape::Picture("food"), Ink::Food),
        FoodKind::Pair(number) => (Shape::Numbered(number), Ink::Food),
        FoodKind::Bonus { .. } => (Shape::Picture("food-bonus"), Ink::Accent),
        FoodKind::Poison => (Shape::Picture("food-poison"), Ink::Poison),
    }
}

pub(super) fn power_ink(power: Power) -> Ink {
    match power {
        Power::Shield => Ink::Third,
        Power::Slow => Ink::Accent,
        Power::Magnet => Ink::Second,
    }
}

/// How it looks after `step`: a lit mine counts down, and a stone cracks before it goes.
pub(super) fn obstacle_block(kind: ObstacleKind, step: u64) -> Block {
    match kind {
        ObstacleKind::Crate => (Shape::Picture("crate"), Ink::Accent),
        ObstacleKind::Stone(Some(until)) if until <= step + CRACKED_STEPS => {
            (Shape::Picture("rubble"), Ink::Dim)
        }
        ObstacleKind::Stone(_) => (Shape::Picture("stone"), Ink::Dim),
        ObstacleKind::Mine(None) => (Shape::Picture("mine"), Ink::Dim),
        ObstacleKind::Mine(Some(until)) => {
            (Shape::Numbered(until.saturating_sub(step) as u8), Ink::Danger)
        }
    }
}

pub(super) const MARK: Block = (Shape::Picture("mark"), Ink::Accent);

pub(super) fn exit_block(is_open: bool) -> Block {
    if is_open {
        (Shape::Picture("exit"), Ink::Good)
    } else {
        (Shape::Picture("exit-shut"), Ink::Dim)
    }
}

/// A number that looks random, and is always the same for a cell.
fn scatter(cell: Cell) -> u32 {
    let mixed =
        (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d) >> 16
}

pub(super) fn floor_block(cell: Cell) -> Block {
    let within_a_patch = Cell::new(cell.x.rem_euclid(PATCH), cell.y.rem_euclid(PATCH));
    let detail = (scatter(within_a_patch) % 12) as u8;
    (Shape::Floor { is_odd: (cell.x + cell.y) % 2 != 0, detail }, Ink::Ground)
}

/// The wall, portal or gate on a cell of the board, or of the frame round it.
pub(super) fn ground_block(cell: Cell, terrain: &Terrain, wraps: bool) -> Option<Block> {
    let is_a_wall = |cell| {
        if terrain.board().contains(cell) {
            matches!(terrain.ground(cell), Ground::Wall | Ground::Sealed)
        } else {
            !wraps
        }
    };
    let is_open = [0, 1, 2, 3].map(|side| !is_a_wall(cell.beside(Direction::ALL[side])));
    let wall = Shape::Wall { is_open, is_alive: scatter(cell).is_multiple_of(4) };
    if !terrain.board().contains(cell) {
        return Some((if wraps { Shape::Gate } else { wall }, Ink::Wall));
    }
    match terrain.ground(cell) {
        Ground::Open | Ground::DeadEnd | Ground::BehindStones => None,
        Ground::Wall => Some((wall, Ink::Wall)),
        Ground::Sealed => Some((wall, Ink::Faint)),
        Ground::Portal { digit, .. } => {
            let inks = [Ink::Third, Ink::Fourth, Ink::Second];
            Some((Shape::Portal(digit), inks[usize::from(digit) % inks.len()]))
        }
    }
}

/// The cells of a board and of the frame round it, in row order.
pub(super) fn framed_cells(board: Board) -> impl Iterator<Item = Cell> {
    (-1..=board.height()).flat_map(move |y| (-1..=board.width()).map(move |x| Cell::new(x, y)))
}

/// The `tip` of the segment that is this many from the tail, once the tail has slid so many parts.
pub(super) fn tip(from_the_tail: usize, slid: i8) -> Option<i8> {
    let tip = 1 + i32::from(slid) - i32::from(PARTS) * from_the_tail.min(3) as i32;
    (tip > -i32::from(TAPER)).then_some(tip as i8)
}

impl Shape {
    /// The shape as it is seen on a board that is turned a quarter clockwise.
    pub(super) fn turned(self) -> Self {
        let turn = |side: Direction| side.turned(1);
        match self {
            Self::Body { sides, tip } => {
                Self::Body { sides: sides.map(|side| side.map(turn)), tip }
            }
            Self::Line(sides) => Self::Line(sides.map(|side| side.map(turn))),
            Self::Head { facing, neck, face } => {
                Self::Head { facing: turn(facing), neck: neck.map(turn), face }
            }
            Self::Wall { mut is_open, is_alive } => {
                is_open.rotate_right(1);
                Self::Wall { is_open, is_alive }
            }
            other => other,
        }
    }
}
