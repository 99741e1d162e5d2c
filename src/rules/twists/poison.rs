//! A marked food that shortens the snake.

use bevy::prelude::*;

use super::shared::{at_the_start_and_each_meal, just_ahead};
use crate::rules::{Aim, Food, FoodKind, Grid, Placer, Snake, SnakeSegment, Step, StepSet, Twist};

const POISON_TAKES: usize = 3;
const SHORTEST_SNAKE: usize = 2;

pub(super) fn plugin(app: &mut App) {
    // A maze may place poison, with the twist off.
    app.add_systems(Step, shorten.in_set(Twist::Poison.during(StepSet::Eaten)));
    app.add_systems(
        Step,
        move_the_poison
            .run_if(Twist::Poison.is_on().and_then(at_the_start_and_each_meal))
            .in_set(Twist::Poison.during(StepSet::AfterFood)),
    );
}

fn move_the_poison(snakes: Query<&Snake>, foods: Query<&Food>, mut placer: Placer) {
    for food in &foods {
        if food.kind == FoodKind::Poison {
            placer.remove(food.cell);
        }
    }
    let spared = just_ahead(&snakes, &placer.grid);
    let is_allowed = |grid: &Grid, cell| grid.is_clear(cell) && !spared.contains(&cell);
    if !placer.grid.is_crowded()
        && let Some(cell) = placer.cell_where(is_allowed)
    {
        placer.put(cell, FoodKind::Poison);
    }
}

pub(crate) fn length_after_poison(length: usize) -> usize {
    length.saturating_sub(POISON_TAKES).max(SHORTEST_SNAKE)
}

fn shorten(
    mut snakes: Query<(&mut Snake, &Aim)>,
    mut segments: Query<&mut SnakeSegment>,
    mut grid: ResMut<Grid>,
    mut commands: Commands,
) -> Result {
    for (mut snake, aim) in &mut snakes {
        if aim.meal() == Some(FoodKind::Poison) {
            let length = length_after_poison(snake.length);
            snake.shorten(length, &mut segments, &mut grid, &mut commands)?;
        }
    }
    Ok(())
}
