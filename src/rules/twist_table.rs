//! The table of twists. Flags, settings, addresses and menus are all made from it.

use serde::{Deserialize, Serialize};

use crate::base::{NotAllowed, Phrase};

// Within a part of a step, twists run in this order, so a new one goes last.
words!(
    /// A change to the rules.
    #[non_exhaustive]
    pub enum Twist {
        /// A timed bonus after every fifth food.
        Bonus = "bonus",
        /// A new wall after every second food.
        Walls = "walls",
        /// Foods come in pairs: eat one, and come out of the other.
        Portals = "portals",
        /// Head and tail swap at each food.
        Reverse = "reverse",
        /// A marked food that shortens.
        Poison = "poison",
        /// No death: a snake waits at an obstacle.
        Zen = "zen",
        /// Pickups that last a while: a shield, slow time and a magnet.
        Powers = "powers",
        /// Food wanders and bounces.
        Roam = "roam",
        /// A mine that a head passes counts down, and blasts the cells around it.
        Mines = "mines",
        /// At each food the body leaves its shape in stone, which later crumbles.
        Statue = "statue",
        /// Push a crate onto a mark to get its food.
        Crates = "crates",
        /// The tail never moves.
        Trail = "trail",
        /// A dead snake turns into food.
        Remains = "remains",
    }
);

/// Two twists that make no sense together, and why.
type Clash = (Twist, Twist, &'static str);

const CLASHES: [Clash; 4] = [
    (Twist::Portals, Twist::Roam, "a pair of foods must stay put"),
    (Twist::Portals, Twist::Crates, "a crate gives a single food"),
    (Twist::Statue, Twist::Trail, "a trail leaves nothing behind"),
    (Twist::Zen, Twist::Remains, "in zen no snake dies"),
];

impl Twist {
    /// Reads a twist that a file names. One that this build lacks may be in a later release.
    pub(crate) fn in_a_file(word: &str) -> Result<Self, Phrase> {
        word.parse().map_err(|error: NotAllowed| {
            phrase!("newer-twist", name = word, allowed = error.allowed)
        })
    }
}

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<Twist>", into = "Vec<Twist>")]
pub struct Twists(pub(crate) [bool; Twist::ALL.len()]);

impl Twists {
    /// Whether `twist` is on.
    pub fn has(self, twist: Twist) -> bool {
        self.0[twist as usize]
    }

    /// These, and `more`.
    pub fn with(mut self, more: impl IntoIterator<Item = Twist>) -> Self {
        for twist in more {
            self.0[twist as usize] = true;
        }
        self
    }

    /// These with `twist` switched over, and without any that it then clashes with.
    pub(crate) fn toggled(mut self, twist: Twist) -> Self {
        self.0[twist as usize] ^= true;
        for (one, other, _) in CLASHES {
            if self.has(one) && self.has(other) {
                let loser = if one == twist { other } else { one };
                self.0[loser as usize] = false;
            }
        }
        self
    }

    /// The first two that cannot be played together.
    pub(crate) fn clash(self) -> Option<Clash> {
        CLASHES.into_iter().find(|&(one, other, _)| self.has(one) && self.has(other))
    }

    /// The oldest version of a maze's file that can hold them.
    pub(crate) fn format_version(self) -> u64 {
        if self.iter().any(|twist| twist as usize > Twist::Zen as usize) { 2 } else { 1 }
    }

    /// Those that are on, in order.
    pub fn iter(self) -> impl Iterator<Item = Twist> {
        Twist::ALL.iter().copied().filter(move |&twist| self.has(twist))
    }
}

impl From<Vec<Twist>> for Twists {
    fn from(twists: Vec<Twist>) -> Self {
        Self::default().with(twists)
    }
}

impl From<Twists> for Vec<Twist> {
    fn from(twists: Twists) -> Self {
        twists.iter().collect()
    }
}
