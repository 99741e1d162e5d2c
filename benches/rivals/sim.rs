//! `sim --games` as a learning program uses it: a line out, a line in, through real pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::report::report;

const STEPS: usize = 50_000;
const ROUNDS: usize = 7;

/// `press` gives the line for a game's nth step.
fn steps_a_second(press: fn(usize) -> &'static str) -> f64 {
    let mut sim = Command::new(env!("CARGO_BIN_EXE_blocksnake"));
    sim.args(["sim", "--seed", "1", "--board", "15x15", "--games", "1000000"]);
    let mut sim = sim.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut input = sim.stdin.take().unwrap();
    let mut states = BufReader::new(sim.stdout.take().unwrap()).lines().map(Result::unwrap);
    states.next();
    let began = Instant::now();
    let mut step = 0;
    for _ in 0..STEPS {
        input.write_all(press(step).as_bytes()).unwrap();
        step += 1;
        if !states.next().unwrap().contains(r#""status":"playing""#) {
            states.next();
            step = 0;
        }
    }
    let rate = STEPS as f64 / began.elapsed().as_secs_f64();
    drop(input);
    sim.wait().unwrap();
    rate
}

pub fn many_games() {
    let into_the_wall_in_ten = |_| "R\n";
    let round_a_square = |step| ["D\n", "L\n", "U\n", "R\n"][step % 4];
    let mut rates = [Vec::new(), Vec::new()];
    for _ in 0..ROUNDS {
        rates[0].push(steps_a_second(into_the_wall_in_ten));
        rates[1].push(steps_a_second(round_a_square));
    }
    let medians = rates.map(|mut rates| {
        rates.sort_by(f64::total_cmp);
        rates[ROUNDS / 2]
    });
    report(
        "Steps a second in games of ten steps, and in one long game",
        medians,
        "",
        "at least 0.5",
    );
}
