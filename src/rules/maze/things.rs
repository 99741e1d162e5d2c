//! What a maze can hold besides its ground.

use crate::rules::{Cell, Maze, Tile, Twist, Twists};

const MOST_FOODS_BEFORE_VERSION_3: u8 = 9;

words!(
    /// What a maze puts on a cell of its floor.
    #[non_exhaustive]
    pub enum Thing {
        /// A food.
        Food = "food",
        /// It wins, once the goal is reached.
        Exit = "exit",
        /// A crate to push.
        Crate = "crate",
        /// A cell that wants a crate.
        Mark = "mark",
        /// A mine.
        Mine = "mine",
        /// A stone that only a blast clears.
        Stone = "stone",
        /// A poison.
        Poison = "poison",
    }
);

impl Thing {
    /// How it is drawn in a file.
    pub fn mark(self) -> char {
        match self {
            Self::Food => '*',
            Self::Exit => 'e',
            Self::Crate => 'o',
            Self::Mark => 'x',
            Self::Mine => 'm',
            Self::Stone => 's',
            Self::Poison => '!',
        }
    }

    pub(super) fn marked(mark: char) -> Option<Self> {
        Self::ALL.iter().copied().find(|thing| thing.mark() == mark.to_ascii_lowercase())
    }
}

words!(
    /// A snake that the computer steers, with a habit of its own.
    #[non_exhaustive]
    pub enum Rival {
        /// Heads straight for food, and daydreams.
        Pip = "pip",
        /// Goes for the food that the player is nearest to.
        Magpie = "magpie",
        /// Mirrors the player wherever that is safe.
        Echo = "echo",
        /// Cuts across the player's way.
        Fang = "fang",
        /// Keeps to the walls, and wastes no room.
        Coil = "coil",
        /// Plays as well as it can.
        Onyx = "onyx",
    }
);

impl Maze {
    /// What the maze puts on its floor, in row order.
    pub fn things(&self) -> impl Iterator<Item = (Cell, Thing)> {
        self.tiles.iter().enumerate().filter_map(|(index, tile)| match tile {
            Tile::Thing(thing) => Some((self.board.cell(index), *thing)),
            _ => None,
        })
    }

    pub(crate) fn count(&self, thing: Thing) -> usize {
        self.tiles.iter().filter(|&&tile| tile == Tile::Thing(thing)).count()
    }

    /// Whether the maze places everything, so that nothing appears by chance.
    pub(crate) fn is_laid_out(&self) -> bool {
        self.is_a_puzzle
            || self
                .things()
                .any(|(_, thing)| !matches!(thing, Thing::Exit | Thing::Mine | Thing::Stone))
    }

    /// The twists that the maze names, and those that its things bring with them.
    pub(crate) fn twists_needed(&self) -> Twists {
        self.twists.with(self.things().filter_map(|(_, thing)| match thing {
            Thing::Crate => Some(Twist::Crates),
            Thing::Mine => Some(Twist::Mines),
            _ => None,
        }))
    }

    /// The oldest version of the format that can hold it.
    pub(crate) fn format_version(&self) -> u64 {
        let has_new_keys = self.is_a_puzzle
            || self.survive.is_some()
            || self.length.is_some()
            || !self.rivals.is_empty();
        if self.place.is_some() || self.foods > MOST_FOODS_BEFORE_VERSION_3 {
            3
        } else if has_new_keys || self.things().next().is_some() {
            2
        } else {
            self.twists.format_version()
        }
    }
}
