//! What the player has chosen.

mod fields;
mod file;

use bevy::prelude::*;

pub use fields::Field;
pub use file::{SettingsFile, for_this_run};

use crate::host::Host;
use crate::input::Bindings;
use crate::locale::Language;
use crate::rules::{Board, Mode, Options, Pace};
use crate::view::Theme;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(file::plugin);
}

pub const LOUDEST: u8 = 10;

/// Where a value is optional, `None` leaves it to the game or the system.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub mode: Mode,
    pub board: Option<Board>,
    pub pace: Pace,
    pub level: u8,
    pub language: Option<Language>,
    pub theme: Theme,
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    pub smooth: bool,
    pub reduced_motion: Option<bool>,
    /// Whether arrows to tap are shown in play.
    pub pad: bool,
    /// The copy of the web build that links from the desktop lead to.
    pub link_base: String,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: default(),
            board: None,
            pace: default(),
            level: 1,
            language: None,
            theme: default(),
            music: 8,
            effects: 8,
            muted: false,
            smooth: false,
            reduced_motion: None,
            pad: false,
            link_base: "http://localhost:8080/".into(),
            keys: default(),
        }
    }
}

impl Settings {
    pub fn options(&self, seed: u64) -> Options {
        let mut options = Options::new(self.mode, seed);
        options.board = self.board.unwrap_or(options.board);
        options.pace = self.pace;
        if self.mode.rules().foods_per_level.is_some() {
            options.level = self.level;
        }
        options
    }

    pub fn reduces_motion(&self, host: &Host) -> bool {
        self.reduced_motion.unwrap_or(host.reduces_motion)
    }
}
