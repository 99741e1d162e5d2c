//! Joining a room, by an invitation or by its code.

use bevy::prelude::*;

use crate::base::Host;
use crate::data::invitation::{Invitation, RoomCode};
use crate::data::settings::Settings;
use crate::play::Online;
use crate::play::online::JoinRoom;
use crate::ui::screens::kit::navigation::Screen;

/// Opens the lobby, and joins the room unless the player is already in it.
pub fn enter(In(invitation): In<Invitation>, online: Option<Res<Online>>, mut commands: Commands) {
    Screen::Room.open(&mut commands);
    let is_in_the_room = online.is_some_and(|online| {
        online.client.invitation.code == invitation.code && !online.client.has_ended()
    });
    if !is_in_the_room {
        commands.trigger(JoinRoom { link: invitation.link(), invitation });
    }
}

/// Enters the room with this code, on the site that the player's links lead to.
pub fn enter_by_code(
    In(code): In<RoomCode>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut commands: Commands,
) {
    if let Some(site) = settings.link_base().or(host.site.as_deref()) {
        commands.run_system_cached_with(enter, Invitation::new(site, code));
    }
}
