//! `blocksnake arena`: bots against each other. `docs/sim.md` describes it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use clap::Args;
use program::Process;
use report::Report;

use super::autopilot::MOST_GAMES;
use super::game::GameArgs;
use super::{Failure, cores};
use crate::autopilot::Autopilot;
use crate::base::words::number;
use crate::data::replay::{Label, Outcome, Recorder, Replay};
use crate::data::storage::folder;
use crate::driver::{Controller, Driver, Forfeit};
use crate::rules::{Options, Simulation, Status};

mod program;
mod report;

#[derive(Args)]
pub(super) struct ArenaArgs {
    /// A command that speaks sim's protocol, or easy, medium or hard. Give two to four
    #[arg(long, value_name = "COMMAND", required = true)]
    bot: Vec<String>,
    /// How many games, up to a million
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number(text, 1..=MOST_GAMES))]
    games: u32,
    /// The milliseconds that a command has for each move
    #[arg(long, value_name = "MS", default_value = "1000", allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number(text, 1..=3_600_000_u64))]
    time_limit: u64,
    /// Keep each game's replay in this folder, which must not hold an earlier run
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    json: bool,
}

/// How one bot did in one game.
#[derive(Clone, Default)]
struct BotResult {
    /// `None` if the bot forfeited.
    status: Option<Status>,
    fault: Option<Forfeit>,
    moves: u64,
    time: Duration,
}

pub(super) fn run(args: ArenaArgs, game: &GameArgs) -> Result<ExitCode, Failure> {
    if !(2..=4).contains(&args.bot.len()) {
        return Err(Failure::BadInput("give --bot two to four times".into()));
    }
    let options = Options { snakes: args.bot.len() as u8, ..game.options(0)? };
    options.check().map_err(|cause| Failure::BadInput(cause.to_string()))?;
    let unwritable = |error: io::Error| format!("cannot keep the replays: {error}");
    if let Some(directory) = &args.replays {
        prepare_for_replays(directory).map_err(|error| Failure::BadInput(unwritable(error)))?;
    }
    program::stop_all_on_a_signal();
    let games = cores::play_all(args.games, |number| {
        let (results, replay) = play(&args, &options, number);
        if let Some(directory) = &args.replays {
            let file = directory.join(format!("game-{:04}.json", number + 1));
            folder::create(&file, replay.to_json().as_bytes())?;
        }
        Ok(results)
    })?;
    let games: Vec<_> = games
        .into_iter()
        .collect::<io::Result<_>>()
        .map_err(|error| Failure::Failed(unwritable(error)))?;
    Report::new(&args.bot, options.seed, &games).print(args.json)?;
    Ok(ExitCode::SUCCESS)
}

/// Makes the folder, and refuses one that holds an earlier run, so that two are never mixed.
fn prepare_for_replays(directory: &Path) -> io::Result<()> {
    std::fs::create_dir_all(directory)?;
    folder::sweep_old_drafts(directory);
    for entry in std::fs::read_dir(directory)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("game-") && name.ends_with(".json") {
            let directory = directory.display();
            return Err(io::Error::other(format!(
                "{directory} holds an earlier run. Name a new folder"
            )));
        }
    }
    Ok(())
}

/// Each seed is played once from every seat. The results are in the order that the bots were given.
fn play(args: &ArenaArgs, first: &Options, number: u32) -> (Vec<BotResult>, Replay) {
    let count = args.bot.len();
    let shift = number as usize % count;
    let seed = first.seed.wrapping_add(u64::from(number) / count as u64);
    let mut game = Simulation::new(Options { seed, ..first.clone() });
    let time_limit = Duration::from_millis(args.time_limit);
    let mut driver = Driver::for_a_round((0..count).map(|seat| {
        let bot = &args.bot[(seat + shift) % count];
        match bot.parse() {
            Ok(strength) => Autopilot::rival(seat, strength).into(),
            Err(_) => Controller::Program(Box::new(Process::start(bot, time_limit))),
        }
    }));
    let mut recorder =
        Recorder::with_label(game.world(), Label { assisted: true, ..Label::default() });
    recorder.name_the_players(driver.players());
    while !driver.is_over(game.world()) && !recorder.replay.is_full() {
        driver.step(game.world_for_a_step(), Some(&mut recorder));
    }

    let contenders: Vec<_> = driver.contenders(game.world()).collect();
    let mut results = Vec::new();
    for (id, mut seat) in driver.seats.into_iter().enumerate() {
        let status =
            if contenders == [id] { Status::Won } else { Outcome::of(game.world(), id).status };
        // A bot that is at fault has lost, whatever its snake went on to do.
        let status = seat.forfeit.is_none().then_some(status);
        if let Controller::Program(program) = &mut seat.controller
            && let Some(status) = status
        {
            let final_status = if status == Status::Playing { Status::Draw } else { status };
            program.finish(game.world(), id, final_status);
        }
        results.push(BotResult { status, fault: seat.forfeit, moves: seat.moves, time: seat.time });
    }
    results.rotate_right(shift);
    (results, recorder.replay)
}
