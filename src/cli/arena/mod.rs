//! `blocksnake arena`: bots against each other. `docs/sim.md` describes it.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Args;
use program::{Fault, Program};
use report::Report;

use super::autopilot::MOST_GAMES;
use super::game::GameArgs;
use super::{Failure, cores, state};
use crate::autopilot::Autopilot;
use crate::base::words::number;
use crate::data::replay::{Label, Recorder, Replay};
use crate::data::storage::folder;
use crate::rules::{Direction, Options, Simulation, Snapshot, Status};

mod program;
mod report;

/// A game with no score for this many times the board's area is a draw.
const PATIENCE: u64 = 5;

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

enum Mind {
    BuiltIn(Box<Autopilot>),
    Program(Result<Program, Fault>),
}

/// How one bot did in one game.
#[derive(Clone, Default)]
struct Showing {
    status: Option<Status>,
    fault: Option<Fault>,
    moves: u64,
    time: Duration,
}

pub(super) fn run(args: ArenaArgs, game: &GameArgs) -> Result<ExitCode, Failure> {
    if !(2..=4).contains(&args.bot.len()) {
        return Err(Failure::BadInput("give --bot two to four times".into()));
    }
    let options = Options { snakes: args.bot.len() as u8, ..game.options(0)? };
    options.check().map_err(|cause| Failure::BadInput(cause.into()))?;
    let unwritable = |error: io::Error| format!("cannot keep the replays: {error}");
    if let Some(place) = &args.replays {
        prepare_for_replays(place).map_err(|error| Failure::BadInput(unwritable(error)))?;
    }
    program::stop_all_on_a_signal();
    let games = cores::play_all(args.games, |number| {
        let (showings, replay) = play(&args, &options, number);
        if let Some(place) = &args.replays {
            let file = place.join(format!("game-{:04}.json", number + 1));
            folder::create(&file, replay.to_json().as_bytes())?;
        }
        Ok(showings)
    })?;
    let games: Vec<_> = games
        .into_iter()
        .collect::<io::Result<_>>()
        .map_err(|error| Failure::Failed(unwritable(error)))?;
    Report::new(&args.bot, options.seed, &games).print(args.json)?;
    Ok(ExitCode::SUCCESS)
}

/// Makes the folder, and refuses one that holds an earlier run, so that two are never mixed.
fn prepare_for_replays(place: &Path) -> io::Result<()> {
    std::fs::create_dir_all(place)?;
    folder::sweep_old_drafts(place);
    for entry in std::fs::read_dir(place)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("game-") && name.ends_with(".json") {
            let place = place.display();
            return Err(io::Error::other(format!(
                "{place} holds an earlier run. Name a new folder"
            )));
        }
    }
    Ok(())
}

/// Each seed is played once from every seat. The showings are in the order that the bots were given.
fn play(args: &ArenaArgs, first: &Options, number: u32) -> (Vec<Showing>, Replay) {
    let (count, limit) = (args.bot.len(), Duration::from_millis(args.time_limit));
    let shift = number as usize % count;
    let mut game = Simulation::new(Options {
        seed: first.seed.wrapping_add(u64::from(number) / count as u64),
        ..first.clone()
    });
    let mut recorder = Recorder::start(game.world(), Label { assisted: true, ..Label::default() });
    let mind = |snake: usize| {
        let bot = &args.bot[(snake + shift) % count];
        bot.parse().map_or_else(
            |_| Mind::Program(Program::start(bot)),
            |strength| Mind::BuiltIn(Box::new(Autopilot::rival(snake, strength))),
        )
    };
    let (mut minds, mut showings) =
        (Vec::from_iter((0..count).map(mind)), vec![Showing::default(); count]);
    let (mut now, mut last_score) = (game.snapshot(), (0, 0));
    let contenders =
        |now: &Snapshot, showings: &[Showing]| {
            Vec::from_iter((0..count).filter(|&id| {
                now.snakes[id].status == Status::Playing && showings[id].fault.is_none()
            }))
        };
    while now.step - last_score.1 < PATIENCE * first.board.area() as u64
        && !recorder.replay.is_full()
    {
        for id in contenders(&now, &showings) {
            let began = Instant::now();
            match minds[id].choose(&game, &now, id, limit) {
                Ok(presses) => presses.into_iter().for_each(|turn| game.press(id, turn)),
                Err(fault) => {
                    (minds[id], showings[id].fault) =
                        (Mind::Program(Err(fault.clone())), Some(fault))
                }
            }
            showings[id].moves += 1;
            showings[id].time += began.elapsed();
        }
        if contenders(&now, &showings).len() < 2 {
            break;
        }
        game.step();
        recorder.listen(game.world());
        now = game.snapshot();
        let score = now.snakes.iter().map(|snake| snake.score).sum();
        last_score = if score == last_score.0 { last_score } else { (score, now.step) };
    }
    // A bot that is at fault has lost, whatever its snake went on to do.
    let left = contenders(&now, &showings);
    for (id, showing) in showings.iter_mut().enumerate().filter(|(_, it)| it.fault.is_none()) {
        showing.status = Some(if left == [id] { Status::Won } else { now.snakes[id].status });
        if let (Mind::Program(Ok(program)), Some(status)) = (&minds[id], showing.status) {
            now.snakes[id].status = if status == Status::Playing { Status::Draw } else { status };
            program.say_goodbye(view(&now, id));
        }
    }
    showings.rotate_right(shift);
    (showings, recorder.replay)
}

impl Mind {
    fn choose(
        &mut self,
        game: &Simulation,
        now: &Snapshot,
        id: usize,
        limit: Duration,
    ) -> Result<Vec<Direction>, Fault> {
        match self {
            Self::BuiltIn(pilot) => Ok(Vec::from_iter(pilot.choose(game.world()))),
            Self::Program(Ok(program)) => program.ask(view(now, id), limit),
            Self::Program(Err(fault)) => Err(fault.clone()),
        }
    }
}

/// The line of `sim`'s protocol in which snake `id` is the first.
fn view(game: &Snapshot, id: usize) -> Vec<u8> {
    let (mut game, mut line) = (game.clone(), Vec::new());
    game.snakes.rotate_left(id);
    // Writing to memory cannot fail.
    _ = state::print(&game, &mut line);
    line
}
