//! Who plays in a match.

use super::Settings;
use crate::autopilot::Strength;
use crate::base::Locale;

words!(
    /// What steers a snake.
    pub enum Seat {
        Nobody = "nobody",
        /// W A S D, or whatever they are bound to.
        Letters = "letters",
        Arrows = "arrows",
        Ijkl = "ijkl",
        Numpad = "numpad",
        Gamepad = "gamepad",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
);

impl Seat {
    pub fn strength(self) -> Option<Strength> {
        self.word().parse().ok()
    }

    pub fn name(self, locale: &Locale, settings: &Settings) -> String {
        match self {
            Self::Letters => settings.keys.steering(),
            seat => say!(locale, seat.word()),
        }
    }

    /// Whether it is a part of the keyboard, which only one player can have.
    pub fn is_keys(self) -> bool {
        matches!(self, Self::Letters | Self::Arrows | Self::Ijkl | Self::Numpad)
    }
}
