//! The command line.

mod autopilot;
mod replays;
mod sim;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use bevy::prelude::World;
use clap::{Args, Parser, Subcommand};

use crate::locale::Language;
use crate::play::{ChosenSeed, fresh_seed};
use crate::rules::{Board, Mode, Options, Pace};
use crate::settings::{Settings, for_this_run};
use crate::words;
use crate::{platform, screens};

const USAGE: &str = "blocksnake [--mode arcade|classic] [--board WxH] [--seed N] [OPTIONS]
       blocksnake sim [--mode arcade|classic] [--board WxH] [--seed N] [OPTIONS]
       blocksnake autopilot [--mode arcade|classic] [--board WxH] [--games N] [--seed S]
       blocksnake replay|verify FILE";

/// Two console Snakes, Classic and Arcade. With no command, opens the game.
#[derive(Parser)]
#[command(name = "blocksnake", version, override_usage = USAGE, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameArgs,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play with no window: a line of presses (U D L R) in, a line of JSON out, for each step
    #[command(override_usage = USAGE)]
    Sim {
        #[command(flatten)]
        game: GameArgs,
        /// Write the game's replay to this file
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Let the autopilot play, and read no input
        #[arg(long)]
        autopilot: bool,
    },
    /// Let the autopilot play seeds S, S + 1, … with no window, and print how it did as JSON
    #[command(override_usage = USAGE)]
    Autopilot {
        #[command(flatten)]
        game: GameArgs,
        /// How many games, up to a million
        #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
        #[arg(value_parser = |text: &str| words::number(text, 1..=autopilot::MOST_GAMES))]
        games: u32,
    },
    /// Show a replay, from a file or a link
    Replay {
        file: PathBuf,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Play a replay with no window. Exits 0 if its result is true, 1 if not, 2 if it cannot be read
    Verify { file: PathBuf },
}

#[derive(Args)]
struct WindowArgs {
    /// The language: en, zh-Hans or zh-Hant [default: the system's]
    #[arg(long, value_parser = Language::from_tag)]
    lang: Option<Language>,
}

impl WindowArgs {
    fn open(&self, prepare: impl FnOnce(&mut World)) -> ExitCode {
        platform::desktop::open(|world| {
            for_this_run(world, |settings| settings.language = self.lang.or(settings.language));
            prepare(world);
        })
    }
}

#[derive(Args)]
struct GameArgs {
    /// The game: arcade or classic [default: arcade]
    #[arg(long)]
    mode: Option<Mode>,
    /// Playable cells, from 8x8 to 256x256 [default: the game's own]
    #[arg(long, value_name = "WxH", allow_hyphen_values = true)]
    board: Option<Board>,
    /// Decides where food appears [default: a new one for each game]
    #[arg(long, value_name = "N", value_parser = words::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// slow, normal, fast, faster or fastest [default: normal]
    #[arg(long)]
    pace: Option<Pace>,
    /// The level that Arcade starts at, from 1 to 15 [default: 1]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| words::number(text, Options::LEVELS))]
    level: Option<u8>,
}

impl GameArgs {
    fn apply(&self, settings: &mut Settings) {
        settings.mode = self.mode.unwrap_or(settings.mode);
        settings.board = self.board.or(settings.board);
        settings.pace = self.pace.unwrap_or(settings.pace);
        settings.level = self.level.unwrap_or(settings.level);
    }

    fn options(&self) -> Options {
        let mut settings = Settings::default();
        self.apply(&mut settings);
        settings.options(self.seed.unwrap_or_else(fresh_seed))
    }
}

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("{0}")]
    BadInput(String),
    #[error("{0}")]
    Failed(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Does what the process's arguments ask: the whole of the `blocksnake` program.
pub fn run() -> ExitCode {
    let outcome = match Cli::try_parse() {
        Ok(cli) => execute(cli),
        Err(error) if error.use_stderr() => {
            let text = error.to_string();
            Err(Failure::BadInput(text.trim_start_matches("error: ").trim_end().into()))
        }
        Err(help) => help.print().map(|()| ExitCode::SUCCESS).map_err(Failure::from),
    };
    match outcome {
        Ok(code) => code,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
            ExitCode::SUCCESS
        }
        Err(failure) => {
            complain(&failure.to_string());
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}

fn execute(cli: Cli) -> Result<ExitCode, Failure> {
    match cli.command {
        None => Ok(cli.window.open(|world| {
            for_this_run(world, |settings| cli.game.apply(settings));
            world.insert_resource(ChosenSeed(cli.game.seed));
        })),
        Some(Command::Sim { game, record, autopilot }) => {
            sim::run(game.options(), autopilot, record.as_deref())
        }
        Some(Command::Autopilot { game, games }) => autopilot::run(game.options(), games),
        Some(Command::Replay { file, window }) => {
            let replay = replays::read(&file)?;
            Ok(window.open(|world| screens::view_replay(world, replay)))
        }
        Some(Command::Verify { file }) => replays::verify(&replays::read(&file)?),
    }
}

/// Writes to standard error. Control characters are spelled out, so that input stays text.
pub fn complain(message: &str) {
    let spell = |letter: char| match letter.is_control() && letter != '\n' {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    let message: String = message.chars().map(spell).collect();
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "blocksnake: {message}");
}
