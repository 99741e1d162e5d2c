//! A new wall after every second food.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on, is_roomy, just_ahead, passed};
use crate::rules::placing::Placer;
use crate::rules::{FoodEaten, Game, Grid, Snake};

const FOODS_PER_WALL: u32 = 2;

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::AfterFood, raise_walls.run_if(is_on(Twist::Walls)));
}

/// A wall has open floor all round it, so it shuts nothing off and makes no dead end.
fn raise_walls(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    mut placer: Placer,
) {
    let spared = just_ahead(&snakes, &placer.grid);
    let is_allowed = |grid: &Grid, cell| is_roomy(&game, grid, cell) && !spared.contains(&cell);
    for _ in 0..passed(FOODS_PER_WALL, &mut eaten, &snakes) {
        if let Some(cell) = placer.cell_where(is_allowed) {
            placer.grid.raise_a_wall(cell);
        }
    }
}
