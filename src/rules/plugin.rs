//! The rules in an `App`.

use bevy::prelude::*;

/// The rules, with no game in them yet: start one with [`super::Snapshot::restore`].
pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        super::install(app.world_mut());
    }
}
