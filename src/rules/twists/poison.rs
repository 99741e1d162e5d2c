//! A marked food that shortens the snake.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on, just_ahead};
use crate::rules::placing::Placer;
use crate::rules::{Food, FoodEaten, FoodKind, Game, Grid, Snake, SnakeSegment};

const POISON_TAKES: usize = 3;
const SHORTEST_SNAKE: usize = 2;

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Eaten, shorten);
    hooks.add(Hook::AfterFood, move_the_poison.run_if(is_on(Twist::Poison)));
}

fn move_the_poison(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    mut placer: Placer,
) {
    if eaten.read().count() == 0 && game.step > 0 {
        return;
    }
    for food in foods.iter().filter(|food| food.kind == FoodKind::Poison) {
        placer.remove(food.cell);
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
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    mut snakes: Query<&mut Snake>,
    mut segments: Query<&mut SnakeSegment>,
    mut grid: ResMut<Grid>,
    mut commands: Commands,
) -> Result {
    for food in eaten.read().filter(|food| food.kind == FoodKind::Poison) {
        let mut snake = snakes.get_mut(game.snakes[food.snake])?;
        for _ in length_after_poison(snake.length)..snake.length {
            grid.set(snake.tail.cell, None);
            commands.entity(snake.shed_the_tail(&mut segments, &mut grid)?).despawn();
            snake.length -= 1;
        }
    }
    Ok(())
}
