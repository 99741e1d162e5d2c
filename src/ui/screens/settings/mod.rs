//! Settings.

pub mod general;
pub mod keys;
pub mod skins;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((general::plugin, skins::plugin, keys::plugin));
}
