//! Foods come in pairs: eat one, and come out of the other.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on};
use crate::rules::placing::{Placer, missing_foods};
use crate::rules::{Food, FoodKind, Game};

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::BeforeFood, place_pairs.run_if(is_on(Twist::Portals)));
}

/// Where a pair no longer fits, plain food follows.
fn place_pairs(game: Res<Game>, foods: Query<&Food>, mut placer: Placer) {
    for number in missing_foods(&game, &placer.grid, &foods) {
        if placer.grid.free_cells() > 1 {
            placer.put_anywhere(FoodKind::Pair(number));
            placer.put_anywhere(FoodKind::Pair(number));
        }
    }
}
