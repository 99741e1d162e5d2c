//! The ground that snakes move over, apart from whatever stands on it.

use super::{Board, Cell, Direction, Maze, ObstacleKind, Options, Revision, Thing, Tile};

const MOST_PORTALS: usize = 20;

/// What a cell is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Open,
    /// Floor that a snake could enter and never leave.
    DeadEnd,
    /// Floor behind stones that none of the maze's mines can clear. Nothing appears on it.
    BehindStones,
    /// Floor that no snake can reach.
    Sealed,
    Wall,
    Portal {
        digit: u8,
        other: Option<Cell>,
    },
}

impl Ground {
    /// Whether it counts towards a full board.
    pub fn is_floor(self) -> bool {
        matches!(self, Self::Open | Self::DeadEnd | Self::BehindStones)
    }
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
    pub(crate) fn new(options: &Options, revision: Revision) -> Self {
        let Some(maze) = &options.maze else {
            let ground = vec![Ground::Open; options.board.area()];
            return Self { board: options.board, wraps: options.wrap, ground, raised: Vec::new() };
        };
        let starts = super::starts::heads(options);
        let mut terrain = Self::of_maze(maze, options.wrap, &starts);
        if revision > Revision::FIRST && maze.count(Thing::Stone) > 0 {
            let is_reached = terrain.reached_past_stones(maze, &starts);
            for (index, ground) in terrain.ground.iter_mut().enumerate() {
                let is_a_stone = maze.tiles[index] == Tile::Thing(Thing::Stone);
                if ground.is_floor() && !is_reached[index] && !is_a_stone {
                    *ground = Ground::BehindStones;
                }
            }
        }
        terrain
    }

    /// The ground of `maze`, as if its stones were not there.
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

    /// For each cell, whether a snake can get there. A stone stops it, unless it can set off one of
    /// the maze's mines that clears that stone.
    pub(super) fn reached_past_stones(
        &self,
        maze: &Maze,
        starts: &[(Cell, Direction)],
    ) -> Vec<bool> {
        let board = self.board;
        let mut tiles = maze.tiles.clone();
        let mut is_reached = vec![false; board.area()];
        let mut is_met = vec![false; board.area()];
        let mut waiting: Vec<_> = starts.iter().map(|(cell, _)| *cell).collect();
        while let Some(cell) = waiting.pop() {
            if self.is_wall(cell) || is_reached[board.index(cell)] {
                continue;
            }
            is_met[board.index(cell)] = true;
            if tiles[board.index(cell)] == Tile::Thing(Thing::Stone) {
                continue;
            }
            is_reached[board.index(cell)] = true;
            waiting.extend(self.neighbours(cell));
            let cleared = set_off_mines(cell, board, &mut tiles);
            waiting.extend(cleared.into_iter().filter(|&stone| is_met[board.index(stone)]));
        }
        is_reached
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
            let neighbours = self.neighbours(cell);
            if is_open(&cell) && neighbours.into_iter().filter(is_open).count() <= 1 {
                suspects.extend(neighbours.into_iter().find(is_open));
                self.ground[self.board.index(cell)] = Ground::DeadEnd;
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

    /// Whether `cell` is floor that a snake can enter and leave again.
    pub fn is_open(&self, cell: Cell) -> bool {
        self.ground(cell) == Ground::Open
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

/// Takes from `tiles` the mines that a head on `head` lights, those that they light in turn, and the
/// stones in their blasts. Returns where those stones were.
fn set_off_mines(head: Cell, board: Board, tiles: &mut [Tile]) -> Vec<Cell> {
    let mut stones = Vec::new();
    let mut touched: Vec<_> = head.around(1).map(|cell| (cell, false)).collect();
    while let Some((cell, is_blasted)) = touched.pop() {
        if !board.contains(cell) {
            continue;
        }
        let tile = &mut tiles[board.index(cell)];
        match *tile {
            Tile::Thing(Thing::Mine) => {
                touched.extend(cell.around(ObstacleKind::BLAST_REACH).map(|near| (near, true)))
            }
            Tile::Thing(Thing::Stone) if is_blasted => stones.push(cell),
            _ => continue,
        }
        *tile = Tile::Floor;
    }
    stones
}
