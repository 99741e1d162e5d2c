//! Who plays in a match.

use crate::autopilot::Strength;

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
        /// Swipes. Two such seats have half the screen each.
        Touch = "touch",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Expert = "expert",
        /// The bot that the game was started with. Only the command line can name one.
        Program = "program",
    }
);

impl Seat {
    pub fn strength(self) -> Option<Strength> {
        self.word().parse().ok()
    }

    pub fn is_a_bot(self) -> bool {
        self == Self::Program || self.strength().is_some()
    }

    pub fn is_a_person(self) -> bool {
        self != Self::Nobody && !self.is_a_bot()
    }

    /// Whether it is a part of the keyboard, which only one player can have.
    pub fn is_keys(self) -> bool {
        matches!(self, Self::Letters | Self::Arrows | Self::Ijkl | Self::Numpad)
    }
}
