//! The command line.

mod sim;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::{Args, Parser, Subcommand};

use crate::platform;
use crate::play::{ChosenSeed, fresh_seed};
use crate::rules::{Board, Mode, Options};
use crate::settings::Settings;
use crate::words;

const USAGE: &str = "blocksnake [--mode arcade|classic] [--board WxH] [--seed N]
       blocksnake sim [--mode arcade|classic] [--board WxH] [--seed N]";

/// Two console Snakes, Classic and Arcade. With no command, opens the game.
#[derive(Parser)]
#[command(name = "blocksnake", version, override_usage = USAGE, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: GameArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Play with no window: a line of presses (U D L R) in, a line of JSON out, for each step
    #[command(override_usage = USAGE)]
    Sim(GameArgs),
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
}

impl GameArgs {
    fn apply(&self, settings: &mut Settings) {
        settings.mode = self.mode.unwrap_or(settings.mode);
        settings.board = self.board.or(settings.board);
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
        Some(Command::Sim(game)) => {
            sim::run(game.options(), io::stdin().lock(), io::stdout().lock())?
        }
        None => {
            return Ok(platform::desktop::open(|world| {
                cli.game.apply(&mut world.resource_mut());
                world.insert_resource(ChosenSeed(cli.game.seed));
            }));
        }
    }
    Ok(ExitCode::SUCCESS)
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
