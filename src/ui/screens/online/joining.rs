//! Joining a room, by an invitation or by its code.

use bevy::prelude::*;

use crate::base::{Host, Phase};
use crate::data::invitation::{Invitation, RoomCode};
use crate::data::settings::Settings;
use crate::net::client::Connection;
use crate::net::protocol::Reason;
use crate::play::online::{JoinRoom, LeaveRoom};
use crate::play::{Network, Online};
use crate::ui::screens::kit::navigation::{CameFrom, Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::kit::text_entry::Prompt;
use crate::ui::view::Ink;
use crate::ui::widgets::field::{Change, Content};
use crate::ui::widgets::{Act, Page, TextField, name, once, trigger};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, ask_again.run_if(resource_exists::<Online>).in_set(Phase::React));
    add_page(app, Screen::Elsewhere, elsewhere_page);
}

/// A room on a server with no TLS, which a browser keeps this page from reaching.
#[derive(Resource)]
struct Unreachable(Invitation);

/// Asks the browser to go to this address.
#[derive(Event, Clone)]
pub struct OpenPage(#[cfg_attr(not(target_family = "wasm"), expect(dead_code))] pub String);

/// Opens the lobby, and joins the room unless the player is already in it.
pub fn enter(
    In(mut room): In<JoinRoom>,
    network: Res<Network>,
    settings: Res<Settings>,
    online: Option<Res<Online>>,
    mut came_from: ResMut<CameFrom>,
    mut commands: Commands,
) {
    room.invitation = network.resolve(room.invitation, &settings);
    if !network.can_reach(&room.invitation.server) {
        let back = if online.is_some() { Screen::Room } else { Screen::Online };
        came_from.0.insert(Screen::Elsewhere, back);
        commands.insert_resource(Unreachable(room.invitation));
        Screen::Elsewhere.open(&mut commands);
        return;
    }
    Screen::Room.open(&mut commands);
    let is_in_the_room = online.is_some_and(|online| {
        online.invitation.is_for_the_same_room(&room.invitation) && !online.client.has_ended()
    });
    if !is_in_the_room {
        commands.trigger(room);
    }
}

#[cfg(not(target_family = "wasm"))]
pub fn open_the_lobby(_: If<Res<Online>>, mut commands: Commands) {
    Screen::Room.open(&mut commands);
}

/// The room with this code on the player's server, with a link to the site that their links lead to.
fn invitation_for(
    code: RoomCode,
    network: &Network,
    settings: &Settings,
    host: &Host,
) -> Option<Invitation> {
    let invitation = Invitation::new(network.server(settings)?.clone(), code);
    match settings.link_base().or(host.site.as_deref()) {
        Some(site) => Some(invitation.through(site)),
        None => Some(invitation),
    }
}

pub fn open_a_new_room(commands: &mut Commands) {
    commands.run_system_cached_with(open_the_room, RoomCode::fresh());
}

/// Joins the room with this code on the player's server, and opens it if need be.
pub fn open_the_room(
    In(code): In<RoomCode>,
    network: Res<Network>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut commands: Commands,
) {
    if let Some(invitation) = invitation_for(code, &network, &settings, &host) {
        commands.run_system_cached_with(enter, JoinRoom { invitation, must_exist: false });
    }
}

pub fn ask_for_a_code(code: &str) -> impl Act + use<> {
    Prompt::new("enter-code", Content::Code, once(enter_by_code))
        .with_help("enter-code-help")
        .ask(code)
}

/// The field may hold a whole link, since that is what friends send.
fn enter_by_code(
    field: Res<TextField>,
    network: Res<Network>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut prompt: ResMut<Prompt>,
    mut commands: Commands,
) {
    let typed = field.text.parse().ok();
    let typed = typed.and_then(|code| invitation_for(code, &network, &settings, &host));
    let room = match (typed, Invitation::find(&field.text)) {
        (Some(invitation), _) => Ok(JoinRoom { invitation, must_exist: true }),
        (None, Some(link)) => link.map(|invitation| JoinRoom { invitation, must_exist: false }),
        (None, None) => Err(phrase!("enter-code-help")),
    };
    match room {
        Ok(room) => commands.run_system_cached_with(enter, room),
        Err(problem) => prompt.problem = Some(problem),
    }
}

/// Goes back to the field if the code in it names no room, with the code still there to mend.
fn ask_again(
    online: Res<Online>,
    mut prompt: If<ResMut<Prompt>>,
    mut field: ResMut<TextField>,
    mut commands: Commands,
) {
    if online.client.must_exist
        && online.client.connection == Connection::Closed(Reason::NoSuchRoom)
    {
        prompt.problem = Some(phrase!("closed-no-such-room"));
        field.set(online.invitation.code.to_string(), Change::Extended);
        commands.trigger(LeaveRoom);
        Screen::Naming.open(&mut commands);
    }
}

fn elsewhere_page(ui: Ui, room: Option<Res<Unreachable>>) -> Page {
    let Some(Unreachable(invitation)) = room.as_deref() else {
        return ui.sheet(ui.say("online"), None, vec![]);
    };
    let words = say!(ui.locale, "no-tls", server = invitation.server.name());
    let own_page = Invitation::new(invitation.server.clone(), invitation.code.clone()).link();
    let footer = ui.footer(vec![], ui.button("open-its-page", trigger(OpenPage(own_page))));
    ui.sheet(ui.say("online"), None, vec![down![name(words, Ink::Bright)].centred().grow(), footer])
}
