//! The screens of a game of the player's own: play, the pause and the end.

pub mod end_card;
pub mod pause;
pub mod playing;
pub mod puzzle;
pub mod scoreboard;
mod touch_pad;
mod verdict;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((playing::plugin, pause::plugin, end_card::plugin, scoreboard::plugin));
}
