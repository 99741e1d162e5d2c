//! Playing in a room.

mod entrance;
mod invite;
pub mod joining;
mod news;
pub mod people;
pub mod room;
mod seats;
pub mod status;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        entrance::plugin,
        joining::plugin,
        room::plugin,
        people::plugin,
        news::plugin,
    ));
}
