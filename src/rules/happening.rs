//! What twists report, for sounds and effects.

use bevy::prelude::*;

use super::{Announcement, Cell};

words!(
    /// Something that a twist does.
    #[non_exhaustive]
    pub enum Happening {
        /// A shield saved a snake.
        Shield = "shield",
        /// Roaming food changed its way.
        Bounce = "bounce",
        /// A mine was lit.
        Fuse = "fuse",
        /// A mine went off.
        Blast = "blast",
        /// A body began to turn to stone.
        Statue = "statue",
        /// A crate moved.
        Push = "push",
        /// A crate broke.
        Smash = "smash",
        /// A crate reached a mark.
        Delivery = "delivery",
        /// A trail got a corner.
        Corner = "corner",
        /// A wreck turned into food.
        Remains = "remains",
    }
);

/// A twist did something.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Happened {
    /// What it was.
    pub what: Happening,
    /// Where.
    pub cell: Cell,
}

impl Announcement for Happened {}

impl Happening {
    /// The message that says that this happened on `cell`.
    pub fn at(self, cell: Cell) -> Happened {
        Happened { what: self, cell }
    }
}
