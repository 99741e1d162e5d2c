//! Where a new game's seed comes from.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::base;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ChosenSeed>().insert_resource(FreshSeed(base::fresh_number()));
}

/// The seed of every game, if the player chose one.
#[derive(Resource, Default)]
pub struct ChosenSeed(pub Option<u64>);

/// The seed of the next game if none was chosen. A test sets it, so that every run plays the same games.
#[derive(Resource)]
pub struct FreshSeed(pub u64);

#[derive(SystemParam)]
pub struct Seeds<'w> {
    chosen: Res<'w, ChosenSeed>,
    fresh: ResMut<'w, FreshSeed>,
}

impl Seeds<'_> {
    pub fn draw(&mut self) -> u64 {
        let fresh = self.fresh.0;
        self.fresh.0 = BuildHasherDefault::<DefaultHasher>::new().hash_one(fresh) % base::NUMBERS;
        self.chosen.0.unwrap_or(fresh)
    }
}
