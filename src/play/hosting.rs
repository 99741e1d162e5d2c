//! A server inside the game, with one room for friends on the same network.

use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;

use super::network::Network;
use super::online::{JoinRoom, Online};
use crate::base::Notices;
use crate::data::invitation::{Invitation, RoomCode};
use crate::net::server::{Config, Server, find_the_site};
use crate::net::socket;

/// It stays the same from game to game, for a firewall's sake. If it is taken, any will do.
const PORT: u16 = 8437;

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(LocalAddresses(Vec::new))
        .insert_resource(Network::new(socket::dial(|| ())));
    app.add_systems(PostUpdate, stop_when_left.run_if(resource_exists::<Hosting>));
}

/// Finds this machine's addresses, with the likeliest first. With none, only it can join.
#[derive(Resource)]
pub struct LocalAddresses(pub fn() -> Vec<Ipv4Addr>);

/// It exists while the player hosts a room.
#[derive(Resource)]
pub struct Hosting {
    pub address: Ipv4Addr,
    /// The addresses that it could listen on.
    pub addresses: Vec<Ipv4Addr>,
    invitation: Invitation,
    _server: Server,
}

/// Opens a room on this address, or else on the likeliest, and joins it.
pub fn host(
    In(address): In<Option<Ipv4Addr>>,
    local: Res<LocalAddresses>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let addresses = local.0();
    let address = address.or(addresses.first().copied()).unwrap_or(Ipv4Addr::LOCALHOST);
    let site = find_the_site();
    let code = RoomCode::fresh();
    let config =
        Config { site: site.clone(), only_room: Some(code.clone()), threads: Some(1), ..default() };
    let start = |port| Server::start(SocketAddr::from((address, port)), config.clone());
    let server = match start(PORT).or_else(|_| start(0)) {
        Ok(server) => server,
        Err(error) => return notices.reply([phrase!("cannot-host", cause = error)]),
    };
    if addresses.is_empty() {
        notices.reply([phrase!("no-network")]);
    } else if site.is_none() {
        notices.reply([phrase!("no-site")]);
    }
    let invitation = Invitation::new(server.address.into(), code);
    commands.trigger(JoinRoom { invitation: invitation.clone(), must_exist: false });
    commands.insert_resource(Hosting { address, addresses, invitation, _server: server });
}

fn stop_when_left(hosting: Res<Hosting>, online: Option<Res<Online>>, mut commands: Commands) {
    if online.is_none_or(|online| !online.invitation.is_for_the_same_room(&hosting.invitation)) {
        commands.remove_resource::<Hosting>();
    }
}
