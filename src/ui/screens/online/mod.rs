//! Playing in a room.

pub mod entrance;
pub mod joining;
pub mod room;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((entrance::plugin, room::plugin));
}
