//! Games that are watched and not played.

pub mod autopilot;
pub mod replay;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((replay::plugin, autopilot::plugin));
}
