//! Playing with others: the protocol, the server with its rooms, and the client that predicts.
//! `docs/protocol.md` explains all three.

pub mod client;
#[cfg(not(target_family = "wasm"))]
pub mod local_network;
pub mod names;
pub mod protocol;
#[cfg(not(target_family = "wasm"))]
pub mod room;
#[cfg(not(target_family = "wasm"))]
pub mod server;
#[cfg(not(target_family = "wasm"))]
pub mod socket;
