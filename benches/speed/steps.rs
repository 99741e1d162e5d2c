//! What a step costs.

use std::time::Instant;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::{IntoScheduleConfigs, Schedule, World};
use blocksnake::internals::{Settings, grid_to_sprites};
use blocksnake::rules::{
    self, Board, Cell, Direction, Mode, Options, Simulation, SnakeState, Snapshot, Status,
};

use crate::{headless, medians, report};

const STEPS: usize = 5000;
/// The baseline's length. It stays as it is, however many systems the rules have.
const EMPTY_SYSTEMS: usize = 18;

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

/// The same, in the whole game's `World`, with the sprites brought up to date after each.
fn drawn_step_time(length: usize) -> impl FnMut() -> f64 {
    let (start, presses) = on_tour(length, STEPS + 1);
    let data = tempfile::tempdir().unwrap();
    let mut app = headless::app_in(data.path());
    app.world_mut().resource_mut::<Settings>().game.set_board(Some(start.options.board));
    app.update();
    move || {
        let world = app.world_mut();
        start.restore(world);
        world.run_system_cached(grid_to_sprites).unwrap();
        let began = Instant::now();
        for &turn in &presses[..STEPS] {
            rules::press(world, 0, turn);
            rules::step(world);
            world.run_system_cached(grid_to_sprites).unwrap();
        }
        let time = began.elapsed();
        assert_eq!(Snapshot::of(world).step, STEPS as u64);
        world.clear_trackers();
        time.as_nanos() as f64 / STEPS as f64
    }
}

/// Nanoseconds a step for so many snakes, each of which goes round a square of its own.
fn crowd_step_time(snakes: i32) -> impl FnMut() -> f64 {
    const ROUND: [Direction; 4] =
        [Direction::Down, Direction::Left, Direction::Up, Direction::Right];
    let mut options = Options::new(Mode::Arcade, 1);
    options.board = Board::new(256, 256).unwrap();
    let mut start = Snapshot::new(options);
    let snake = |seat: i32| {
        let head = Cell::new(1 + 8 * (seat % 8), 8 * (seat / 8));
        SnakeState::new(vec![head, head.beside(Direction::Left)], Direction::Right)
    };
    start.snakes = (0..snakes).map(snake).collect();
    start.food = vec![Cell::new(255, 255)];
    let mut game = Simulation::resume(&start);
    move || {
        game.restore(&start);
        let began = Instant::now();
        for &turn in ROUND.iter().cycle().take(STEPS) {
            for seat in 0..snakes as usize {
                game.press(seat, turn);
            }
            game.step();
        }
        let time = began.elapsed();
        assert_eq!((game.game().status, game.game().step), (Status::Playing, STEPS as u64));
        time.as_nanos() as f64 / STEPS as f64
    }
}

/// Nanoseconds for a chain of empty systems.
fn empty_step_time() -> impl FnMut() -> f64 {
    let systems = (0..EMPTY_SYSTEMS).map(|_| (|| ()).into_configs());
    let (mut world, mut schedule) = (World::new(), Schedule::default());
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(systems.reduce(|before, next| (before, next).chain()).unwrap());
    let label = schedule.label();
    world.add_schedule(schedule);
    move || {
        let began = Instant::now();
        (0..STEPS).for_each(|_| world.run_schedule(label));
        began.elapsed().as_nanos() as f64 / STEPS as f64
    }
}

pub fn all() {
    let rates = medians(41, step_time(3), empty_step_time()).map(|time| 1e3 / time);
    report("Steps, and chains of 18 empty systems", rates, "million a second", "at least 0.36");
    let [crowd, four] = medians(21, crowd_step_time(64), crowd_step_time(4));
    report("A step of 64 snakes, and 16 steps of four", [crowd, 16.0 * four], "ns", "at most 1.2");
    let times = medians(41, step_time(60_000), step_time(3));
    report("A step at length 60,000 and at 3", times, "ns", "at most 1.2");
    let times = medians(21, drawn_step_time(60_000), drawn_step_time(3));
    report("The same with grid-to-sprite", times, "ns", "at most 1.2");
    last_food();
}

fn last_food() {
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
