//! The tail never moves: light cycles.

use bevy::prelude::*;

use crate::rules::{Aim, Happened, Happening, Snake, Step, StepSet, Twist};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        grow.run_if(Twist::Trail.is_on()).in_set(Twist::Trail.during(StepSet::Aimed)),
    );
}

fn grow(mut snakes: Query<(&Snake, &mut Aim)>, mut happened: MessageWriter<Happened>) {
    for (snake, mut aim) in &mut snakes {
        if aim.moves() {
            aim.grows = true;
            if snake.is_turning() && !snake.waits {
                happened.write(Happening::Corner.at(snake.head()));
            }
        }
    }
}
