//! A maze as data, and as text. `docs/mazes.md` specifies the files.

mod flaws;
mod header;
mod lines;
mod notes;
mod nsnake;
mod place;
mod reading;
mod text;
mod things;

use notes::Notes;
pub use place::Place;
pub(super) use text::in_a_replay;
pub use text::{BadMaze, Drawing};
pub use things::{Rival, Thing};

use super::{Board, Cell, Direction, Twists};
use crate::base::Locale;

/// What a cell of a maze is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tile {
    /// Ground to move on.
    Floor,
    /// Fatal to enter.
    Wall,
    /// One of the two with this digit. A snake that enters one comes out beyond the other.
    Portal(u8),
    /// Floor with something on it.
    Thing(Thing),
}

/// A board with walls, portals and starts of its own. Read one with `str::parse`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Maze {
    pub(crate) name: String,
    pub(crate) notes: Notes,
    pub(crate) place: Option<Place>,
    pub(crate) board: Board,
    /// In row order.
    pub(crate) tiles: Vec<Tile>,
    /// From one to four, in row order.
    pub(crate) starts: Vec<(Cell, Direction)>,
    /// The score that wins.
    pub(crate) goal: Option<u32>,
    /// The steps that earn a gold medal.
    pub(crate) par: Option<u64>,
    /// The steps to stay alive for.
    pub(crate) survive: Option<u64>,
    /// How long a snake is at the start.
    pub(crate) length: Option<usize>,
    pub(crate) is_a_puzzle: bool,
    pub(crate) rivals: Vec<Rival>,
    pub(crate) wrap: bool,
    pub(crate) foods: u8,
    pub(crate) twists: Twists,
}

impl Maze {
    pub(crate) const LONGEST_NAME: usize = 40;
    pub(crate) const MOST_STARTS: usize = 4;

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn rename(&mut self, name: &str) {
        self.name = header::name(name);
    }

    /// Its size.
    pub fn board(&self) -> Board {
        self.board
    }

    /// What `cell` is, unless it is outside the board.
    pub fn tile(&self, cell: Cell) -> Option<Tile> {
        self.board.contains(cell).then(|| self.tiles[self.board.index(cell)])
    }

    /// What each cell is, in row order.
    pub fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    /// Where a head can start and the way that it faces: from one to four, in row order.
    pub fn starts(&self) -> &[(Cell, Direction)] {
        &self.starts
    }

    /// The name to show. Our own mazes have one in every language.
    pub(crate) fn title(&self, locale: &Locale) -> String {
        if self.name.is_empty() || self.name == "Maze" {
            return say!(locale, "maze");
        }
        if self.name == "Puzzle" {
            return say!(locale, "puzzle");
        }
        let id = format!("name-{}", self.name.to_lowercase().replace(' ', "-"));
        if locale.has(&id) { say!(locale, id) } else { self.name.clone() }
    }

    /// A maze that is all floor, with one start.
    pub(crate) fn open(board: Board) -> Self {
        Self {
            name: String::new(),
            notes: Notes::default(),
            place: None,
            board,
            tiles: vec![Tile::Floor; board.area()],
            starts: vec![(Cell::new(board.width() / 4, board.height() / 2), Direction::Right)],
            goal: None,
            par: None,
            survive: None,
            length: None,
            is_a_puzzle: false,
            rivals: Vec::new(),
            wrap: false,
            foods: 1,
            twists: Twists::default(),
        }
    }

    /// How many foods are drawn in it, or come from its marks.
    pub(crate) fn placed_foods(&self) -> u32 {
        (self.count(Thing::Food) + self.count(Thing::Mark)) as u32
    }

    /// The score that it asks for, which with no goal is all its placed foods.
    pub(crate) fn goal_or_foods(&self) -> Option<u32> {
        let placed = self.placed_foods();
        if self.goal.is_none() && placed > 0 { Some(placed) } else { self.goal }
    }

    /// Where the portals with this digit are.
    pub(crate) fn portals(&self, digit: u8) -> Vec<Cell> {
        let cells = self.board.cells().zip(&self.tiles);
        cells.filter(|(_, tile)| **tile == Tile::Portal(digit)).map(|(cell, _)| cell).collect()
    }
}
