//! Where a new game's seed comes from.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::base;
use crate::rules::{Cell, Options, Simulation, Snapshot};

/// How many steps straight ahead a newcomer's first food may be.
const CLOSE_AHEAD: std::ops::RangeInclusive<i32> = 2..=7;
/// Bounds the search for such a seed. A try costs the board's area, and at least 1,000.
const SEARCH_EFFORT: usize = 1_000_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenSeed>().insert_resource(FreshSeed(base::fresh_number()));
}

/// The seed of every game, if the player chose one.
#[derive(Resource, Default)]
pub struct ChosenSeed(pub Option<u64>);

/// The seed of the next game if none was chosen. A test sets it, so that every run plays the same games.
#[derive(Resource)]
pub struct FreshSeed(pub u64);

#[derive(SystemParam)]
pub struct Seeds<'w> {
    chosen: Res<'w, ChosenSeed>,
    fresh: ResMut<'w, FreshSeed>,
}

impl Seeds<'_> {
    pub fn draw(&mut self) -> u64 {
        let fresh = self.fresh.0;
        self.fresh.0 = BuildHasherDefault::<DefaultHasher>::new().hash_one(fresh) % base::NUMBERS;
        self.chosen.0.unwrap_or(fresh)
    }

    /// A seed with which the first food is close ahead, unless the player chose one or crates take its place.
    pub fn draw_a_kind_one(&mut self, options: &Options) -> u64 {
        let mut game = Simulation::new(options.clone());
        let start = game.snapshot();
        let is_possible = self.chosen.0.is_none() && start.marks.is_empty();
        let tries = if is_possible { SEARCH_EFFORT / options.board.area().max(1000) } else { 0 };
        for _ in 0..tries {
            let seed = self.draw();
            game.restore(&Snapshot::new(Options { seed, ..options.clone() }));
            if has_food_close_ahead(&game.snapshot()) {
                return seed;
            }
        }
        self.draw()
    }
}

fn has_food_close_ahead(game: &Snapshot) -> bool {
    let snake = &game.snakes[0];
    let (x, y) = snake.heading.offset();
    let ahead = |steps| Cell::new(snake.body[0].x + steps * x, snake.body[0].y + steps * y);
    let mut foods = game.foods().filter(|food| food.kind.nourishes());
    foods.any(|food| CLOSE_AHEAD.map(ahead).any(|cell| cell == food.cell))
}
