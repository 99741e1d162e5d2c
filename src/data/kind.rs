//! What is being played.

use bevy::prelude::Resource;
use time::Date;

use crate::data::sprint::Sprint;
use crate::data::versus::Match;

/// As a resource, it is the kind of the player's game on the board.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub enum GameKind {
    #[default]
    Solo,
    Daily(Date),
    /// The campaign's stage with this number.
    Stage(usize),
    Sprint(Sprint),
    /// A life in the Pit.
    Pit,
    /// A try of the maze in the editor, which leaves no trace.
    Trial,
    Match(Match),
    /// A round in a room.
    Online,
    /// An event of a later release, as it was written.
    Other(String),
}

impl GameKind {
    /// Whether it is one round of several, whose result stands once it is over.
    pub fn is_a_round(&self) -> bool {
        matches!(self, Self::Match(_) | Self::Online)
    }

    /// Whether it has a start of its own to go back to. A round has not, and nor has a life in the Pit.
    pub fn can_be_restarted(&self) -> bool {
        !self.is_a_round() && *self != Self::Pit
    }

    pub fn as_match(&self) -> Option<&Match> {
        match self {
            Self::Match(versus) => Some(versus),
            _ => None,
        }
    }
}
