//! The end of a round that no person can play on in: it is hurried, and can be skipped.

use bevy::prelude::*;

use super::PlayState;
use crate::data::kind::GameKind;
use crate::driver::Driver;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Endgame>();
    app.add_systems(OnEnter(PlayState::Playing), |mut endgame: ResMut<Endgame>| {
        *endgame = default()
    });
}

#[derive(Resource, Default)]
pub struct Endgame {
    /// Whether there were people in the round, and all have crashed.
    pub(super) are_the_people_out: bool,
    /// Whether no person can move.
    pub may_be_skipped: bool,
    pub is_skipped: bool,
}

/// Looks at the round after each tick of the clock.
pub(super) fn follow(world: &mut World) {
    if world.resource::<GameKind>().as_match().is_none() {
        return;
    }
    let driver = world.resource::<Driver>();
    // A program would miss its moves if the round were hurried.
    if driver.has_a_living_program(world) {
        return;
    }
    let are_the_people_out = driver.has_people() && driver.peoples_snakes(world).count() == 0;
    let may_be_skipped = !driver.can_a_person_move(world);
    let mut endgame = world.resource_mut::<Endgame>();
    endgame.are_the_people_out = are_the_people_out;
    endgame.may_be_skipped = may_be_skipped;
}
