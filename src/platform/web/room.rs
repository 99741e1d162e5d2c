//! The page's WebSocket, and the room in its address. `web/src/socket.js` is the other half.

use std::sync::Arc;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{address, forget_parameter, parameter, set_parameter};
use crate::base;
use crate::data::sharing::Incoming;
use crate::net::client::{Dial, Socket};
use crate::play::online::{Network, Online};

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    fn open(address: &str) -> u32;
    fn send(socket: u32, text: &str);
    fn receive(socket: u32) -> Option<String>;
    #[wasm_bindgen(js_name = isClosed)]
    fn is_closed(socket: u32) -> bool;
    fn close(socket: u32);
    /// The token that this tab had before a reload, or else `fresh`.
    fn token(fresh: f64) -> f64;
}

pub(super) fn plugin(app: &mut App) {
    let dial: Dial = Arc::new(|address| Box::new(PageSocket(open(address))));
    app.insert_resource(Network { dial, token: token(base::fresh_number() as f64) as u64 });
    app.add_systems(Last, keep_the_address);
    if let Some(code) = parameter("room") {
        let link = format!("{}?room={}", address(), code.trim().replace(' ', "+"));
        app.world_mut().write_message(Incoming::text(&link));
    }
}

struct PageSocket(u32);

impl Socket for PageSocket {
    fn send(&self, text: String) {
        send(self.0, &text);
    }

    fn receive(&self) -> Option<String> {
        receive(self.0)
    }

    fn is_closed(&self) -> bool {
        is_closed(self.0)
    }
}

impl Drop for PageSocket {
    fn drop(&mut self) {
        close(self.0);
    }
}

/// A reload comes back to the room, until the player leaves it.
fn keep_the_address(online: Option<Res<Online>>, mut before: Local<Option<String>>) {
    let here = online.filter(|online| online.link.starts_with(&address()));
    let code = here.map(|online| online.client.invitation.code.to_string());
    if *before != code {
        match &code {
            Some(code) => set_parameter("room", code),
            None => forget_parameter("room"),
        }
        *before = code;
    }
}
