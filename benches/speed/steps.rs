//! What a step costs.

use std::time::Instant;

use blocksnake::rules::{Board, Cell, Direction, Mode, Options, Simulation, Snapshot, Status};

use crate::{medians, report};

const STEPS: usize = 5000;

/// A tour of 256 × 256: down column 0, then winding up the rows.
fn tour() -> Vec<(Cell, Direction)> {
    let mut tour: Vec<_> = (0..256).map(|y| (Cell::new(0, y), Direction::Down)).collect();
    tour[255].1 = Direction::Right;
    for y in (0..256).rev() {
        for n in 1..256 {
            let (x, along) =
                if y % 2 == 1 { (n, Direction::Right) } else { (256 - n, Direction::Left) };
            tour.push((Cell::new(x, y), if n == 255 && y > 0 { Direction::Up } else { along }));
        }
    }
    tour
}

/// A snake on the first cells of the tour, with food so many cells ahead, and the presses from there.
fn on_tour(length: usize, food_ahead: usize) -> (Snapshot, Vec<Direction>) {
    let tour = tour();
    let mut options = Options::new(Mode::Arcade, 1);
    options.board = Board::new(256, 256).unwrap();
    let mut game = Snapshot::new(options);
    game.snakes[0].body = tour[..length].iter().rev().map(|(cell, _)| *cell).collect();
    game.snakes[0].heading = tour[length - 2].1;
    game.food = vec![tour[length - 1 + food_ahead].0];
    (game, tour[length - 1..][..food_ahead].iter().map(|(_, turn)| *turn).collect())
}

/// Measures nanoseconds a step, for a snake that eats nothing.
fn step_time(length: usize) -> impl FnMut() -> f64 {
    let (start, presses) = on_tour(length, STEPS + 1);
    let mut game = Simulation::resume(&start);
    move || {
        game.restore(&start);
        let began = Instant::now();
        for &turn in &presses[..STEPS] {
            game.press(0, turn);
            game.step();
        }
        let time = began.elapsed();
        assert_eq!((game.game().status, game.game().step), (Status::Playing, STEPS as u64));
        time.as_nanos() as f64 / STEPS as f64
    }
}

pub fn long_snake() {
    let times = medians(41, step_time(60_000), step_time(3));
    report("A step at length 60,000 and at 3", times, "ns", "at most 1.2");
}

pub fn last_food() {
    let (start, _) = on_tour(256 * 256 - 2, 1);
    let mut game = Simulation::resume(&start);
    let place = || {
        game.restore(&start);
        let began = Instant::now();
        game.step();
        let time = began.elapsed();
        assert_eq!(game.snapshot().food, [Cell::new(1, 0)]);
        time.as_nanos() as f64
    };
    let times = medians(41, place, step_time(3));
    report("The step that places the last food, and an ordinary one", times, "ns", "at most 200");
}
