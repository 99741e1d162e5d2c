//! The tail never moves: light cycles.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on};
use crate::rules::snake::Aim;
use crate::rules::{Happened, Happening, Snake};

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Aimed, grow.run_if(is_on(Twist::Trail)));
}

fn grow(mut snakes: Query<(&Snake, &mut Aim)>, mut happened: MessageWriter<Happened>) {
    for (snake, mut aim) in snakes.iter_mut().filter(|(_, aim)| aim.moves) {
        aim.grows = true;
        if snake.heading != snake.back.opposite() && !snake.waits {
            happened.write(Happening::Corner.at(snake.head.cell));
        }
    }
}
