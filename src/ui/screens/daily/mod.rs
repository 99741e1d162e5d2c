//! The daily game.

pub mod calendar;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(calendar::plugin);
}
