//! A frame of the Pit in a large world, against a small one with as many heads in view. Nothing is rendered,
//! but the bots, the step, the sprites and the page are all there.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;
use blocksnake::Recorder;
use blocksnake::internals::{Driver, Dweller, Incoming, Layout, Screen};
use blocksnake::rules::{Options, Snake, Snapshot};

use crate::{headless, medians, report};

const FRAME: Duration = Duration::from_micros(16_667);
const FRAMES: u32 = 900;

pub fn all() {
    let mut heads = [Vec::new(), Vec::new()];
    let [large, small] = &mut heads;
    let times = medians(7, || frame(64, "150x128", large), || frame(8, "44x36", small));
    report("A frame with 64 snakes, and with 8", times, "µs", "at most 1.5");
    let heads = heads.map(|counts| counts.iter().sum::<usize>() as f64 / counts.len() as f64);
    report("  Heads in view", heads, "", "about 1");
}

/// The mean, in microseconds, over the first seconds of a life. It adds the `heads` in view in each.
fn frame(snakes: u8, board: &str, heads: &mut Vec<usize>) -> f64 {
    let data = tempfile::tempdir().unwrap();
    let mut app = headless::app_in(data.path());
    app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    app.world_mut().write_message(Incoming::Pit);
    while Screen::of(app.world()) != Screen::Play {
        app.update();
    }
    let seed = heads.len() as u64;
    let mut options = Options::pit(seed);
    options.snakes = snakes;
    options.board = board.parse().unwrap();
    let world = app.world_mut();
    Snapshot::new(options.clone()).restore(world);
    world.insert_resource(Recorder::new(world));
    world.insert_resource(Driver::pit(Dweller::flawless(0, seed).into(), &options, seed));
    // The pause before a life begins is not measured.
    for _ in 0..120 {
        app.update();
    }

    let mut time = Duration::ZERO;
    let mut frames = 0;
    while frames < FRAMES && Screen::of(app.world()) == Screen::Play {
        let began = Instant::now();
        app.update();
        time += began.elapsed();
        frames += 1;
        let world = app.world_mut();
        let mut snakes = world.query::<&Snake>();
        let layout = world.resource::<Layout>();
        let living = snakes.iter(world).filter(|snake| snake.is_playing());
        heads.push(living.filter(|snake| layout.shows(snake.head())).count());
    }
    time.as_secs_f64() * 1e6 / f64::from(frames)
}
