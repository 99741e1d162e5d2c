//! A dead snake turns into food, for those that play on.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on};
use crate::rules::collision::remove_the_body;
use crate::rules::placing::Placer;
use crate::rules::{FoodKind, Happened, Happening, Snake, SnakeSegment};

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Start, turn_into_food.run_if(is_on(Twist::Remains)));
}

/// Every other segment does, so that one wreck does not hand over the round.
fn turn_into_food(
    mut snakes: Query<&mut Snake>,
    segments: Query<&SnakeSegment>,
    mut placer: Placer,
    mut happened: MessageWriter<Happened>,
) {
    for mut snake in snakes.iter_mut().filter(|snake| snake.is_a_wreck()) {
        happened.write(Happening::Remains.at(snake.head.cell));
        for cell in remove_the_body(&mut snake, &segments, &mut placer).into_iter().step_by(2) {
            placer.put(cell, FoodKind::Remains);
        }
    }
}
