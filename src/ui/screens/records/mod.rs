//! The games that were played: records, statistics and saved games.

pub mod saved_games;
pub mod statistics;
pub mod tables;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((tables::plugin, statistics::plugin, saved_games::plugin));
}
