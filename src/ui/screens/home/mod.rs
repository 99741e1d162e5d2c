//! Home, and the choice of what Play starts.

pub mod boards;
pub mod setup;
pub mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((title::plugin, setup::plugin, boards::plugin));
}
