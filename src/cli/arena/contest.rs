//! Games among bots, on every core. The arena and a tournament differ only in whom they seat.

use std::io;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use clap::Args;

use crate::autopilot::Autopilot;
use crate::base::words::number;
use crate::base::{ask_to_stop, catch_signals, is_asked_to_stop};
use crate::cli::Failure;
use crate::cli::cores::{self, Progress};
use crate::data::replay::{Label, Recorder, Replay};
use crate::data::storage::folder;
use crate::driver::{Controller, Driver, Forfeit};
use crate::programs::{ExitReport, Fault, Limits, TimedBot};
use crate::rules::{Options, Simulation, Status};

const LONGEST_LIMIT_MS: u64 = 3_600_000;
/// How much of a bot's standard error is shown with its first fault, where that is kept.
const LINES_QUOTED: usize = 6;

#[derive(Args)]
pub struct ContestArgs {
    /// The milliseconds that a command has for each move
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(default_value_t = Limits::default().to_move.as_millis() as u64)]
    #[arg(value_parser = |text: &str| number(text, 1..=LONGEST_LIMIT_MS))]
    time_limit: u64,
    /// The milliseconds that it has to load, on top of that, for its first move
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(default_value_t = Limits::default().to_load.as_millis() as u64)]
    #[arg(value_parser = |text: &str| number(text, 0..=LONGEST_LIMIT_MS))]
    load_time: u64,
    /// The milliseconds that it has to save and exit, after its last state
    #[arg(long, value_name = "MS", allow_negative_numbers = true)]
    #[arg(default_value_t = Limits::default().to_save.as_millis() as u64)]
    #[arg(value_parser = |text: &str| number(text, 0..=LONGEST_LIMIT_MS))]
    save_time: u64,
    /// Keep each game's replay and standard error in this folder, which must not hold an earlier run
    #[arg(long, value_name = "DIR")]
    replays: Option<PathBuf>,
    /// Print one line of JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Clone)]
pub struct Entrant {
    pub name: String,
    /// A shell command, or the strength of one of the game's own bots.
    pub command: String,
}

/// One game that is to be played.
pub struct Fixture {
    /// The index of the entrant in each seat.
    pub seats: Vec<usize>,
    pub seed: u64,
}

/// How one bot did in one game.
pub struct BotResult {
    /// The game's number, from 1.
    pub game: u32,
    pub entrant: usize,
    pub status: Status,
    pub fault: Option<Forfeit>,
    pub moves: u64,
    pub time: Duration,
}

impl BotResult {
    pub fn is_a_win(&self) -> bool {
        self.status == Status::Won
    }
}

pub struct Contest<'a> {
    args: &'a ContestArgs,
    entrants: &'a [Entrant],
    options: &'a Options,
    /// For each entrant, whether a fault of its has been told.
    has_erred: Vec<AtomicBool>,
    /// For each entrant, whether it has made a move, which shows that its command is right.
    has_moved: Vec<AtomicBool>,
    /// Whether bots' standard error is kept from the terminal.
    pub keeps_errors: bool,
    /// What has stopped the whole contest, if anything but a signal has.
    failure: OnceLock<Failure>,
}

fn unwritable(error: io::Error) -> String {
    format!("cannot keep the replays: {error}")
}

impl<'a> Contest<'a> {
    pub fn new(
        args: &'a ContestArgs,
        entrants: &'a [Entrant],
        options: &'a Options,
    ) -> Result<Self, Failure> {
        options.check().map_err(|cause| Failure::BadInput(cause.to_string()))?;
        if let Some(directory) = &args.replays {
            prepare_for_replays(directory).map_err(|error| Failure::BadInput(unwritable(error)))?;
        }
        let flags = || entrants.iter().map(|_| AtomicBool::new(false)).collect();
        let keeps_errors = args.replays.is_some();
        Ok(Self {
            args,
            entrants,
            options,
            has_erred: flags(),
            has_moved: flags(),
            keeps_errors,
            failure: OnceLock::new(),
        })
    }

    /// Plays until all `games` are over or a signal comes. `keep` is given each game's results, by seat.
    pub fn play_all<T: Send>(
        &self,
        games: u32,
        fixture: impl Fn(u32) -> Fixture + Sync,
        keep: impl Fn(Vec<BotResult>, &Replay) -> T + Sync,
    ) -> Result<Vec<T>, Failure> {
        catch_signals();
        let played = cores::play_all(games, |index, progress| {
            match self.play(index + 1, &fixture(index), progress) {
                Ok(game) => game.map(|(results, replay)| keep(results, &replay)),
                Err(failure) => {
                    _ = self.failure.set(failure);
                    ask_to_stop();
                    None
                }
            }
        });
        match self.failure.get() {
            Some(Failure::BadInput(cause)) => Err(Failure::BadInput(cause.clone())),
            // The games before a full disk are still worth a report.
            _ => Ok(played),
        }
    }

    /// How the command ends, once it has reported its games.
    pub fn finish(self) -> Result<ExitCode, Failure> {
        match self.failure.into_inner() {
            Some(failure) => Err(failure),
            None if is_asked_to_stop() => Ok(ExitCode::from(130)),
            None => Ok(ExitCode::SUCCESS),
        }
    }

    /// `None` if a signal came before the game was over.
    fn play(
        &self,
        number: u32,
        fixture: &Fixture,
        progress: &Progress,
    ) -> Result<Option<(Vec<BotResult>, Replay)>, Failure> {
        let mut game = Simulation::new(Options { seed: fixture.seed, ..self.options.clone() });
        let mut exit_reports = Vec::new();
        let mut driver =
            Driver::for_a_round(fixture.seats.iter().enumerate().map(|(seat, &entrant)| {
                let entrant = &self.entrants[entrant];
                if let Ok(strength) = entrant.command.parse() {
                    return Autopilot::rival(seat, strength).into();
                }
                let bot = TimedBot::start(
                    &entrant.name,
                    &entrant.command,
                    self.limits(),
                    self.keeps_errors,
                );
                exit_reports.push((seat, bot.exit_report()));
                Controller::Program(Box::new(bot))
            }));
        let mut recorder =
            Recorder::with_label(game.world(), Label { assisted: true, ..Label::default() });
        recorder.name_the_players(driver.players().zip(&fixture.seats).map(
            |(mut player, &entrant)| {
                let Entrant { name, command } = &self.entrants[entrant];
                if name != command {
                    player.name = name.clone();
                }
                player
            },
        ));
        while !driver.is_over(game.world()) && !recorder.replay.is_full() {
            driver.step(game.world_for_a_step(), Some(&mut recorder));
            if is_asked_to_stop() {
                return Ok(None);
            }
        }
        driver.finish(game.world());
        let results = driver.seats.iter().enumerate().map(|(id, seat)| BotResult {
            game: number,
            entrant: fixture.seats[id],
            status: driver.status(game.world(), id),
            fault: seat.forfeit.clone(),
            moves: seat.moves,
            time: seat.time,
        });
        let results: Vec<_> = results.collect();
        for result in results.iter().filter(|result| result.moves > 1) {
            self.has_moved[result.entrant].store(true, Ordering::Relaxed);
        }
        drop(driver);

        let exit_reports: Vec<_> = exit_reports
            .iter()
            .filter_map(|(seat, exit_report)| Some((*seat, exit_report.get()?)))
            .collect();
        for &(seat, exit_report) in &exit_reports {
            self.tell_of(exit_report, fixture.seats[seat], number, progress)?;
        }
        if let Some(directory) = &self.args.replays {
            write_the_game(directory, number, &recorder.replay, &exit_reports)
                .map_err(|error| Failure::Failed(unwritable(error)))?;
        }
        Ok(Some((results, recorder.replay)))
    }

    fn limits(&self) -> Limits {
        Limits {
            to_load: Duration::from_millis(self.args.load_time),
            to_move: Duration::from_millis(self.args.time_limit),
            to_save: Duration::from_millis(self.args.save_time),
        }
    }

    /// Tells of an entrant's first fault at once, so that nobody sits through a long run to learn of it.
    fn tell_of(
        &self,
        exit_report: &ExitReport,
        entrant: usize,
        game: u32,
        progress: &Progress,
    ) -> Result<(), Failure> {
        let Entrant { name, command } = &self.entrants[entrant];
        let Some(fault) = &exit_report.fault else { return Ok(()) };
        if let Fault::NotStarted(cause) = fault
            && !self.has_moved[entrant].load(Ordering::Relaxed)
        {
            let whose =
                if name == command { String::new() } else { format!(", the command of {name:?}") };
            return Err(Failure::BadInput(format!("cannot start {command:?}{whose}: {cause}")));
        }
        if !self.has_erred[entrant].swap(true, Ordering::Relaxed) {
            let errors = String::from_utf8_lossy(&exit_report.errors);
            let lines: Vec<_> = errors.lines().collect();
            let last_lines = lines[lines.len().saturating_sub(LINES_QUOTED)..].iter();
            let quoted: String = last_lines.map(|line| format!("\n  | {line:.200}")).collect();
            progress.say(&format!("{name:?} forfeits game {game}: {fault}{quoted}"));
        }
        Ok(())
    }
}

/// Makes the folder, and refuses one that holds an earlier run, so that two are never mixed.
fn prepare_for_replays(directory: &Path) -> io::Result<()> {
    std::fs::create_dir_all(directory)?;
    folder::sweep_old_drafts(directory);
    for entry in std::fs::read_dir(directory)? {
        let name = entry?.file_name().to_string_lossy().into_owned();
        if name.starts_with("game-") && (name.ends_with(".json") || name.ends_with(".log")) {
            let directory = directory.display();
            return Err(io::Error::other(format!(
                "{directory} holds an earlier run. Name a new folder"
            )));
        }
    }
    Ok(())
}

fn write_the_game(
    directory: &Path,
    number: u32,
    replay: &Replay,
    exit_reports: &[(usize, &ExitReport)],
) -> io::Result<()> {
    for (seat, exit_report) in
        exit_reports.iter().filter(|(_, exit_report)| !exit_report.errors.is_empty())
    {
        folder::create(
            &directory.join(format!("game-{number:04}.seat-{seat}.log")),
            &exit_report.errors,
        )?;
    }
    folder::create(&directory.join(format!("game-{number:04}.json")), replay.to_json().as_bytes())
}
