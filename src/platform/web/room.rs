//! The page's side of a room: its WebSocket, its server, and what brings a reload back to the seat.
//! `web/src/socket.js` and `web/src/room.js` are the other half.

use std::sync::Arc;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{address, forget_parameter, parameter, set_parameter};
use crate::base::Notices;
use crate::data::invitation::Invitation;
use crate::data::server_address::ServerAddress;
use crate::data::sharing::Incoming;
use crate::net::client::{Connection, Failure, Socket};
use crate::net::protocol::{Reason, encode};
use crate::play::{Network, Online};
use crate::ui::screens::OpenPage;

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    fn open(address: &str) -> u32;
    fn send(socket: u32, text: &str);
    fn receive(socket: u32) -> Option<String>;
    /// The word for a [`Failure`], once the socket has closed.
    fn failure(socket: u32) -> Option<String>;
    fn close(socket: u32);
}

#[wasm_bindgen(raw_module = "./room.js")]
extern "C" {
    #[wasm_bindgen(js_name = serverFile)]
    fn server_file() -> Vec<u8>;
    #[wasm_bindgen(js_name = takeTicket)]
    fn take_ticket(room: &str) -> Option<String>;
    #[wasm_bindgen(js_name = keepTicket)]
    fn keep_ticket(ticket: &str);
    #[wasm_bindgen(js_name = openPage)]
    fn open_page(address: &str);
}

#[wasm_bindgen(raw_module = "./offline.js")]
extern "C" {
    #[wasm_bindgen(js_name = loadNewRelease)]
    fn load_new_release();
}

pub(super) fn plugin(app: &mut App) {
    let mut network = Network::new(Arc::new(|address| Box::new(PageSocket(open(address)))));
    network.page = Some(address());
    network.recall = |room| serde_json::from_str(&take_ticket(room)?).ok();
    match ServerAddress::from_file(&server_file(), &address()) {
        Ok(server) => network.usual_server = server.or(network.usual_server),
        Err(problem) => {
            let mut notices = app.world_mut().resource_mut::<Notices>();
            notices.tell([phrase!("cannot-open", name = "server.txt"), problem]);
        }
    }
    app.insert_resource(network);

    if let Some(code) = parameter("room") {
        let server = parameter("server").unwrap_or_else(address);
        let site = super::host().site.unwrap_or_default();
        app.world_mut().write_message(match Invitation::read(&server, &code) {
            Ok(invitation) => Incoming::Room(invitation.through(&site)),
            Err(problem) => Incoming::Unreadable([phrase!("cannot-open-link"), problem]),
        });
    }
    app.add_observer(|page: On<OpenPage>| open_page(&page.0));
    app.add_systems(
        Last,
        (keep_the_ticket.run_if(resource_changed::<Network>), keep_the_address, follow_the_server),
    );
}

struct PageSocket(u32);

impl Socket for PageSocket {
    fn send(&self, text: String) {
        send(self.0, &text);
    }

    fn receive(&self) -> Option<String> {
        receive(self.0)
    }

    fn failure(&self) -> Option<Failure> {
        failure(self.0)?.parse().ok()
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        close(self.0);
    }
}

fn keep_the_ticket(network: Res<Network>) {
    if let Some(ticket) = &network.ticket {
        keep_ticket(&encode(ticket));
    }
}

/// A reload comes back to the room, until the player leaves it.
fn keep_the_address(
    online: Option<Res<Online>>,
    mut shown: Local<Option<Invitation>>,
    mut server_outside_rooms: Local<Option<String>>,
) {
    // A typed code waits until it is known to be a room's, since an address would open that room.
    let room = online.as_ref().filter(|online| !online.client.must_exist);
    let room = room.map(|online| &online.invitation);
    if shown.as_ref() == room {
        return;
    }
    if parameter("room").is_none() {
        *server_outside_rooms = parameter("server");
    }
    let server = match room {
        Some(room) => {
            set_parameter("room", &room.code.to_string());
            // People copy this address, and the desktop game cannot read the site's `server.txt`.
            let is_the_site = address().parse().as_ref() == Ok(&room.server);
            (!is_the_site).then(|| room.server.to_string())
        }
        None => {
            forget_parameter("room");
            server_outside_rooms.take()
        }
    };
    match server {
        Some(server) => set_parameter("server", &server),
        None => forget_parameter("server"),
    }
    *shown = room.cloned();
}

/// A server that refuses this release has a later one, which the site probably has too.
fn follow_the_server(online: Option<Res<Online>>, mut was_refused: Local<bool>) {
    let refusal = Connection::Closed(Reason::Version);
    let is_refused = online.is_some_and(|online| online.client.connection == refusal);
    if is_refused && !*was_refused {
        load_new_release();
    }
    *was_refused = is_refused;
}
