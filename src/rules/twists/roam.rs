//! Food wanders diagonally and bounces, as a ball does.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on, loose_foods};
use crate::rules::placing::Placer;
use crate::rules::{Cell, Direction, Food, FoodKind, Game, Grid, Happened, Happening, Snake};

const STEPS_PER_MOVE: u64 = 4;
/// Food this near to a head keeps still, so that a good aim is not robbed at the last moment.
const TOO_NEAR: u32 = 2;

pub(super) fn install(hooks: &mut Hooks) {
    let is_due = |game: Res<Game>| game.step.is_multiple_of(STEPS_PER_MOVE);
    hooks.add(Hook::Moved, wander.run_if(is_on(Twist::Roam).and_then(is_due)));
}

/// Where `food` goes next, and its way from there. New food sets off towards the middle.
pub(crate) fn next_stop(food: Food, grid: &Grid) -> Option<(Cell, Direction)> {
    let (Food { cell, kind }, board) = (food, grid.terrain().board());
    let way = match (kind, 2 * cell.x < board.width(), 2 * cell.y < board.height()) {
        (FoodKind::Roaming(way), ..) => way,
        (FoodKind::Plain, true, false) => Direction::Up,
        (FoodKind::Plain, true, true) => Direction::Right,
        (FoodKind::Plain, false, true) => Direction::Down,
        (FoodKind::Plain, false, false) => Direction::Left,
        _ => return None,
    };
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
            |snake: &Snake| snake.is_playing() && snake.head.cell.distance(food.cell) <= TOO_NEAR;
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
