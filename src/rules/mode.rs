//! The games, as data.

use super::{Board, Cell, Direction};
use crate::base::NotAllowed;

words!(
    /// Which of the games is played.
    #[derive(Default)]
    #[non_exhaustive]
    pub enum Mode {
        /// A level every five foods, won by filling the board.
        #[default]
        Arcade = "arcade",
        /// Slow at first, a little faster with each food, and won at length 100.
        Classic = "classic",
        /// A large world with many snakes, which never ends.
        Pit = "pit",
    }
);

/// All that makes one mode differ from another.
pub(crate) struct ModeRules {
    pub board: Board,
    pub head: fn(Board) -> Cell,
    pub heading: Direction,
    pub length: usize,
    /// Milliseconds before the next step, given the length and the level.
    pub step_ms: fn(u32, u32) -> u32,
    pub foods_per_level: Option<u32>,
    pub winning_length: Option<usize>,
    pub contest: Contest,
}

/// How many snakes may play a mode together, and what ends their game.
pub(crate) struct Contest {
    pub most_snakes: u8,
    /// The score that wins, if any does, unless a maze names another.
    pub goal: Option<u32>,
    /// The game ends when fewer than this are alive.
    pub fewest_alive: usize,
}

const VERSUS: Contest = Contest { most_snakes: 4, goal: Some(20), fewest_alive: 2 };

const ARCADE: ModeRules = ModeRules {
    board: Board::new(28, 18).unwrap(),
    head: |_| Cell::new(5, 1),
    heading: Direction::Right,
    length: 2,
    step_ms: |_, level| 200_u32.saturating_sub(10 * (level - 1)).max(60),
    foods_per_level: Some(5),
    winning_length: None,
    contest: VERSUS,
};

const CLASSIC: ModeRules = ModeRules {
    board: Board::new(50, 20).unwrap(),
    head: |board| Cell::new(board.width() / 2, board.height() / 2),
    heading: Direction::Up,
    length: 3,
    step_ms: |length, _| 500 - 2 * length.min(100),
    foods_per_level: None,
    winning_length: Some(100),
    contest: VERSUS,
};

const PIT: ModeRules = ModeRules {
    board: Board::new(120, 100).unwrap(),
    head: |board| Cell::new(board.width() / 2, board.height() / 2),
    heading: Direction::Right,
    length: 4,
    // A snake that is not dashing moves in every second step.
    step_ms: |_, _| 70,
    foods_per_level: None,
    winning_length: None,
    contest: Contest { most_snakes: 64, goal: None, fewest_alive: 0 },
};

impl Mode {
    /// The two console games, which take twists and mazes.
    pub const ORIGINALS: [Self; 2] = [Self::Arcade, Self::Classic];

    /// Reads the name of one of [`Self::ORIGINALS`].
    pub(crate) fn original(text: &str) -> Result<Self, NotAllowed> {
        let mode = text.parse().ok().filter(|mode| Self::ORIGINALS.contains(mode));
        mode.ok_or_else(|| NotAllowed::new("arcade, classic"))
    }

    /// The board that this game was made for.
    pub fn board(self) -> Board {
        self.rules().board
    }

    pub(crate) fn rules(self) -> &'static ModeRules {
        match self {
            Self::Arcade => &ARCADE,
            Self::Classic => &CLASSIC,
            Self::Pit => &PIT,
        }
    }
}
