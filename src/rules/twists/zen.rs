//! No death: a snake waits at an obstacle.

use bevy::prelude::*;

use crate::rules::{Aim, Movement, Snake, Step, StepSet, Twist};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        wait.run_if(Twist::Zen.is_on()).in_set(Twist::Zen.during(StepSet::Blocked)),
    );
}

fn wait(mut snakes: Query<(&mut Snake, &mut Aim)>) {
    for (mut snake, mut aim) in &mut snakes {
        if aim.is_blocked() {
            aim.movement = Movement::Rests;
            snake.waits = true;
        }
    }
}
