//! A match at one keyboard.

pub mod seating;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(seating::plugin);
}
