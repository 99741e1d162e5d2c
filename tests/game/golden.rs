//! What a seed gives, for ever. If this fails, the change is wrong, and not the file.

use blocksnake::rules::Simulation;

use crate::support::{options, play_the_tour};

/// A line is the mode, board, seed, steps to the win along the tour, and every food. It was computed
/// from the rules by a separate program.
const GAMES: &str = include_str!("../files/golden-games.txt");

#[test]
fn a_seed_gives_the_same_game_food_for_food() {
    assert_eq!(GAMES.lines().count(), 5);
    for line in GAMES.lines() {
        let words: Vec<_> = line.split(' ').collect();
        let options = options(words[0].parse().unwrap(), words[1], words[2].parse().unwrap());
        let mut game = Simulation::new(options);
        let foods: Vec<_> =
            play_the_tour(&mut game).iter().map(|(x, y)| format!("{x},{y}")).collect();
        assert_eq!(foods, words[4..]);
        assert_eq!(game.game().step.to_string(), words[3]);
    }
}
