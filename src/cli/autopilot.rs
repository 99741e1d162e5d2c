//! `blocksnake autopilot`: many games on every core, summed up in a line of JSON.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::{Failure, cores};
use crate::autopilot::Autopilot;
use crate::driver::Driver;
use crate::rules::{Options, Simulation, Status};

pub(super) const MOST_GAMES: u32 = 1_000_000;

struct Played {
    is_won: bool,
    steps: u64,
    time: Duration,
}

#[derive(Serialize)]
struct Summary {
    games: u32,
    won: usize,
    mean_steps: f64,
    sd_steps: f64,
    us_per_move: f64,
}

pub(super) fn run(first: Options, games: u32) -> Result<ExitCode, Failure> {
    let played = cores::play_all(games, |number, _| {
        Some(play(&first, first.seed.wrapping_add(number.into())))
    });
    let summary = serde_json::to_string(&sum_up(played));
    writeln!(io::stdout(), "{}", summary.map_err(io::Error::from)?)?;
    Ok(ExitCode::SUCCESS)
}

fn play(options: &Options, seed: u64) -> Played {
    let mut options = options.clone();
    options.seed = seed;
    let mut driver = Driver::solo(Autopilot::new(0).into(), &options);
    let mut game = Simulation::new(options);
    let began = Instant::now();
    while !driver.is_over(game.world()) && !driver.is_stuck(game.world()) {
        driver.step(game.world_for_a_step(), None);
    }
    let game = game.game();
    Played { is_won: game.status == Status::Won, steps: game.step, time: began.elapsed() }
}

fn sum_up(played: Vec<Played>) -> Summary {
    let count = played.len() as f64;
    let steps = played.iter().map(|game| game.steps as f64);
    let mean = steps.clone().sum::<f64>() / count;
    let variance = steps.map(|steps| (steps - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
    let time: Duration = played.iter().map(|game| game.time).sum();
    let rounded = |figure: f64| (figure * 100.0).round() / 100.0;
    Summary {
        games: played.len() as u32,
        won: played.iter().filter(|game| game.is_won).count(),
        mean_steps: rounded(mean),
        sd_steps: rounded(variance.sqrt()),
        us_per_move: rounded(time.as_secs_f64() * 1e6 / (mean * count)),
    }
}
