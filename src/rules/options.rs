//! What is chosen before a game.

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Maze, Mode, Rival, Thing, Tile, Twist, Twists};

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

impl Pace {
    fn percent(self) -> u32 {
        match self {
            Self::Slow => 150,
            Self::Normal => 100,
            Self::Fast => 60,
            Self::Faster => 35,
            Self::Fastest => 20,
        }
    }
}

/// Everything that is chosen before a game. Within a [`super::Revision`], the same options and presses
/// give the same game.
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
    /// The score that wins, in place of the mode's or the maze's own goal.
    #[serde(default, skip_serializing_if = "is_default")]
    pub goal: Option<u32>,
    /// Whether the pace stays as it is at the start. Such a game is timed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub steady: bool,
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadOptions {
    /// The level is not one of [`Options::LEVELS`].
    #[error("level must be from 1 to 15")]
    Level,
    /// The number of foods is not one of [`Options::FOODS`].
    #[error("foods must be from 1 to 99")]
    Foods,
    /// The goal is not from 1 to this, which may be all the food that the maze places.
    #[error("goal must be from 1 to {0}")]
    Goal(u32),
    /// There is no snake, or there are more than this many, which is the mode's limit.
    #[error("there must be from 1 to {0} snakes")]
    Snakes(u8),
    /// The maze has too few starts.
    #[error("the maze has fewer starts than there are snakes")]
    Starts,
    /// The board is not the maze's, or with no maze, is too small.
    #[error("the board must be the maze's, or from 8x8 to 256x256")]
    Board,
    /// The Pit was given a maze, a twist, a goal or a board that is too small for its snakes.
    #[error(
        "the Pit takes no maze, twist, goal or other foods, and needs 20x20 cells, and 100 for each snake"
    )]
    Pit,
    /// These two twists cannot be played together, for this reason.
    #[error("{0} and {1} do not combine: {2}")]
    Clash(Twist, Twist, &'static str),
}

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
    pub const FOODS: RangeInclusive<u8> = 1..=99;

    /// The scores that a game may ask for. The last is the area of the largest board.
    pub const GOALS: RangeInclusive<u32> = 1..=65_536;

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
            goal: None,
            steady: false,
            twists: Twists::default(),
            snakes: 1,
            maze: None,
        }
    }

    /// The Pit, with its usual crowd.
    pub fn pit(seed: u64) -> Self {
        Self { snakes: 40, ..Self::new(Mode::Pit, seed) }
    }

    pub(crate) fn is_a_pit(&self) -> bool {
        self.mode == Mode::Pit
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
    pub fn check(&self) -> Result<(), BadOptions> {
        let most_snakes = self.mode.rules().contest.most_snakes;
        if !Self::LEVELS.contains(&self.level) {
            Err(BadOptions::Level)
        } else if !Self::FOODS.contains(&self.foods) {
            Err(BadOptions::Foods)
        } else if self.goal.is_some_and(|goal| !(1..=self.highest_goal()).contains(&goal)) {
            Err(BadOptions::Goal(self.highest_goal()))
        } else if !(1..=most_snakes).contains(&self.snakes) {
            Err(BadOptions::Snakes(most_snakes))
        } else if self.snakes > self.most_snakes() {
            Err(BadOptions::Starts)
        } else if !self.has_a_valid_board() {
            Err(BadOptions::Board)
        } else if self.is_a_pit() && !self.is_fit_for_a_pit() {
            Err(BadOptions::Pit)
        } else if let Some((one, other, reason)) = self.twists.clash() {
            Err(BadOptions::Clash(one, other, reason))
        } else {
            Ok(())
        }
    }

    fn is_fit_for_a_pit(&self) -> bool {
        let Self { board, pace, snakes, seed, .. } = *self;
        let is_plain = *self == Self { board, pace, snakes, ..Self::new(Mode::Pit, seed) };
        is_plain
            && board.area() >= 100 * usize::from(snakes)
            && board.width().min(board.height()) >= 20
    }

    fn highest_goal(&self) -> u32 {
        let laid_out = self.maze.as_deref().filter(|maze| maze.is_laid_out());
        laid_out.map_or(*Self::GOALS.end(), Maze::placed_foods)
    }

    fn has_a_valid_board(&self) -> bool {
        match &self.maze {
            Some(maze) => maze.board == self.board,
            None => Board::new(self.board.width(), self.board.height()).is_some(),
        }
    }

    /// Settles choices that a menu lets a player make apart, and that do not go together. The maze wins.
    pub(crate) fn reconciled(mut self) -> Self {
        self.snakes = self.snakes.clamp(1, self.most_snakes());
        self.goal = self.goal.filter(|&goal| goal <= self.highest_goal());
        let needed = self.maze.as_ref().map(|maze| maze.twists_needed()).unwrap_or_default();
        let (mazes, players): (Vec<_>, Vec<_>) =
            self.twists.iter().partition(|&twist| needed.has(twist));
        self.twists = Twists::default();
        for twist in players.into_iter().chain(mazes) {
            self.twists = self.twists.toggled(twist);
        }
        self
    }

    pub(crate) fn most_snakes(&self) -> u8 {
        match &self.maze {
            Some(maze) => maze.starts.len() as u8,
            None => self.mode.rules().contest.most_snakes,
        }
    }

    /// Whether the maze has an exit on `cell`.
    pub fn is_an_exit(&self, cell: Cell) -> bool {
        self.maze.as_ref().is_some_and(|maze| maze.tile(cell) == Some(Tile::Thing(Thing::Exit)))
    }

    /// Whether the window makes one step for each press.
    pub(crate) fn is_a_puzzle(&self) -> bool {
        self.maze.as_ref().is_some_and(|maze| maze.is_a_puzzle)
    }

    /// Whether it is one person against the clock.
    pub(crate) fn is_timed(&self) -> bool {
        self.steady && self.is_for_one_person() && !self.is_a_puzzle()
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
        usize::from(self.snakes) == 1 + self.rivals().len() && !self.is_a_pit()
    }

    /// How long a snake is at the start.
    pub(crate) fn first_length(&self) -> usize {
        self.maze.as_ref().and_then(|maze| maze.length).unwrap_or(self.mode.rules().length)
    }

    pub(crate) fn level_at(&self, foods: u32) -> u32 {
        let foods_per_level = self.mode.rules().foods_per_level;
        foods_per_level.map_or(1, |each| u32::from(self.level) + foods / each)
    }

    /// The time of a step, when twists have stretched it to `percent` of the usual.
    pub(crate) fn step_time(&self, length: usize, level: u32, percent: u32) -> Duration {
        let rules = self.mode.rules();
        let modes_own = if self.steady {
            (rules.step_ms)(rules.length as u32, self.level_at(0))
        } else {
            (rules.step_ms)(length as u32, level)
        };
        let usual = (modes_own * self.pace.percent() / 100).max(SHORTEST_STEP_MS);
        Duration::from_micros(u64::from(usual) * 10 * u64::from(percent))
    }
}
