//! Files and links that come in, backups, and leaving with everything saved.

pub mod merging;
pub mod moving_in;
pub mod opening;
pub mod overview;
pub mod quitting;
pub mod received;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        overview::plugin,
        merging::plugin,
        opening::plugin,
        received::plugin,
        moving_in::plugin,
        quitting::plugin,
    ));
}
