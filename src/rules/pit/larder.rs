//! The Pit's food. Plain food is topped up to a limit and remains rot, so neither piles up with time.

use bevy::prelude::*;

use crate::rules::{Food, FoodKind, Game, Grid, Occupant, Placer};

/// There is at most one plain food for this many cells.
const CELLS_FOR_A_FOOD: usize = 45;
/// A plain food appears for each snake once in this many steps.
const STEPS_FOR_A_FOOD: u64 = 48;
/// Remains last this many steps on average.
const SHELF_LIFE: usize = 500;

pub(super) fn stock(game: Res<Game>, foods: Query<&Food>, mut placer: Placer) {
    let plain = foods.iter().filter(|food| food.kind == FoodKind::Plain).count();
    let room = (game.options.board.area() / CELLS_FOR_A_FOOD).saturating_sub(plain);
    let due_by = |step: u64| (step * game.snakes.len() as u64 / STEPS_FOR_A_FOOD) as usize;
    let due = if game.step == 0 { room } else { due_by(game.step) - due_by(game.step - 1) };
    for _ in 0..due.min(room) {
        if let Some(cell) = placer.likely_cell_where(Grid::is_clear) {
            placer.put(cell, FoodKind::Plain);
        }
    }
}

/// Each step looks at a few cells by chance, so remains need no age of their own.
pub(super) fn rot(game: Res<Game>, foods: Query<&Food>, mut placer: Placer) {
    for _ in 0..game.options.board.area().div_ceil(SHELF_LIFE) {
        if let Some(cell) = placer.likely_cell_where(|_, _| true)
            && let Some(Occupant::Food(food)) = placer.grid.get(cell)
            && foods.get(food).is_ok_and(|food| food.kind == FoodKind::Remains)
        {
            placer.remove(cell);
        }
    }
}
