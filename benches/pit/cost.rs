//! A larger world and a longer day must cost no more.

use std::time::Instant;

use blocksnake::internals::{Driver, Dweller};
use blocksnake::rules::{Options, Simulation};

use crate::median;
use crate::report::report;

struct Pit {
    game: Simulation,
    driver: Driver,
}

impl Pit {
    fn new(board: &str, snakes: u8) -> Self {
        let mut options = Options::pit(1);
        options.board = board.parse().unwrap();
        options.snakes = snakes;
        let driver = Driver::pit(Dweller::new(0, 1).into(), &options, 1);
        Self { game: Simulation::new(options), driver }
    }

    /// Makes so many steps. Returns the microseconds of each that the bots took, and those in all.
    fn run(&mut self, steps: u32) -> [f64; 2] {
        let began = Instant::now();
        let mut choosing = 0.0;
        for _ in 0..steps {
            let before = Instant::now();
            self.driver.plan(self.game.world());
            choosing += before.elapsed().as_secs_f64();
            self.driver.step(self.game.world_for_a_step(), None);
        }
        [choosing, began.elapsed().as_secs_f64()].map(|seconds| seconds * 1e6 / f64::from(steps))
    }
}

/// No board is ten times the usual one, so the smallest that holds 64 snakes is compared too.
pub fn bots() {
    for (small, times) in [("120x100", "5.5"), ("80x80", "10")] {
        let mut pits = ["256x256", small].map(|board| Pit::new(board, 64));
        let mut samples = [Vec::new(), Vec::new()];
        for _ in 0..41 {
            for (pit, samples) in pits.iter_mut().zip(&mut samples) {
                samples.push(pit.run(100)[0]);
            }
        }
        let what = format!(
            "64 bots' choices for a step, on 256x256 and on {small}, {times} times smaller"
        );
        report(&what, samples.map(median), "µs", "at most 1.2, and about 2,000 µs");
    }
}

pub fn hours() {
    let mut old = Pit::new("120x100", 40);
    old.run(10_000);
    let early = resident_kilobytes();
    old.run(990_000);
    report(
        "Memory after 1,000,000 steps and after 10,000",
        [resident_kilobytes(), early],
        "KB",
        "at most 1.1",
    );

    let mut young = Pit::new("120x100", 40);
    young.run(10_000);
    let (late, early): (Vec<_>, Vec<_>) =
        (0..41).map(|_| (old.run(100)[1], young.run(100)[1])).unzip();
    report(
        "A step after 1,000,000 steps and after 10,000",
        [late, early].map(median),
        "µs",
        "at most 1.1",
    );
}

fn resident_kilobytes() -> f64 {
    let status = std::fs::read_to_string("/proc/self/status").expect("this needs Linux");
    let line = status.lines().find_map(|line| line.strip_prefix("RssAnon:")).unwrap();
    line.trim_end_matches("kB").trim().parse().unwrap()
}
