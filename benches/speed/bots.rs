//! How long the computer thinks, and how long seeking takes.

use std::time::Instant;

use blocksnake::internals::Viewer;
use blocksnake::rules::{Mode, Options, Simulation, Status};
use blocksnake::{Autopilot, Recorder, Strength};

use crate::{quantile, report};

const FRAME_MS: f64 = 1000.0 / 60.0;

pub fn all() {
    for board in ["28x18", "256x256"] {
        three_rivals(board, Strength::Hard);
        three_rivals(board, Strength::Expert);
    }
    for board in ["30x30", "100x20", "256x256"] {
        let mut options = Options::new(Mode::Arcade, 1);
        options.board = board.parse().unwrap();
        let (mut game, mut pilot) = (Simulation::new(options), Autopilot::new(0));
        let mut recorder = Recorder::new(game.world());
        let mut times = Vec::new();
        while game.game().status == Status::Playing && times.len() < 50_000 {
            let began = Instant::now();
            let turn = pilot.choose(game.world()).unwrap();
            times.push(began.elapsed().as_secs_f64() * 1e3);
            game.press(0, turn);
            game.step();
            recorder.listen(game.world());
        }
        let what = format!("The autopilot's slowest move on {board}, and a frame");
        report(&what, [quantile(times, 1.0), FRAME_MS], "ms", "under 1");
        if board == "100x20" {
            seek(recorder);
        }
    }
}

fn three_rivals(board: &str, strength: Strength) {
    let mut options = Options::new(Mode::Arcade, 1);
    (options.board, options.snakes) = (board.parse().unwrap(), 3);
    let (mut game, mut pilots) =
        (Simulation::new(options), [0, 1, 2].map(|id| Autopilot::rival(id, strength)));
    let mut times = Vec::new();
    while game.game().status == Status::Playing && times.len() < 1000 {
        let began = Instant::now();
        for (id, pilot) in pilots.iter_mut().enumerate() {
            pilot.choose(game.world()).into_iter().for_each(|turn| game.press(id, turn));
        }
        times.push(began.elapsed().as_secs_f64() * 1e3);
        game.step();
    }
    let what = format!("The slowest step of three {strength} rivals on {board}, and a frame");
    report(&what, [quantile(times, 1.0), FRAME_MS], "ms", "under 1");
}

/// The worst case is the first seek, straight to the end, before the scout has been there.
fn seek(recorder: Recorder) {
    let (steps, began) = (recorder.replay().result.steps, Instant::now());
    let mut viewer = Viewer::new(recorder.replay().clone(), Default::default());
    while viewer.scout().is_none() {}
    assert_eq!(viewer.seek(steps).step, 50_000);
    let first = began.elapsed().as_secs_f64() * 1e3;
    report("Opening a 50,000-step replay at its end", [first, 100.0], "ms", "under 1");
    let times = (0..steps).step_by(499).map(|step| {
        let began = Instant::now();
        assert_eq!(viewer.seek(step).step, step);
        began.elapsed().as_secs_f64() * 1e3
    });
    report("The slowest seek in it", [quantile(times.collect(), 1.0), 100.0], "ms", "under 1");
}
