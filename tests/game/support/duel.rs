//! Rivals against each other. The benchmarks use this too.

use blocksnake::rules::{Mode, Options, Simulation, Status};
use blocksnake::{Autopilot, Strength};

/// Plays each seed twice, with the seats swapped, and counts the wins of each strength.
pub fn duels(board: &str, pair: [Strength; 2], seeds: std::ops::Range<u64>) -> [u32; 2] {
    let mut wins = [0, 0];
    for (seed, swap) in seeds.flat_map(|seed| [(seed, 0), (seed, 1)]) {
        let mut options = Options::new(Mode::Arcade, seed);
        (options.board, options.snakes) = (board.parse().unwrap(), 2);
        let mut game = Simulation::new(options);
        let mut pilots = [0, 1].map(|id| Autopilot::rival(id, pair[id ^ swap]));
        while game.game().status == Status::Playing {
            for (id, pilot) in pilots.iter_mut().enumerate() {
                pilot.choose(game.world()).into_iter().for_each(|turn| game.press(id, turn));
            }
            game.step();
            assert!(game.game().step < 20_000, "a round with no end:\n{}", game.snapshot());
        }
        let winner = game.snapshot().snakes.iter().position(|snake| snake.status == Status::Won);
        winner.into_iter().for_each(|id| wins[id ^ swap] += 1);
    }
    wins
}
