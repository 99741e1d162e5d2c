//! The ground that snakes move over, apart from whatever stands on it.

use super::{Board, Cell, Direction, Maze, Options, Tile};

const MOST_PORTALS: usize = 20;

/// What a cell is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Open,
    /// Floor that a snake could enter and never leave.
    DeadEnd,
    /// Floor that no snake can reach.
    Sealed,
    Wall,
    Portal {
        digit: u8,
        other: Option<Cell>,
    },
}

/// What does not move in a game: the board, its walls and its portals.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Terrain {
    board: Board,
    wraps: bool,
    ground: Vec<Ground>,
    /// The walls that have appeared since the start.
    pub(super) raised: Vec<Cell>,
}

impl Terrain {
    pub(crate) fn new(options: &Options) -> Self {
        match &options.maze {
            Some(maze) => Self::of_maze(maze, options.wrap, &super::starts::heads(options)),
            None => {
                let (board, ground) = (options.board, vec![Ground::Open; options.board.area()]);
                Self { board, wraps: options.wrap, ground, raised: Vec::new() }
            }
        }
    }

    pub(crate) fn of_maze(maze: &Maze, wraps: bool, starts: &[(Cell, Direction)]) -> Self {
        let portals: Vec<_> = (0..10).map(|digit| maze.portals(digit)).collect();
        let ground = maze.board.cells().zip(&maze.tiles).map(|(cell, tile)| match *tile {
            Tile::Floor | Tile::Thing(_) => Ground::Sealed,
            Tile::Wall => Ground::Wall,
            Tile::Portal(digit) => match portals[usize::from(digit)][..] {
                [a, b] => Ground::Portal { digit, other: Some(if a == cell { b } else { a }) },
                _ => Ground::Portal { digit, other: None },
            },
        });
        let mut terrain =
            Self { board: maze.board, wraps, ground: ground.collect(), raised: Vec::new() };
        terrain.open_up(starts.iter().map(|(cell, _)| *cell).collect());
        terrain.mark_dead_ends();
        terrain
    }

    fn open_up(&mut self, mut reached: Vec<Cell>) {
        while let Some(cell) = reached.pop() {
            if self.ground(cell) == Ground::Sealed {
                self.ground[self.board.index(cell)] = Ground::Open;
                reached.extend(self.neighbours(cell));
            }
        }
    }

    /// A cell with one way out is a dead end, and so, in turn, is the passage to it.
    fn mark_dead_ends(&mut self) {
        let mut suspects: Vec<_> = self.board.cells().collect();
        while let Some(cell) = suspects.pop() {
            let is_open = |cell: &Cell| self.ground(*cell) == Ground::Open;
            let mut ways_out = self.neighbours(cell).into_iter().filter(is_open);
            if is_open(&cell)
                && let (only, None) = (ways_out.next(), ways_out.next())
            {
                self.ground[self.board.index(cell)] = Ground::DeadEnd;
                suspects.extend(only);
            }
        }
    }

    /// The size of the playable area.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The cell that a head on `cell` enters next, which may be a wall. Rules and bots all ask here.
    pub fn next(&self, mut cell: Cell, heading: Direction) -> Cell {
        // A run of portals from a floor cell passes each at most once.
        for _ in 0..=MOST_PORTALS {
            cell = cell.beside(heading);
            if self.wraps {
                cell.x = cell.x.rem_euclid(self.board.width());
                cell.y = cell.y.rem_euclid(self.board.height());
            }
            match self.ground(cell) {
                Ground::Portal { other: Some(other), .. } => cell = other,
                _ => break,
            }
        }
        cell
    }

    /// Whether entering `cell` is fatal whatever is on it.
    pub fn is_wall(&self, cell: Cell) -> bool {
        matches!(self.ground(cell), Ground::Wall | Ground::Portal { .. })
    }

    pub(crate) fn ground(&self, cell: Cell) -> Ground {
        if self.board.contains(cell) { self.ground[self.board.index(cell)] } else { Ground::Wall }
    }

    pub(crate) fn faces_a_wall(&self, cell: Cell, heading: Direction) -> bool {
        self.is_wall(self.next(cell, heading))
    }

    fn neighbours(&self, cell: Cell) -> [Cell; 4] {
        std::array::from_fn(|way| self.next(cell, Direction::ALL[way]))
    }

    /// The heading that leads from one cell to the other in one step.
    pub(crate) fn heading_between(&self, from: Cell, to: Cell) -> Option<Direction> {
        let mut headings = Direction::ALL.iter().copied();
        headings.find(|&heading| self.next(from, heading) == to)
    }

    pub(super) fn raise_a_wall(&mut self, cell: Cell) {
        self.ground[self.board.index(cell)] = Ground::Wall;
        self.raised.push(cell);
    }
}
