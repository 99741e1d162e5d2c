//! The choices that describe a game. The player's own are settings, and a room's leader has others.

use std::sync::Arc;

use crate::rules::{Board, Maze, Mode, Options, Pace, Twist, Twists};

#[derive(Clone, Debug, PartialEq)]
pub struct GameChoices {
    pub mode: Mode,
    /// The board chosen for each mode. `None` means the mode's default board.
    pub boards: [Option<Board>; Mode::ORIGINALS.len()],
    pub pace: Pace,
    pub level: u8,
    pub wrap: bool,
    pub foods: u8,
    pub goal: Option<u32>,
    pub steady: bool,
    pub twists: [bool; Twist::ALL.len()],
    pub maze: Option<Arc<Maze>>,
    /// The rounds that win a match.
    pub wins: u8,
}

impl Default for GameChoices {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            boards: Default::default(),
            pace: Pace::default(),
            level: 1,
            wrap: false,
            foods: 1,
            goal: None,
            steady: false,
            twists: Default::default(),
            maze: None,
            wins: 3,
        }
    }
}

impl GameChoices {
    /// The choices that give `options`.
    pub fn of(options: &Options, wins: u8) -> Self {
        let mut choices = Self {
            mode: options.mode,
            boards: Default::default(),
            pace: options.pace,
            level: options.level,
            wrap: options.wrap,
            foods: options.foods,
            goal: options.goal,
            steady: options.steady,
            twists: options.twists.0,
            maze: options.maze.clone(),
            wins,
        };
        if options.maze.is_none() {
            choices.set_board(Some(options.board));
        }
        choices
    }

    /// The board of the chosen mode.
    pub fn board(&self) -> Option<Board> {
        self.boards[self.mode as usize]
    }

    pub fn set_board(&mut self, board: Option<Board>) {
        self.boards[self.mode as usize] = board;
    }

    /// The same choices in another maze, or in none.
    pub fn with_maze(&self, maze: Option<Arc<Maze>>) -> Self {
        Self { maze, ..self.clone() }
    }

    /// The game that these choices describe. A puzzle is played as it was drawn.
    pub fn options(&self, seed: u64) -> Options {
        match self.maze.clone().filter(|maze| maze.is_a_puzzle) {
            Some(puzzle) => Options::new(Mode::Arcade, seed).in_maze(puzzle),
            None => self.as_chosen(seed).reconciled(),
        }
    }

    /// The options for a match of `snakes` players, who take the place of a maze's rivals.
    pub fn match_options(&self, snakes: u8, seed: u64) -> Options {
        let as_arena =
            |maze: &Maze| Maze { is_a_puzzle: false, rivals: Vec::new(), ..maze.clone() };
        let arena = self.maze.as_deref().map(as_arena).map(Arc::new);
        // A goal that was chosen for solo play is not meant for each round of a match.
        Options { snakes, goal: None, ..self.with_maze(arena).options(seed) }
    }

    /// Options with every choice in them, even choices that do not go together.
    pub fn as_chosen(&self, seed: u64) -> Options {
        let has_levels = self.mode.rules().foods_per_level.is_some();
        let options = Options {
            level: if has_levels { self.level } else { 1 },
            wrap: self.wrap,
            foods: self.foods,
            goal: self.goal,
            steady: self.steady,
            twists: Twists(self.twists),
            ..self.plain_options(self.mode, seed)
        };
        match self.maze.clone() {
            Some(maze) => options.in_maze(maze),
            None => options,
        }
    }

    /// A game of `mode` with no twists, on the board that was chosen for it and at the chosen pace.
    pub fn plain_options(&self, mode: Mode, seed: u64) -> Options {
        let board = self.boards[mode as usize].unwrap_or(mode.board());
        Options { board, pace: self.pace, ..Options::new(mode, seed) }
    }

    pub fn clear_the_twists(&mut self) {
        self.wrap = false;
        self.foods = 1;
        self.goal = None;
        self.steady = false;
        self.twists = Default::default();
    }
}
