//! No death: a snake waits at an obstacle.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on};
use crate::rules::Snake;
use crate::rules::snake::Aim;

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Blocked, wait.run_if(is_on(Twist::Zen)));
}

fn wait(mut snakes: Query<(&mut Snake, &Aim)>) {
    for (mut snake, aim) in &mut snakes {
        snake.waits |= !aim.moves && snake.is_playing();
    }
}
