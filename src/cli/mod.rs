//! The command line.

mod arena;
mod autopilot;
mod cores;
mod files;
mod game;
mod recording;
mod replays;
mod serve;
mod sim;
mod state;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use game::GameArgs;
use time::Date;

use crate::autopilot::Strength;
use crate::base::{self, Language, give_up};
use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::replay::read_date;
use crate::data::settings::for_this_run;
use crate::data::sharing::Incoming;
use crate::rules::Options;

#[cfg(feature = "window")]
use crate::{platform, play::ChosenSeed};

const USAGE: &str = "blocksnake [--mode arcade|classic] [--board WxH] [--seed N] [OPTIONS]
       blocksnake sim [--mode arcade|classic] [--board WxH] [--seed N] [OPTIONS]
       blocksnake autopilot [--mode arcade|classic] [--board WxH] [--games N] [--seed S]
       blocksnake serve [--port N] [--listen ADDRESS] [--site DIR]
       blocksnake arena --bot COMMAND --bot hard [--games N] [--seed S]
       blocksnake FILE|LINK
       blocksnake replay|verify|link FILE|LINK";

/// The flags that cannot be given with a stage or a daily game, which makes these choices itself.
const CHOICES: [&str; 11] = [
    "mode", "board", "seed", "level", "maze", "wrap", "foods", "goal", "steady", "twist", "rivals",
];

const NOT_IN_THE_PIT: [&str; 11] = [
    "mode", "level", "maze", "wrap", "foods", "goal", "steady", "twist", "strength", "stage",
    "daily",
];

/// Two console Snakes, Classic and Arcade. With no command, opens the game.
#[derive(Parser)]
#[command(name = "blocksnake", version, override_usage = USAGE, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    /// A maze, a replay or a backup to open, as a file or a link, or a room's link
    file: Option<PathBuf>,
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
        /// Write the game's replay to this file. Only an earlier replay is written over
        #[arg(long, value_name = "FILE")]
        record: Option<PathBuf>,
        /// Let the autopilot play, and read no input
        #[arg(long)]
        autopilot: bool,
        /// Add up to 3 snakes that the computer steers, or in the Pit up to 63 [default: 0, or 39]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        rivals: Option<String>,
        /// Play one life in the Pit, where + in a line dashes
        #[arg(long, conflicts_with_all = NOT_IN_THE_PIT)]
        pit: bool,
        /// How well they play: easy, medium or hard
        #[arg(long, default_value = "hard")]
        strength: Strength,
        /// Play this stage of the campaign
        #[arg(long, value_name = "N", conflicts_with_all = CHOICES, allow_negative_numbers = true)]
        #[arg(value_parser = |text: &str| base::words::number(text, 1..=Stage::all().len()))]
        stage: Option<usize>,
        /// Play the daily game of this date, such as 2027-01-31
        #[arg(long, value_name = "DATE", conflicts_with_all = CHOICES, conflicts_with = "stage")]
        #[arg(value_parser = |text: &str| read_date(text).ok_or("allowed: YYYY-MM-DD"))]
        daily: Option<Date>,
    },
    /// Let the autopilot play seeds S, S + 1, … with no window, and print how it did as JSON
    #[command(override_usage = USAGE)]
    Autopilot {
        #[command(flatten)]
        game: GameArgs,
        /// How many games, up to a million
        #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
        #[arg(value_parser = |text: &str| base::words::number(text, 1..=autopilot::MOST_GAMES))]
        games: u32,
    },
    /// Serve the web build, and rooms to play in
    Serve(serve::ServeArgs),
    /// Play bots against each other, and print how each did
    Arena {
        #[command(flatten)]
        arena: arena::ArenaArgs,
        #[command(flatten)]
        game: GameArgs,
    },
    /// Show a replay, from a file or a link
    Replay {
        file: PathBuf,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Play a replay with no window. Exits 0 if its result is true, 1 if not, 2 if it cannot be read
    Verify { file: PathBuf },
    /// Print the link for a maze or a replay
    Link { file: PathBuf },
}

#[derive(Args)]
struct WindowArgs {
    /// The language, such as en, pt or zh-Hant [default: the system's]
    #[arg(long, value_parser = Language::from_tag)]
    lang: Option<Language>,
}

impl WindowArgs {
    #[cfg(feature = "window")]
    fn open(&self, game: Option<&GameArgs>, first: Option<Incoming>) -> Result<ExitCode, Failure> {
        let mut maze = None;
        if let Some(game) = game {
            // Flags that do not make a valid game are refused before a window opens.
            game.options(0)?;
            maze = game.maze()?;
        }
        Ok(platform::desktop::open(|world| {
            for_this_run(world, |settings| {
                settings.language = self.lang.or(settings.language);
                if let Some(game) = game {
                    game.apply(&mut settings.game);
                }
                if maze.is_some() {
                    settings.game.maze = maze;
                }
            });
            world.insert_resource(ChosenSeed(game.and_then(|game| game.seed)));
            if let Some(first) = first {
                world.write_message(first);
            }
        }))
    }

    #[cfg(not(feature = "window"))]
    fn open(&self, _: Option<&GameArgs>, _: Option<Incoming>) -> Result<ExitCode, Failure> {
        Err(Failure::Failed("this build has no window, and --help lists what it can do. The game needs the default features".into()))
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

/// The definition of the command line, for the manual page and the shell completions.
#[doc(hidden)]
pub fn command() -> clap::Command {
    <Cli as clap::CommandFactory>::command()
}

/// Does what the process's arguments ask: the whole of the `blocksnake` program.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    {
        base::join_the_terminal();
        // SAFETY: it takes no pointer. Without it a wait is rounded to 15.6 ms, and steps are uneven.
        unsafe { windows_sys::Win32::Media::timeBeginPeriod(1) };
    }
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
            give_up(&failure.to_string());
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}

fn execute(cli: Cli) -> Result<ExitCode, Failure> {
    match cli.command {
        None => {
            let incoming = cli.file.as_deref().map(files::read_any).transpose()?;
            cli.window.open(Some(&cli.game), incoming)
        }
        Some(Command::Serve(serve)) => serve::run(serve),
        Some(Command::Arena { arena, game }) => arena::run(arena, &game),
        Some(Command::Link { file }) => files::print_link(&file),
        Some(Command::Sim { game, record, autopilot, rivals, pit, strength, stage, daily }) => {
            let rivals =
                rivals.map(|text| read_rivals(&text, if pit { 63 } else { 3 })).transpose()?;
            let chosen = if pit { game.pit(rivals)? } else { game.options(rivals.unwrap_or(0))? };
            let options = if let Some(number) = stage {
                Options { pace: chosen.pace, ..Stage::all()[number - 1].options() }
            } else if let Some(date) = daily {
                Options { pace: chosen.pace, ..daily::options(date) }
            } else {
                chosen
            };
            sim::run(options, autopilot, strength, record.as_deref())
        }
        Some(Command::Autopilot { game, games }) => autopilot::run(game.options(0)?, games),
        Some(Command::Replay { file, window }) => {
            let replay = files::read_replay(&file)?;
            window.open(None, Some(Incoming::ReplayToWatch(Box::new(replay))))
        }
        Some(Command::Verify { file }) => replays::verify(&files::read_replay(&file)?),
    }
}

fn read_rivals(text: &str, most: u8) -> Result<u8, Failure> {
    let refuse = |error| Failure::BadInput(format!("invalid value {text:?} for --rivals: {error}"));
    base::words::number(text, 0..=most).map_err(refuse)
}
