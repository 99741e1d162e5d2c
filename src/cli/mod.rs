//! The command line.

mod arena;
mod autopilot;
mod cores;
mod files;
mod game;
mod join;
mod recording;
mod replays;
mod serve;
mod sim;
mod tournament;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};
use game::GameArgs;

use crate::base::{self, Language, give_up};
use crate::data::replay::MOST_STEPS;
use crate::data::settings::for_this_run;
use crate::data::sharing::Incoming;

#[cfg(feature = "window")]
use crate::{platform, play::ChosenSeed};

const USAGE: &str = "blocksnake [--mode arcade|classic] [--board WxH] [--seed N] [OPTIONS]
       blocksnake sim [--mode arcade|classic] [--board WxH] [--seed N] [OPTIONS]
       blocksnake autopilot [--mode arcade|classic] [--board WxH] [--games N] [--seed S]
       blocksnake serve [--port N] [--listen ADDRESS] [--site DIR]
       blocksnake arena --bot COMMAND --bot hard [--games N] [--seed S]
       blocksnake tournament --bot NAME=COMMAND --bot hard … [--games N] [--out DIR]
       blocksnake join LINK --bot COMMAND
       blocksnake FILE|LINK
       blocksnake replay|verify|link FILE|LINK";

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
    /// Seat a bot of your own in Versus and in the Pit: a command that speaks sim's protocol
    #[arg(long, value_name = "COMMAND")]
    bot: Option<String>,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play with no window: a line of presses (U D L R) in, a line of JSON out, for each step
    #[command(override_usage = USAGE)]
    Sim(sim::SimArgs),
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
    Arena(arena::ArenaArgs),
    /// Play every pair of any number of bots, and print their ratings
    Tournament(tournament::TournamentArgs),
    /// Play a bot of your own in a room or a pit, with no window
    Join(join::JoinArgs),
    /// Show a replay, from a file or a link
    Replay {
        file: PathBuf,
        #[command(flatten)]
        window: WindowArgs,
    },
    /// Play a replay with no window. Exits 0 if its result is true, 1 if not, 2 if it cannot be read
    Verify {
        file: PathBuf,
        /// Only print the line that a bot was given after this many steps [default: its last move's]
        #[arg(long, value_name = "N", allow_negative_numbers = true)]
        #[arg(value_parser = |text: &str| base::words::number(text, 0..=MOST_STEPS))]
        step: Option<u64>,
        /// Whose line that is. Seats count from 0, as in the replay [default: 0]
        #[arg(long, value_name = "K", allow_negative_numbers = true)]
        #[arg(value_parser = |text: &str| base::words::number(text, 0..=63_usize))]
        seat: Option<usize>,
    },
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
    fn open(
        &self,
        game: Option<&GameArgs>,
        first: Option<Incoming>,
        bot: Option<&str>,
    ) -> Result<ExitCode, Failure> {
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
            if let Some(command) = bot {
                platform::desktop::seat_a_bot(world, command, first.is_none());
            }
            if let Some(first) = first {
                world.write_message(first);
            }
        }))
    }

    #[cfg(not(feature = "window"))]
    fn open(
        &self,
        _: Option<&GameArgs>,
        _: Option<Incoming>,
        _: Option<&str>,
    ) -> Result<ExitCode, Failure> {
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
    #[cfg(all(windows, feature = "window"))]
    if matches!(cli.command, None | Some(Command::Replay { .. })) {
        base::close_a_console_of_our_own();
    }
    match cli.command {
        None => {
            let incoming = cli.file.as_deref().map(files::read_any).transpose()?;
            cli.window.open(Some(&cli.game), incoming, cli.bot.as_deref())
        }
        Some(Command::Serve(serve)) => serve::run(serve),
        Some(Command::Arena(arena)) => arena::run(&arena),
        Some(Command::Tournament(tournament)) => tournament::run(&tournament),
        Some(Command::Join(join)) => join::run(&join),
        Some(Command::Link { file }) => files::print_link(&file),
        Some(Command::Sim(sim)) => sim::run(&sim),
        Some(Command::Autopilot { game, games }) => autopilot::run(game.options(0)?, games),
        Some(Command::Replay { file, window }) => {
            let replay = files::read_replay(&file)?;
            window.open(None, Some(Incoming::ReplayToWatch(Box::new(replay))), None)
        }
        Some(Command::Verify { file, step, seat }) => {
            let replay = files::read_replay(&file)?;
            if step.is_none() && seat.is_none() {
                replays::verify(&replay)
            } else {
                replays::print_a_state(&replay, step, seat.unwrap_or(0))
            }
        }
    }
}
