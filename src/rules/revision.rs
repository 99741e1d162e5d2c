//! Which rules a game is played by.

use serde::{Deserialize, Serialize};

/// A revision of the rules. Within one, the same options and presses always give the same game.
///
/// A new game has the latest. A replay, a race against one and a saved game keep the one that they
/// were made with. It is no part of [`super::Options`], so games of two revisions share their records.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Revision(u32);

impl Revision {
    /// The rules of replays of versions 1 and 2.
    pub const FIRST: Self = Self(1);
    /// The rules of every new game.
    pub const LATEST: Self = Self(2);

    /// For a file that names no revision.
    pub(crate) fn first() -> Self {
        Self::FIRST
    }

    pub(crate) fn is_known(self) -> bool {
        (Self::FIRST..=Self::LATEST).contains(&self)
    }
}
