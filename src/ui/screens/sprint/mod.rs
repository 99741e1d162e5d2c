//! Sprint.

pub mod categories;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(categories::plugin);
}
