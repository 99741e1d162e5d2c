//! A timed bonus after every fifth food.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on, passed};
use crate::rules::placing::Placer;
use crate::rules::{Board, Food, FoodEaten, FoodKind, Game, Snake};

const FOODS_PER_BONUS: u32 = 5;
const BEST_BONUS: u64 = 5;

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Moved, expire);
    hooks.add(Hook::AfterFood, offer.run_if(is_on(Twist::Bonus)));
}

/// The steps that a bonus lasts: enough to cross the board.
fn bonus_time(board: Board) -> u64 {
    (board.width() + board.height()) as u64
}

/// What a bonus is worth to a snake that eats it in `step`.
pub(crate) fn bonus_worth(until: u64, step: u64, board: Board) -> u32 {
    (BEST_BONUS * (until + 1).saturating_sub(step)).div_ceil(bonus_time(board)) as u32
}

fn offer(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    mut placer: Placer,
) {
    if passed(FOODS_PER_BONUS, &mut eaten, &snakes) > 0 {
        let old = foods.iter().filter(|food| matches!(food.kind, FoodKind::Bonus { .. }));
        old.for_each(|food| placer.remove(food.cell));
        placer.put_anywhere(FoodKind::Bonus { until: game.step + bonus_time(game.options.board) });
    }
}

fn expire(game: Res<Game>, foods: Query<&Food>, mut placer: Placer) {
    for food in foods.iter().filter(|food| food.kind == FoodKind::Bonus { until: game.step }) {
        placer.remove(food.cell);
    }
}
