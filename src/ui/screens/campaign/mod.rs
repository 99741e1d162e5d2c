//! The campaign's screens: the choice of a stage, and the finale.

pub mod chapters;
pub mod finale;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((chapters::plugin, finale::plugin));
}
