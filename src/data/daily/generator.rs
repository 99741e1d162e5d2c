//! Draws a day's maze. A released day never changes, so neither may any table or draw here.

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
/// From Monday: how many gentle twists, and how many harsh ones.
const TWISTS: [[usize; 2]; 7] = [[1, 0], [2, 0], [0, 1], [1, 1], [1, 1], [0, 2], [1, 2]];

struct Dice(Xoshiro256PlusPlus);

impl Dice {
    fn below(&mut self, n: usize) -> usize {
        (self.0.next_u64() % n as u64) as usize
    }
}

/// `day` is 0 on a Monday.
pub(super) fn maze(seed: u64, day: usize) -> Maze {
    let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
    let mut maze = Maze { starts: vec![(Cell::new(3, 1), Direction::Right)], ..Maze::open(BOARD) };
    let is_mirrored = dice.below(2) == 0;
    for _ in 0..(2 + day / 2) * if is_mirrored { 1 } else { 2 } {
        let piece = PIECES[dice.below(PIECES.len())];
        place(&mut maze, &mut dice, piece, Tile::Wall, is_mirrored);
    }
    if dice.below(3) == 0 {
        place(&mut maze, &mut dice, &["#"], Tile::Portal(1), false);
    }
    maze.wrap = dice.below(4) == 0;
    for (count, mut pool) in TWISTS[day].into_iter().zip([GENTLE.to_vec(), HARSH.to_vec()]) {
        for _ in 0..count {
            maze.twists = maze.twists.toggled(pool.remove(dice.below(pool.len())));
        }
    }
    let goal = 10 + 2 * day as u32 + dice.below(3) as u32;
    maze.goal = Some(if maze.twists.has(Twist::Crates) { goal / 3 } else { goal });
    match day {
        2 | 5 => maze.tiles[BOARD.index(opposite(maze.starts[0].0))] = Tile::Thing(Thing::Exit),
        4 => (maze.goal, maze.survive) = (None, Some(400 + 50 * dice.below(3) as u64)),
        _ => {}
    }
    maze
}

fn opposite(Cell { x, y }: Cell) -> Cell {
    Cell::new(BOARD.width() - 1 - x, BOARD.height() - 1 - y)
}

/// Puts `piece` and its images somewhere that they fit, if a few tries find such a place.
fn place(maze: &mut Maze, dice: &mut Dice, piece: &[&str], tile: Tile, is_mirrored: bool) {
    for _ in 0..40 {
        let corner = BOARD.cell(dice.below(BOARD.area()));
        let rows = (corner.y..).zip(piece);
        let cells = rows.flat_map(|(y, row)| {
            (corner.x..)
                .zip(row.chars())
                .filter(|it| it.1 == '#')
                .map(move |(x, _)| Cell::new(x, y))
        });
        let own: Vec<_> = cells.collect();
        let images = own.iter().flat_map(|&cell| {
            let far = opposite(cell);
            [far, Cell::new(far.x, cell.y), Cell::new(cell.x, far.y)]
                .into_iter()
                .take(if is_mirrored { 3 } else { 1 })
        });
        let images: Vec<_> = images.collect();
        let is_open = |cell| maze.tile(cell) == Some(Tile::Floor) && !images.contains(&cell);
        let has_room = |cell: &Cell| cell.around(LANE).all(is_open);
        let is_apart =
            |cell: &Cell| cell.around(LANE).all(|near| maze.tile(near) == Some(Tile::Floor));
        if own.iter().all(has_room) && images.iter().all(is_apart) {
            return own
                .iter()
                .chain(&images)
                .for_each(|&cell| maze.tiles[BOARD.index(cell)] = tile);
        }
    }
}
