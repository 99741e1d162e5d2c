//! What is being played.

use time::Date;

use crate::data::versus::Match;

#[derive(Clone, Debug, Default, PartialEq)]
pub enum GameKind {
    #[default]
    Solo,
    Daily(Date),
    /// The campaign's stage with this number.
    Stage(usize),
    /// A try of the maze in the editor, which leaves no trace.
    Trial,
    Match(Match),
    /// A round in a room.
    Online,
    /// An event of a later release, as it was written.
    Other(String),
}

impl GameKind {
    pub fn as_match(&self) -> Option<&Match> {
        match self {
            Self::Match(versus) => Some(versus),
            _ => None,
        }
    }
}
