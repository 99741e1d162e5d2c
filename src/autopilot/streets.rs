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
        let both = [false, true].into_iter().map(|backwards| Self::new(board, backwards));
        both.into_iter().find(|streets| {
            let has_both_twins =
                streets.twins.is_some_and(|it| it.iter().all(|t| body.contains(t)));
            let mut links = body.windows(2);
            !has_both_twins
                && links.all(|link| streets.leads(streets.place(link[1]), streets.place(link[0])))
        })
    }

    fn new(board: Board, backwards: bool) -> Self {
        let mut exits = vec![None; board.area()];
        for (from, to) in links(board) {
            let (from, to) = if backwards { (to, from) } else { (from, to) };
            let to = board.index(to) as u16;
            exits[board.index(from)].get_or_insert([to; 2])[1] = to;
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

    /// Its cell, and any twin of that.
    pub fn cells(&self, place: Place) -> impl Iterator<Item = Cell> {
        let cell = self.cell(place);
        [cell]
            .into_iter()
            .chain(self.twins.filter(|[inner, _]| *inner == cell).map(|[_, corner]| corner))
    }

    pub fn cell(&self, place: Place) -> Cell {
        self.board.cell(place)
    }
}

/// Every step that the streets allow.
fn links(board: Board) -> Vec<(Cell, Cell)> {
    use Direction::*;
    let (width, height) = (board.width() & !1, board.height() & !1);
    let is_in_the_even_part =
        |cell: Cell| board.contains(cell) && cell.x < width && cell.y < height;
    let mut links = Vec::new();
    for from in board.cells().filter(|&cell| is_in_the_even_part(cell)) {
        let ways = [[Left, Right][from.y as usize % 2], [Down, Up][from.x as usize % 2]];
        for (way, other_way) in [(ways[0], ways[1]), (ways[1], ways[0])] {
            let (to, aside) = (from.beside(way), from.beside(other_way));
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
