//! Blocksnake: two console Snakes, rebuilt as Bevy systems.
//!
//! [`RulesPlugin`] is the rules alone. `GamePlugins` is the whole game, less the window and the
//! speaker, so that it also runs in a headless `App`. [`rules::Simulation`] needs no `App` at all.
//!
//! Without the default feature `window` there are only the rules, the bots and replays.

// The default build also exports `internals`, whose items are not public.
#![cfg_attr(not(feature = "internals"), warn(missing_docs))]
// What only the screens use is checked in the default build.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

// The layers, from the bottom. Each imports only from those before it.
#[macro_use]
mod base;

pub mod rules;

mod autopilot;

mod data;

// A page runs no programs and no rooms.
#[cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]
mod driver;

#[cfg(not(target_family = "wasm"))]
mod programs;

mod net;

#[cfg(feature = "window")]
mod play;

#[cfg(feature = "window")]
mod ui;

#[cfg(feature = "window")]
mod platform;

#[cfg(not(target_family = "wasm"))]
mod cli;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;

pub use autopilot::{Autopilot, Strength};
pub use base::NotAllowed;
#[cfg(not(target_family = "wasm"))]
pub use cli::{command, run};
pub use data::replay::{BadReplay, Outcome, Recorder, Replay};
#[cfg(feature = "window")]
pub use platform::PlayersDataPlugin;
#[cfg(all(not(target_family = "wasm"), feature = "window"))]
pub use platform::desktop::windowed_app;
#[cfg(all(target_family = "wasm", feature = "window"))]
pub use platform::web::run;
pub use rules::{BadMaze, RulesPlugin};
#[cfg(feature = "window")]
pub use ui::GamePlugins;
