//! One-way streets: odd rows run right and even rows left, even columns down and odd columns up.
//!
//! Wherever two cells lead in, the same two lead out. `docs/autopilot.md` shows why a snake that
//! keeps to such streets can always reach its food.

use crate::rules::{Board, Cell, Direction};

/// A cell, by its number in row order.
pub type Place = usize;

pub struct Streets {
    /// Where each place leads. One with a single exit has it twice.
    pub exits: Vec<[u16; 2]>,
    /// Each pair of different exits, once.
    pub forks: Vec<[u16; 2]>,
    /// With two odd sides no tour covers the board. The corner then stands in for the cell
    /// diagonally beside it, and the two are one place.
    pub twins: Option<[Cell; 2]>,
    board: Board,
}

impl Streets {
    /// The streets, run forwards or backwards, that `body` already keeps to.
    pub fn under(board: Board, body: &[Cell]) -> Option<Self> {
        [false, true]
            .into_iter()
            .map(|backwards| Self::new(board, backwards))
            .find(|streets| streets.are_followed_by(body))
    }

    fn are_followed_by(&self, body: &[Cell]) -> bool {
        let has_both_twins = self
            .twins
            .is_some_and(|[inner, corner]| body.contains(&inner) && body.contains(&corner));
        !has_both_twins
            && body.windows(2).all(|link| self.leads(self.place(link[1]), self.place(link[0])))
    }

    fn new(board: Board, backwards: bool) -> Self {
        let mut exits = vec![None; board.area()];
        for (mut from, mut to) in links(board) {
            if backwards {
                std::mem::swap(&mut from, &mut to);
            }
            let to = board.index(to) as u16;
            // A place's first exit fills both slots, and its second replaces the latter.
            let slots = exits[board.index(from)].get_or_insert([to; 2]);
            slots[1] = to;
        }
        let exits: Vec<_> = exits.into_iter().map(Option::unwrap_or_default).collect();
        let mut forks: Vec<_> = exits.iter().map(|&[a, b]| [a.min(b), a.max(b)]).collect();
        forks.retain(|[a, b]| a != b);
        forks.sort_unstable();
        forks.dedup();
        let corner = Cell::new(board.width() - 1, board.height() - 1);
        let twins =
            (board.area() % 2 == 1).then(|| [Cell::new(corner.x - 1, corner.y - 1), corner]);
        Self { exits, forks, twins, board }
    }

    /// How many places there are.
    pub fn count(&self) -> usize {
        self.exits.len() - usize::from(self.twins.is_some())
    }

    pub fn exits(&self, place: Place) -> [Place; 2] {
        self.exits[place].map(Place::from)
    }

    pub fn leads(&self, from: Place, to: Place) -> bool {
        self.exits(from).contains(&to)
    }

    pub fn place(&self, cell: Cell) -> Place {
        match self.twins {
            Some([inner, corner]) if cell == corner => self.board.index(inner),
            _ => self.board.index(cell),
        }
    }

    /// The cell of `place`, and its twin if it has one.
    pub fn cells(&self, place: Place) -> impl Iterator<Item = Cell> {
        let cell = self.cell(place);
        let twin = match self.twins {
            Some([inner, corner]) if inner == cell => Some(corner),
            _ => None,
        };
        std::iter::once(cell).chain(twin)
    }

    pub fn cell(&self, place: Place) -> Cell {
        self.board.cell(place)
    }
}

/// Every step that the streets allow.
fn links(board: Board) -> Vec<(Cell, Cell)> {
    use Direction::*;
    let even_width = board.width() / 2 * 2;
    let even_height = board.height() / 2 * 2;
    let is_in_the_even_part =
        |cell: Cell| board.contains(cell) && cell.x < even_width && cell.y < even_height;
    let mut links = Vec::new();
    for from in board.cells().filter(|&cell| is_in_the_even_part(cell)) {
        let horizontal = if from.y % 2 == 0 { Left } else { Right };
        let vertical = if from.x % 2 == 0 { Down } else { Up };
        for (way, other_way) in [(horizontal, vertical), (vertical, horizontal)] {
            let to = from.beside(way);
            let aside = from.beside(other_way);
            if !is_in_the_even_part(to) {
                continue;
            }
            // An odd row or column is visited by detours, two cells at a time.
            if board.contains(aside) && !is_in_the_even_part(aside) {
                let back = aside.beside(way);
                links.extend([(from, aside), (aside, back), (back, to)]);
            } else {
                links.push((from, to));
            }
        }
    }
    links
}
