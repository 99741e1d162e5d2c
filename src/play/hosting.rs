//! A server inside the game, for friends on the same network.

use std::net::Ipv4Addr;

use bevy::prelude::*;

use super::Online;
use super::online::{JoinRoom, Network};
use crate::base::{self, Notices};
use crate::data::invitation::{Invitation, RoomCode};
use crate::net::server::{Config, Server, find_the_site};
use crate::net::socket;

/// It stays the same from game to game, for a firewall's sake. If it is taken, any will do.
const PORT: u16 = 8437;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hosting>()
        .insert_resource(Network { dial: socket::dial(|| ()), token: base::fresh_number() });
    let stop = |mut hosting: ResMut<Hosting>| hosting.server = None;
    app.add_systems(Update, stop.run_if(resource_removed::<Online>));
}

#[derive(Resource)]
pub struct Hosting {
    /// Finds this machine's address on the local network. With none, only it can join.
    pub find_address: fn() -> Option<Ipv4Addr>,
    server: Option<Server>,
}

impl Default for Hosting {
    fn default() -> Self {
        Self { find_address: || None, server: None }
    }
}

pub fn host(mut hosting: ResMut<Hosting>, mut notices: ResMut<Notices>, mut commands: Commands) {
    let own = (hosting.find_address)();
    let site = find_the_site();
    let listen = own.map_or(Ipv4Addr::LOCALHOST, |_| Ipv4Addr::UNSPECIFIED);
    let config = Config { site: site.clone(), threads: Some(1), ..default() };
    let start = |port| Server::start((listen, port).into(), config.clone());
    hosting.server = None;
    let server = match start(PORT).or_else(|_| start(0)) {
        Ok(server) => hosting.server.insert(server),
        Err(error) => return notices.reply([phrase!("cannot-host", cause = error)]),
    };
    let code = RoomCode::fresh();
    let at = |address| {
        Invitation::new(&format!("http://{address}:{}/", server.address.port()), code.clone())
    };
    let link = at(own.unwrap_or(Ipv4Addr::LOCALHOST)).link();
    commands.trigger(JoinRoom { invitation: at(Ipv4Addr::LOCALHOST), link });
    if own.is_none() {
        notices.reply([phrase!("no-network")]);
    } else if site.is_none() {
        notices.reply([phrase!("no-site")]);
    }
}
