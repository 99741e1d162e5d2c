//! A new wall after every second food.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on, just_ahead, passed};
use crate::rules::placing::Placer;
use crate::rules::{Cell, FoodEaten, Grid, Ground, Snake};

const FOODS_PER_WALL: u32 = 2;

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::AfterFood, raise_walls.run_if(is_on(Twist::Walls)));
}

/// A wall has open floor all round it, so it shuts nothing off and makes no dead end.
fn raise_walls(mut eaten: MessageReader<FoodEaten>, snakes: Query<&Snake>, mut placer: Placer) {
    let spared = just_ahead(&snakes, &placer.grid);
    let is_allowed = |grid: &Grid, cell: Cell| {
        let mut around = (0..9).map(|n| Cell::new(cell.x + n % 3 - 1, cell.y + n / 3 - 1));
        grid.is_clear(cell)
            && !spared.contains(&cell)
            && around.all(|cell| grid.terrain().ground(cell) == Ground::Open)
    };
    for _ in 0..passed(FOODS_PER_WALL, &mut eaten, &snakes) {
        if let Some(cell) = placer.cell_where(is_allowed) {
            placer.grid.raise_a_wall(cell);
        }
    }
}
