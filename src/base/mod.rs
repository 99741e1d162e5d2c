//! Named values, messages to players and their translation. It knows nothing of Snake.

#[macro_use]
pub mod words;
#[macro_use]
mod locale;
#[macro_use]
mod phrase;

mod host;
mod language;
mod next_frame;
mod notices;
pub mod script;
#[cfg(not(target_family = "wasm"))]
mod signals;
#[cfg(not(target_family = "wasm"))]
mod terminal;
mod text_file;

use bevy::prelude::*;
pub use host::Host;
pub use language::Language;
pub use locale::Locale;
pub use next_frame::NextFrame;
pub use notices::{Banner, Notices};
pub use phrase::Phrase;
#[cfg(not(target_family = "wasm"))]
pub use signals::{ask_to_stop, catch_signals, is_asked_to_stop, on_a_signal};
#[cfg(all(windows, feature = "window"))]
pub use terminal::close_a_console_of_our_own;
#[cfg(not(target_family = "wasm"))]
pub use terminal::{complain, give_up};
pub use text_file::{TextFile, decode_text};
pub use words::NotAllowed;

pub fn plugin(app: &mut App) {
    app.init_resource::<Host>().insert_resource(Locale::new(default()));
    app.add_plugins((next_frame::plugin, notices::plugin));
}

/// Every JSON reader, even JavaScript's, reads a whole number below this exactly.
pub const NUMBERS: u64 = 1 << 53;

/// A random number below [`NUMBERS`], for use as a unique id.
pub fn fresh_number() -> u64 {
    let (_, low_bits) = uuid::Uuid::new_v4().as_u64_pair();
    low_bits % NUMBERS
}

/// The parts of a frame. The fixed loop, which makes the step, runs between `Act` and `React`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    /// Devices become presses.
    Read,
    /// Presses steer, and work the menus.
    Act,
    /// The rest of the game hears what the rules did.
    React,
    /// The board is fitted to the window, and the screen says what is on its page.
    Describe,
    /// Sprites, text and sound.
    Present,
}
