//! The games that were played: records, statistics and saved games.

mod bests;
pub mod saved_games;
pub mod statistics;
pub mod tables;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((bests::plugin, tables::plugin, statistics::plugin, saved_games::plugin));
}
