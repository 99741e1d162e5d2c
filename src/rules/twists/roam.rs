//! Food wanders diagonally and bounces, as a ball does.

use bevy::prelude::*;

use super::shared::loose_foods;
use crate::rules::{
    Cell, Direction, Food, FoodKind, Game, Grid, Happened, Happening, Placer, Snake, Step, StepSet,
    Twist,
};

const STEPS_PER_MOVE: u64 = 4;
/// Food this near to a head keeps still, so that a good aim is not robbed at the last moment.
const TOO_NEAR: u32 = 2;

pub(super) fn plugin(app: &mut App) {
    let is_due = |game: Res<Game>| game.step.is_multiple_of(STEPS_PER_MOVE);
    app.add_systems(
        Step,
        wander
            .run_if(Twist::Roam.is_on().and_then(is_due))
            .in_set(Twist::Roam.during(StepSet::Moved)),
    );
}

/// Where `food` goes next, and its way from there. New food sets off towards the middle.
pub(crate) fn next_stop(food: Food, grid: &Grid) -> Option<(Cell, Direction)> {
    let Food { cell, kind } = food;
    let board = grid.terrain().board();
    let is_on_the_left = 2 * cell.x < board.width();
    let is_at_the_top = 2 * cell.y < board.height();
    let way = match (kind, is_on_the_left, is_at_the_top) {
        (FoodKind::Roaming(way), ..) => way,
        (FoodKind::Plain, true, false) => Direction::Up,
        (FoodKind::Plain, true, true) => Direction::Right,
        (FoodKind::Plain, false, true) => Direction::Down,
        (FoodKind::Plain, false, false) => Direction::Left,
        _ => return None,
    };
    // Straight on, or else right, left or back.
    let mut stops = [0, 1, 3, 2]
        .into_iter()
        .map(|quarters| way.turned(quarters))
        .map(|way| (cell.beside(way).beside(way.turned(1)), way));
    stops.find(|&(stop, _)| grid.is_clear(stop))
}

fn wander(
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    mut placer: Placer,
    mut happened: MessageWriter<Happened>,
) {
    for food in loose_foods(&foods, &placer.grid) {
        let is_near =
            |snake: &Snake| snake.is_playing() && snake.head().distance(food.cell) <= TOO_NEAR;
        if let Some((stop, way)) = next_stop(food, &placer.grid)
            && !snakes.iter().any(is_near)
        {
            placer.remove(food.cell);
            placer.put(stop, FoodKind::Roaming(way));
            if matches!(food.kind, FoodKind::Roaming(before) if before != way) {
                happened.write(Happening::Bounce.at(food.cell));
            }
        }
    }
}
