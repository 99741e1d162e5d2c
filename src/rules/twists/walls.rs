//! A new wall after every second food.

use bevy::prelude::*;

use super::shared::{is_roomy, just_ahead, multiples_passed};
use crate::rules::{Aim, Game, Grid, Placer, Snake, Step, StepSet, Twist};

const FOODS_PER_WALL: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        raise_walls.run_if(Twist::Walls.is_on()).in_set(Twist::Walls.during(StepSet::AfterFood)),
    );
}

/// A wall has open floor all round it, so it shuts nothing off and makes no dead end.
fn raise_walls(game: Res<Game>, snakes: Query<&Snake>, aims: Query<&Aim>, mut placer: Placer) {
    let walls = multiples_passed(FOODS_PER_WALL, &snakes, &aims);
    if walls == 0 {
        return;
    }
    let spared = just_ahead(&snakes, &placer.grid);
    let is_allowed = |grid: &Grid, cell| is_roomy(&game, grid, cell) && !spared.contains(&cell);
    for _ in 0..walls {
        if let Some(cell) = placer.cell_where(is_allowed) {
            placer.grid.raise_a_wall(cell);
        }
    }
}
