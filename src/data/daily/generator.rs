//! Generates a day's maze. A released day must never change, so neither may any table here, nor the
//! order of the random draws.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::rules::{Board, Cell, Direction, Maze, Thing, Tile, Twist};

const BOARD: Board = Board::new(26, 16).unwrap();
/// Every piece keeps this many cells from the others and from the border, so nothing is shut off.
const LANE: i32 = 2;
const PIECES: [&[&str]; 8] = [
    &["####"],
    &["#", "#", "#"],
    &["##", "##"],
    &["###", "#..", "#.."],
    &["###", ".#."],
    &["##.", ".##"],
    &[".#.", "###", ".#."],
    &["######"],
];
const GENTLE: [Twist; 5] =
    [Twist::Bonus, Twist::Powers, Twist::Roam, Twist::Poison, Twist::Portals];
const HARSH: [Twist; 5] =
    [Twist::Walls, Twist::Reverse, Twist::Mines, Twist::Statue, Twist::Crates];
/// For each day from Monday: how many gentle twists it has, and how many harsh ones.
const TWIST_COUNTS: [(usize, usize); 7] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 1), (0, 2), (1, 2)];
const WEDNESDAY: usize = 2;
const FRIDAY: usize = 4;
const SATURDAY: usize = 5;
/// How many random places are tried for a piece before it is left out.
const PLACEMENT_TRIES: usize = 40;

struct DailyRng(Xoshiro256PlusPlus);

impl DailyRng {
    fn below(&mut self, n: usize) -> usize {
        (self.0.next_u64() % n as u64) as usize
    }

    fn one_in(&mut self, n: usize) -> bool {
        self.below(n) == 0
    }
}

/// `day` is 0 on a Monday.
pub(super) fn maze(seed: u64, day: usize) -> Maze {
    let mut rng = DailyRng(Xoshiro256PlusPlus::seed_from_u64(seed));
    let start = Cell::new(3, 1);
    let mut maze = Maze { starts: vec![(start, Direction::Right)], ..Maze::open(BOARD) };

    // A mirrored piece appears four times instead of twice, so half as many are needed.
    let is_mirrored = rng.one_in(2);
    let mirrored_pieces = 2 + day / 2;
    let pieces = if is_mirrored { mirrored_pieces } else { 2 * mirrored_pieces };
    for _ in 0..pieces {
        let piece = PIECES[rng.below(PIECES.len())];
        place(&mut maze, &mut rng, piece, Tile::Wall, is_mirrored);
    }
    if rng.one_in(3) {
        place(&mut maze, &mut rng, &["#"], Tile::Portal(1), false);
    }

    maze.wrap = rng.one_in(4);
    let (gentle, harsh) = TWIST_COUNTS[day];
    add_twists(&mut maze, &mut rng, &GENTLE, gentle);
    add_twists(&mut maze, &mut rng, &HARSH, harsh);

    let goal = 10 + 2 * day as u32 + rng.below(3) as u32;
    maze.goal = Some(if maze.twists.has(Twist::Crates) { goal / 3 } else { goal });
    match day {
        WEDNESDAY | SATURDAY => maze.tiles[BOARD.index(opposite(start))] = Tile::Thing(Thing::Exit),
        FRIDAY => {
            maze.goal = None;
            maze.survive = Some(400 + 50 * rng.below(3) as u64);
        }
        _ => {}
    }
    maze
}

/// Turns on `count` different twists from `pool`.
fn add_twists(maze: &mut Maze, rng: &mut DailyRng, pool: &[Twist], count: usize) {
    let mut remaining = pool.to_vec();
    for _ in 0..count {
        let twist = remaining.remove(rng.below(remaining.len()));
        maze.twists = maze.twists.toggled(twist);
    }
}

/// Puts `piece` and its images somewhere that they fit, if a few tries find such a place.
fn place(maze: &mut Maze, rng: &mut DailyRng, piece: &[&str], tile: Tile, is_mirrored: bool) {
    for _ in 0..PLACEMENT_TRIES {
        let corner = BOARD.cell(rng.below(BOARD.area()));
        let cells = cells_of(piece, corner);
        let images = images_of(&cells, is_mirrored);
        if fits(maze, &cells, &images) {
            for &cell in cells.iter().chain(&images) {
                maze.tiles[BOARD.index(cell)] = tile;
            }
            return;
        }
    }
}

/// The cells that `piece` covers when its top left is at `corner`.
fn cells_of(piece: &[&str], corner: Cell) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (y, row) in (corner.y..).zip(piece) {
        for (x, symbol) in (corner.x..).zip(row.chars()) {
            if symbol == '#' {
                cells.push(Cell::new(x, y));
            }
        }
    }
    cells
}

/// The copies of `cells` that make the maze symmetric: a half turn, and if mirrored, two reflections.
fn images_of(cells: &[Cell], is_mirrored: bool) -> Vec<Cell> {
    let mut images = Vec::new();
    for &cell in cells {
        let far = opposite(cell);
        images.push(far);
        if is_mirrored {
            images.push(Cell::new(far.x, cell.y));
            images.push(Cell::new(cell.x, far.y));
        }
    }
    images
}

/// Whether a piece and its images have a lane of floor around them, and between them.
fn fits(maze: &Maze, cells: &[Cell], images: &[Cell]) -> bool {
    let is_floor = |cell| maze.tile(cell) == Some(Tile::Floor);
    let stays_floor = |cell| is_floor(cell) && !images.contains(&cell);
    cells.iter().all(|cell| cell.around(LANE).all(stays_floor))
        && images.iter().all(|cell| cell.around(LANE).all(is_floor))
}

/// Where `cell` lands after a half turn of the board.
fn opposite(cell: Cell) -> Cell {
    Cell::new(BOARD.width() - 1 - cell.x, BOARD.height() - 1 - cell.y)
}
