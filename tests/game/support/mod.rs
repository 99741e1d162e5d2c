pub mod display;
mod duel;
mod picture;
mod player;
mod program;
pub mod raw;
pub mod scenes;
pub mod windowless;

use std::sync::Arc;

use blocksnake::rules::{Board, Cell, Direction, Mode, Options, Simulation, Snapshot, Status};
use proptest::test_runner::{Config, RngSeed};

pub use duel::{Duellist, duel, duels};
pub use picture::{assert_picture, drawn};
pub use player::Player;
pub use program::{program, run};

pub fn options(mode: Mode, board: &str, seed: u64) -> Options {
    let mut options = Options::new(mode, seed);
    options.board = board.parse().unwrap();
    options
}

pub fn two_snakes(board: &str) -> Options {
    let mut options = options(Mode::Arcade, board, 0);
    options.snakes = 2;
    options
}

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2026), failure_persistence: None, ..Config::default() }
}

/// The game after a step for each letter, which is the first snake's press, or `.` for none.
pub fn after(start: &Snapshot, presses: &str) -> Snapshot {
    let mut game = Simulation::resume(start);
    for letter in presses.chars() {
        Direction::from_letter(letter).into_iter().for_each(|turn| game.press(0, turn));
        game.step();
    }
    game.snapshot()
}

/// A fixed tour of a board of even height: winding up the rows, and back down column 0.
pub fn tour(board: Board, Cell { x, y }: Cell) -> Direction {
    match (x, y % 2) {
        (0, _) if y < board.height() - 1 => Direction::Down,
        (_, 1) if x < board.width() - 1 => Direction::Right,
        (_, 0) if x > 1 || y == 0 => Direction::Left,
        _ => Direction::Up,
    }
}

/// Follows the tour to the end of the game, and returns each food in the order of eating.
pub fn play_the_tour(game: &mut Simulation) -> Vec<(i32, i32)> {
    let Snapshot { mut food, snakes, options, .. } = game.snapshot();
    let (mut head, mut eaten) = (snakes[0].body[0], Vec::new());
    while game.game().status == Status::Playing {
        let turn = tour(options.board, head);
        game.press(0, turn);
        game.step();
        head = game.world().resource::<blocksnake::rules::Grid>().terrain().next(head, turn);
        if food.contains(&head) {
            eaten.push((head.x, head.y));
            food = game.snapshot().food;
        }
    }
    eaten
}

/// The start of a game in the maze with these header lines, and these rows.
pub fn laid_out(header: &str, rows: &str) -> Snapshot {
    let text = format!(
        "{}\n{}",
        header.replace(';', "\n"),
        Vec::from_iter(rows.split_whitespace()).join("\n")
    );
    Snapshot::new(Options::new(Mode::Arcade, 1).in_maze(Arc::new(text.parse().unwrap())))
}
