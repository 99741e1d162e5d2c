//! The flags that choose a game.

use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::{Failure, files};
use crate::base;
use crate::data::settings::GameChoices;
use crate::rules::{Board, Maze, Mode, Options, Pace, Twist};

#[derive(Args)]
pub(super) struct GameArgs {
    /// The game: arcade or classic [default: arcade]
    #[arg(long, value_parser = Mode::original)]
    mode: Option<Mode>,
    /// Playable cells, from 8x8 to 256x256 [default: the game's own]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    board: Option<Board>,
    /// Decides where food appears [default: a new one for each game]
    #[arg(long, value_name = "N", value_parser = base::words::seed, allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// slow, normal, fast, faster or fastest [default: normal]
    #[arg(long)]
    pace: Option<Pace>,
    /// The level that Arcade starts at, from 1 to 15 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| base::words::number(text, Options::LEVELS))]
    level: Option<u8>,
    /// A maze file, an nSnake level or a link, in place of the board
    #[arg(long, value_name = "FILE", conflicts_with = "board")]
    maze: Option<PathBuf>,
    /// Leave by one edge, and enter by the opposite one
    #[arg(long)]
    wrap: bool,
    /// How many foods at once, from 1 to 99 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| base::words::number(text, Options::FOODS))]
    foods: Option<u8>,
    /// The score that wins [default: the game's own goal]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| base::words::number(text, Options::GOALS))]
    goal: Option<u32>,
    /// Keep the pace of the first step, and time the game
    #[arg(long)]
    steady: bool,
    #[arg(long, value_delimiter = ',', help = twist_help())]
    twist: Vec<Twist>,
}

fn twist_help() -> String {
    let words: Vec<_> = Twist::ALL.iter().map(|twist| twist.word()).collect();
    format!("One of {}. Give it again for more", words.join(", "))
}

impl GameArgs {
    pub fn maze(&self) -> Result<Option<Arc<Maze>>, Failure> {
        self.maze.as_ref().map(|path| files::read_maze(path).map(Arc::new)).transpose()
    }

    pub fn apply(&self, game: &mut GameChoices) {
        game.mode = self.mode.unwrap_or(game.mode);
        if self.board.is_some() {
            game.boards.fill(self.board);
            game.maze = None;
        }
        game.pace = self.pace.unwrap_or(game.pace);
        game.level = self.level.unwrap_or(game.level);
        game.wrap |= self.wrap;
        game.foods = self.foods.unwrap_or(game.foods);
        game.goal = self.goal.or(game.goal);
        game.steady |= self.steady;
        for &twist in &self.twist {
            game.twists[twist as usize] = true;
        }
    }

    pub fn pit(&self, rivals: Option<u8>) -> Result<Options, Failure> {
        let mut options = Options::pit(self.seed.unwrap_or_else(base::fresh_number));
        options.board = self.board.unwrap_or(options.board);
        options.pace = self.pace.unwrap_or(options.pace);
        options.snakes = rivals.map_or(options.snakes, |rivals| 1 + rivals);
        options.check().map_err(|cause| Failure::BadInput(cause.to_string()))?;
        Ok(options)
    }

    pub fn options(&self, rivals: u8) -> Result<Options, Failure> {
        let mut game = GameChoices::default().with_maze(self.maze()?);
        self.apply(&mut game);
        let mut options = game.as_chosen(self.seed.unwrap_or_else(base::fresh_number));
        options.snakes += rivals;
        options.check().map_err(|cause| Failure::BadInput(cause.to_string()))?;
        Ok(options)
    }
}
