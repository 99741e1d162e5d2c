//! A dead snake turns into food, for those that play on.

use bevy::prelude::*;

use crate::rules::{
    FoodKind, Happened, Happening, Placer, Snake, SnakeSegment, Step, StepSet, Twist,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        turn_into_food.run_if(Twist::Remains.is_on()).in_set(Twist::Remains.during(StepSet::Start)),
    );
}

/// Only every other segment turns into food, so that one wreck does not hand over the round.
pub(in crate::rules) fn turn_into_food(
    segments: Query<&SnakeSegment>,
    mut snakes: Query<&mut Snake>,
    mut placer: Placer,
    mut happened: MessageWriter<Happened>,
    mut commands: Commands,
) {
    for mut snake in &mut snakes {
        if snake.is_a_wreck() {
            happened.write(Happening::Remains.at(snake.head()));
            let cells = snake.remove_the_body(&segments, &mut placer.grid, &mut commands);
            for cell in cells.into_iter().step_by(2) {
                placer.put(cell, FoodKind::Remains);
            }
        }
    }
}
