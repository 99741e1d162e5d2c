//! A timed bonus after every fifth food.

use bevy::prelude::*;

use super::shared::multiples_passed;
use crate::rules::{Aim, Food, FoodKind, Game, Placer, Snake, Step, StepSet, Twist};

const FOODS_PER_BONUS: u32 = 5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, expire.in_set(Twist::Bonus.during(StepSet::Moved)));
    app.add_systems(
        Step,
        offer.run_if(Twist::Bonus.is_on()).in_set(Twist::Bonus.during(StepSet::AfterFood)),
    );
}

fn offer(
    game: Res<Game>,
    snakes: Query<&Snake>,
    aims: Query<&Aim>,
    foods: Query<&Food>,
    mut placer: Placer,
) {
    if multiples_passed(FOODS_PER_BONUS, &snakes, &aims) == 0 {
        return;
    }
    for food in &foods {
        if matches!(food.kind, FoodKind::Bonus { .. }) {
            placer.remove(food.cell);
        }
    }
    placer.put_anywhere(FoodKind::Bonus { until: game.step + game.options.board.crossing_time() });
}

fn expire(game: Res<Game>, foods: Query<&Food>, mut placer: Placer) {
    for food in &foods {
        if food.kind == (FoodKind::Bonus { until: game.step }) {
            placer.remove(food.cell);
        }
    }
}
