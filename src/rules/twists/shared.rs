//! What several twists need to know of the board.

use bevy::prelude::*;

use crate::rules::{Aim, Cell, Food, FoodKind, Game, Grid, Occupant, Snake};

/// Nothing harmful appears this many cells ahead of a head.
const SPARED_AHEAD: usize = 4;
/// Nor this many to either side of it.
const SPARED_ASIDE: usize = 2;

/// A run condition: whether the game is about to begin, or any snake has just eaten anything.
pub fn at_the_start_and_each_meal(game: Res<Game>, aims: Query<&Aim>) -> bool {
    game.step == 0 || aims.iter().any(|aim| aim.meal().is_some())
}

/// How many multiples of `every` the foods of all the snakes together have just passed.
pub fn multiples_passed(every: u32, snakes: &Query<&Snake>, aims: &Query<&Aim>) -> u32 {
    let just_now = aims.iter().filter(|aim| aim.is_fed()).count() as u32;
    let total: u32 = snakes.iter().map(|snake| snake.foods).sum();
    total / every - (total - just_now) / every
}

/// The cells where something harmful would give no time to react.
pub fn just_ahead(snakes: &Query<&Snake>, grid: &Grid) -> Vec<Cell> {
    let terrain = grid.terrain();
    let mut cells = Vec::new();
    for snake in snakes.iter().filter(|snake| snake.is_playing()) {
        cells.push(snake.head());
        for (quarters, reach) in [(0, SPARED_AHEAD), (1, SPARED_ASIDE), (3, SPARED_ASIDE)] {
            let mut cell = snake.head();
            for _ in 0..reach {
                cell = terrain.next(cell, snake.heading.turned(quarters));
                if terrain.is_wall(cell) {
                    break;
                }
                cells.push(cell);
            }
        }
    }
    cells
}

/// Whether `cell` is clear and has open floor all round it, so that what is put there shuts nothing off.
pub fn is_roomy(game: &Game, grid: &Grid, cell: Cell) -> bool {
    grid.is_clear(cell)
        && !grid.marks.contains(&cell)
        && !game.options.is_an_exit(cell)
        && cell.around(1).all(|near| grid.terrain().is_open(near))
}

/// The foods that can move, in row order. One that a head has just arrived on cannot.
pub fn loose_foods(foods: &Query<&Food>, grid: &Grid) -> Vec<Food> {
    let is_loose = |food: &&Food| {
        matches!(food.kind, FoodKind::Plain | FoodKind::Roaming(_) | FoodKind::Remains)
            && matches!(grid.get(food.cell), Some(Occupant::Food(_)))
    };
    let mut loose: Vec<_> = foods.iter().filter(is_loose).copied().collect();
    loose.sort_by_key(|food| food.cell.row_order());
    loose
}
