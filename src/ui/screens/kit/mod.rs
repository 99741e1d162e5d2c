//! What every screen is built with: navigation, frames, names and lists.

pub mod choices;
pub mod figures;
pub mod leaving;
pub mod names;
pub mod navigation;
pub mod paging;
pub mod question;
pub mod sheet;
mod surroundings;
pub mod text_entry;
pub mod twists;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((navigation::plugin, leaving::plugin, question::plugin, text_entry::plugin));
}
