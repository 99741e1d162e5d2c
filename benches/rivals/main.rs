//! How the bots do against each other, and how long the expert thinks, and what a new game costs `sim`.
//! `docs/speed.md` gives the method. An argument chooses `duels`, `twists`, `time` or `sim`.

mod alpha_beta;
#[path = "../../tests/game/support/duel.rs"]
mod duel;
#[path = "../report.rs"]
mod report;
mod sim;

use std::time::{Duration, Instant};

use blocksnake::rules::{Mode, Options, Simulation, Status, Twist};
use blocksnake::{Autopilot, Strength};
use duel::{Duellist, duels};
use rayon::prelude::*;
use report::report;

const GROUPS: [(&str, fn()); 4] =
    [("duels", plain), ("twists", twisted), ("time", time), ("sim", sim::many_games)];

const FIRST_SEED: u64 = 1_000_000;
const ALPHA_BETA: Duellist = Duellist::Rule(alpha_beta::choose);
const EXPERT: Duellist = Duellist::Bot(Strength::Expert);
const HARD: Duellist = Duellist::Bot(Strength::Hard);

fn main() {
    let wanted = std::env::args().skip(1).find(|argument| argument != "--bench");
    for (name, measure) in GROUPS {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            measure();
        }
    }
}

fn options(board: &str) -> Options {
    let mut options = Options::new(Mode::Arcade, FIRST_SEED);
    options.board = board.parse().unwrap();
    options.snakes = 2;
    options
}

fn compare(what: &str, options: &Options, pair: [Duellist; 2], games: u64, target: &str) {
    let seeds = (FIRST_SEED..FIRST_SEED + games / 2).into_par_iter();
    let wins: Vec<_> = seeds.map(|seed| duels(options, pair, seed..seed + 1)).collect();
    let [won, lost] = [0, 1].map(|side| f64::from(wins.iter().map(|wins| wins[side]).sum::<u32>()));
    report(&format!("{what}, of {games} games"), [won, won + lost], "decided", target);
}

fn plain() {
    let [easy, medium] = [Strength::Easy, Strength::Medium].map(Duellist::Bot);
    for board in ["11x11", "28x18"] {
        for (what, pair, target) in [
            ("medium beats easy", [medium, easy], "at least 0.75"),
            ("hard beats medium", [HARD, medium], "at least 0.75 on 28x18"),
            ("alpha-beta beats hard", [ALPHA_BETA, HARD], "at least 0.8"),
            ("expert beats hard", [EXPERT, HARD], "at least 0.9"),
            ("expert beats alpha-beta", [EXPERT, ALPHA_BETA], "at least 0.6"),
        ] {
            compare(&format!("On {board} {what}"), &options(board), pair, 400, target);
        }
    }
}

fn twisted() {
    let changes: [(&str, fn(&mut Options)); 2] =
        [("wrap", |options| options.wrap = true), ("nine foods", |options| options.foods = 9)];
    let mut games = Vec::new();
    for (name, change) in changes {
        let mut options = options("16x12");
        change(&mut options);
        games.push((name, options));
    }
    // Remains need a third snake.
    for &twist in Twist::ALL.iter().filter(|&&twist| twist != Twist::Remains) {
        let mut options = options("16x12");
        options.twists = vec![twist].into();
        games.push((twist.word(), options));
    }
    for (name, options) in games {
        compare(
            &format!("With {name} expert beats hard"),
            &options,
            [EXPERT, HARD],
            100,
            "at least 0.5",
        );
    }
}

/// A room's experts are all but one of its snakes. 50 × 40 is its largest board.
fn time() {
    for (board, snakes) in [("28x18", 2), ("28x18", 4), ("50x40", 2), ("50x40", 4)] {
        let mut thinking = Duration::ZERO;
        let mut steps = 0;
        for seed in 0..3 {
            let mut options = options(board);
            options.seed += seed;
            options.snakes = snakes;
            let mut game = Simulation::new(options);
            let strength = |seat| if seat == 0 { Strength::Medium } else { Strength::Expert };
            let mut pilots: Vec<_> =
                (0..snakes.into()).map(|seat| Autopilot::rival(seat, strength(seat))).collect();
            while game.game().status == Status::Playing && game.game().step < 1000 {
                let began = Instant::now();
                for (seat, pilot) in pilots.iter_mut().enumerate() {
                    if let Some(turn) = pilot.choose(game.world()) {
                        game.press(seat, turn);
                    }
                }
                game.step();
                thinking += began.elapsed();
                steps += 1;
            }
        }
        let what = format!("A step with {} experts on {board}, and a room's limit", snakes - 1);
        report(&what, [thinking.as_secs_f64() * 1e3 / f64::from(steps), 1.0], "ms", "at most 1");
    }
}
