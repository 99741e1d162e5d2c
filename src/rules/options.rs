//! What is chosen before a game.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Maze, Mode, Rival, Task, Thing, Tile, Twist, Twists};

const SHORTEST_STEP_MS: u32 = 40;
words!(
    /// How long a step takes, beside the game's own time for it.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Pace {
        /// 150 %.
        Slow = "slow",
        /// The game's own.
        #[default]
        Normal = "normal",
        /// 60 %.
        Fast = "fast",
        /// 35 %.
        Faster = "faster",
        /// 20 %.
        Fastest = "fastest",
    }
);

/// Everything that is chosen before a game. The same options and presses give the same game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// The game.
    pub mode: Mode,
    /// The playable cells.
    #[serde(deserialize_with = "Board::deserialize_of_a_maze")]
    pub board: Board,
    /// Decides where food appears.
    pub seed: u64,
    /// How fast it is played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pace: Pace,
    /// The level to start at, in a game that has levels.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub level: u8,
    /// Whether a snake that leaves by one edge enters by the opposite one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wrap: bool,
    /// How many foods are on the board at once.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub foods: u8,
    /// Further changes to the rules.
    #[serde(default, skip_serializing_if = "is_default")]
    pub twists: Twists,
    /// How many snakes play.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub snakes: u8,
    /// Set it with [`Self::in_maze`].
    #[serde(default, skip_serializing_if = "is_default", with = "super::maze::in_a_replay")]
    pub maze: Option<Arc<Maze>>,
}

/// Why no game can be made of some [`Options`]. It displays as a sentence.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadOptions(pub(super) &'static str);

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn one() -> u8 {
    1
}

fn is_one(value: &u8) -> bool {
    *value == 1
}

impl Options {
    /// The levels that a game may start at. The last is as fast as it gets.
    pub const LEVELS: RangeInclusive<u8> = 1..=15;

    /// How many foods there may be at once.
    pub const FOODS: RangeInclusive<u8> = 1..=9;
    /// How many snakes there may be.
    pub const SNAKES: RangeInclusive<u8> = 1..=4;

    /// A game of `mode` on its own board.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self {
            mode,
            board: mode.board(),
            seed,
            pace: Pace::Normal,
            level: 1,
            wrap: false,
            foods: 1,
            twists: Twists::default(),
            snakes: 1,
            maze: None,
        }
    }

    /// The same game in `maze`, with the twists and rivals that it asks for as well.
    pub fn in_maze(mut self, maze: Arc<Maze>) -> Self {
        self.board = maze.board;
        self.wrap |= maze.wrap;
        self.foods = self.foods.max(maze.foods);
        self.twists = self.twists.with(maze.twists_needed().iter());
        self.snakes = self.snakes.max(1 + maze.rivals.len() as u8);
        self.maze = Some(maze);
        self
    }

    /// Whether a game can be made of these, and if not, what is wrong.
    pub fn check(&self) -> Result<(), &'static str> {
        let own_board = self.maze.as_ref().map(|maze| maze.board);
        let board = own_board.or(Board::new(self.board.width(), self.board.height()));
        let rules = [
            (Self::LEVELS.contains(&self.level), "level must be from 1 to 15"),
            (Self::FOODS.contains(&self.foods), "foods must be from 1 to 9"),
            (Self::SNAKES.contains(&self.snakes), "there must be from 1 to 4 snakes"),
            (self.snakes <= self.most_snakes(), "the maze has fewer starts than there are snakes"),
            (board == Some(self.board), "the board must be the maze's, or from 8x8 to 256x256"),
        ];
        rules.into_iter().try_for_each(|(holds, rule)| if holds { Ok(()) } else { Err(rule) })?;
        self.twists.clash().map_or(Ok(()), Err)
    }

    pub(crate) fn nearest_allowed(mut self) -> Self {
        let within =
            |value: u8, range: RangeInclusive<u8>| value.clamp(*range.start(), *range.end());
        self.level = within(self.level, Self::LEVELS);
        self.foods = within(self.foods, Self::FOODS);
        self.snakes = within(self.snakes, 1..=self.most_snakes());
        // Of two twists that clash, the maze's stays.
        let needed = self.maze.as_ref().map(|maze| maze.twists_needed()).unwrap_or_default();
        let (own, added): (Vec<_>, Vec<_>) =
            self.twists.iter().partition(|&twist| needed.has(twist));
        self.twists = added.into_iter().chain(own).fold(Twists::default(), Twists::toggled);
        let plain =
            Board::new(self.board.width(), self.board.height()).unwrap_or(self.mode.board());
        self.board = self.maze.as_ref().map_or(plain, |maze| maze.board);
        self
    }

    pub(crate) fn most_snakes(&self) -> u8 {
        self.maze.as_ref().map_or(*Self::SNAKES.end(), |maze| maze.starts.len() as u8)
    }

    pub(crate) fn task(&self) -> Task {
        Task::of(self, self.snakes)
    }

    pub(crate) fn is_an_exit(&self, cell: Cell) -> bool {
        self.maze.as_ref().is_some_and(|maze| maze.tile(cell) == Some(Tile::Thing(Thing::Exit)))
    }

    /// Whether the window makes one step for each press.
    pub(crate) fn is_a_puzzle(&self) -> bool {
        self.maze.as_ref().is_some_and(|maze| maze.is_a_puzzle)
    }

    /// Whether the game is soon over, so that a preview must show it from its start.
    pub(crate) fn is_brief(&self) -> bool {
        self.twists.has(Twist::Trail)
            || self.twists.has(Twist::Remains)
            || self.maze.as_ref().is_some_and(|maze| maze.is_laid_out())
    }

    /// Who steers the snakes after the first.
    pub(crate) fn rivals(&self) -> &[Rival] {
        self.maze.as_ref().map_or(&[], |maze| &maze.rivals)
    }

    /// Whether every snake but the first is one of the maze's rivals.
    pub(crate) fn is_for_one_person(&self) -> bool {
        usize::from(self.snakes) == 1 + self.rivals().len()
    }

    /// The oldest version of the replay's format that can hold this game.
    pub(crate) fn format_version(&self) -> u64 {
        self.maze.as_ref().map_or(1, |maze| maze.format_version()).max(self.twists.format_version())
    }

    pub(crate) fn level_at(&self, foods: u32) -> u32 {
        let foods_per_level = self.mode.rules().foods_per_level;
        foods_per_level.map_or(1, |each| u32::from(self.level) + foods / each)
    }

    pub(crate) fn step_time(&self, length: usize, level: u32) -> Duration {
        let percent = [150, 100, 60, 35, 20][self.pace as usize];
        let ms = (self.mode.rules().step_ms)(length as u32, level) * percent / 100;
        Duration::from_millis(ms.max(SHORTEST_STEP_MS).into())
    }
}
