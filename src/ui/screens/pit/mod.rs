//! The Pit: what is over its world in play, steering by mouse, the end of a life, and going online.

pub mod life_card;
mod mouse;
pub mod overlay;
pub mod with_others;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((overlay::plugin, mouse::plugin, with_others::plugin));
}
