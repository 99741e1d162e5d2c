use std::collections::HashMap;

use blocksnake::rules::{Mode, Simulation, Snapshot};

use crate::support::{drawn, options};

/// Pearson's chi-squared for where the first food falls, over 40 seeds for each free cell.
fn unevenness(picture: &str, free: usize) -> f64 {
    let snakes = drawn(picture).snakes;
    let mut game = Simulation::new(options(Mode::Arcade, "8x8", 0));
    let mut counts = HashMap::new();
    for seed in 0..40 * free as u64 {
        let mut start = Snapshot::new(options(Mode::Arcade, "8x8", seed));
        start.snakes = snakes.clone();
        game.restore(&start);
        let food = game.snapshot().food[0];
        assert!(!snakes[0].body.contains(&food));
        *counts.entry(food).or_insert(0.0) += 1.0;
    }
    assert_eq!(counts.len(), free);
    counts.values().map(|count: &f64| (count - 40.0).powi(2) / 40.0).sum()
}

// The limits are what a fair choice stays under 999 times in 1,000.

#[test]
fn food_is_uniform_on_an_empty_board() {
    assert!(unevenness(">R", 62) < 100.9);
}

#[test]
fn food_is_uniform_when_the_draws_often_all_miss() {
    assert!(
        unevenness("v<<<<<<. v>>>>>^. v^<<<<<< v>>>>>>^ v^<<<<<< v>>>>>>^ v^<<<<<< >>>>>>R.", 3)
            < 13.8
    );
}
