//! Foods come in pairs: eat one, and come out of the other.

use bevy::prelude::*;

use crate::rules::{Food, FoodKind, Placer, Step, StepSet, Twist};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        place_pairs
            .run_if(Twist::Portals.is_on())
            .in_set(Twist::Portals.during(StepSet::BeforeFood)),
    );
}

/// Where a pair no longer fits, plain food follows.
fn place_pairs(foods: Query<&Food>, mut placer: Placer) {
    for number in placer.missing_foods(&foods) {
        if placer.grid.free_cells() > 1 {
            placer.put_anywhere(FoodKind::Pair(number));
            placer.put_anywhere(FoodKind::Pair(number));
        }
    }
}
