//! What the player has chosen.

use bevy::prelude::*;

use crate::rules::{Board, Mode, Options};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Settings>();
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub mode: Mode,
    /// `None` is the board of whichever mode is chosen.
    pub board: Option<Board>,
    pub muted: bool,
    /// Whether arrows to tap are shown in play.
    pub pad: bool,
}

impl Settings {
    pub fn options(&self, seed: u64) -> Options {
        let mut options = Options::new(self.mode, seed);
        options.board = self.board.unwrap_or(options.board);
        options
    }
}
