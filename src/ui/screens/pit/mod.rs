//! The Pit: what is over its world in play, steering by mouse, and the end of a life.

pub mod life_card;
mod mouse;
pub mod overlay;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((overlay::plugin, mouse::plugin));
}
