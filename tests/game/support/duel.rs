//! Rivals against each other. The benchmarks use this too.

use blocksnake::internals::{Controller, Driver};
use blocksnake::rules::{Direction, Options, Simulation, Snapshot, Status};
use blocksnake::{Autopilot, Strength};

#[derive(Clone, Copy)]
pub enum Duellist {
    Bot(Strength),
    /// Chooses for the snake in a seat.
    Rule(fn(&Snapshot, usize) -> Option<Direction>),
}

/// Plays a round to its end, which may be a stalemate.
pub fn duel(options: Options, pair: [Duellist; 2]) -> Snapshot {
    let mut game = Simulation::new(options);
    let mut driver = Driver::for_a_round([0, 1].map(|seat| match pair[seat] {
        Duellist::Bot(strength) => Autopilot::rival(seat, strength).into(),
        Duellist::Rule(_) => Controller::Keys,
    }));
    while !driver.is_over(game.world()) {
        // The bots choose first, or they could see a turn that is waiting.
        driver.plan(game.world());
        for (seat, duellist) in pair.into_iter().enumerate() {
            if let Duellist::Rule(choose) = duellist
                && let Some(turn) = choose(&game.snapshot(), seat)
            {
                game.press(seat, turn);
            }
        }
        driver.step(game.world_for_a_step(), None);
    }
    game.snapshot()
}

/// Plays each seed twice, with the seats swapped, and counts the wins of each of the pair.
pub fn duels(options: &Options, pair: [Duellist; 2], seeds: std::ops::Range<u64>) -> [u32; 2] {
    let mut wins = [0, 0];
    for (seed, swap) in seeds.flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut options = options.clone();
        options.seed = seed;
        let end = duel(options, [pair[swap], pair[1 - swap]]);
        if let Some(seat) = end.snakes.iter().position(|snake| snake.status == Status::Won) {
            wins[seat ^ swap] += 1;
        }
    }
    wins
}
