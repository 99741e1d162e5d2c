//! The player's mazes, and the editor.

mod browsing;
pub mod canvas;
pub mod maze_options;
pub mod mazes;
mod renaming;
mod sharing;
pub mod trash;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        mazes::plugin,
        maze_options::plugin,
        canvas::plugin,
        sharing::plugin,
        trash::plugin,
    ));
}
