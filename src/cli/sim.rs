//! `blocksnake sim`: the rules as a text protocol. `docs/sim.md` specifies it.

use std::io::{self, StdinLock, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use time::Date;

use super::Failure;
use super::game::GameArgs;
use super::recording::Recording;
use crate::autopilot::{Autopilot, Dweller, Strength};
use crate::base::words::{number, seed};
use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::replay::{Label, Recorder, read_date};
use crate::driver::{Controller, Driver, Presses};
use crate::programs::{parse_presses, read_line, state};
use crate::rules::pit::{self, Act};
use crate::rules::{Options, Simulation, Snapshot, Status};

/// The flags that cannot be given with a stage or a daily game, which makes these choices itself.
const CHOICES: [&str; 11] = [
    "mode", "board", "seed", "level", "maze", "wrap", "foods", "goal", "steady", "twist", "rivals",
];

const NOT_IN_THE_PIT: [&str; 11] = [
    "mode", "level", "maze", "wrap", "foods", "goal", "steady", "twist", "strength", "stage",
    "daily",
];

#[derive(Args)]
pub(super) struct SimArgs {
    #[command(flatten)]
    game: GameArgs,
    /// Write the game's replay to this file. Only an earlier replay is written over
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Play this many games, on seeds S, S + 1, … A line "reset SEED" then starts a game at once
    #[arg(long, value_name = "N", conflicts_with_all = ["record", "stage", "daily"], allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number(text, 1..=u64::MAX))]
    games: Option<u64>,
    /// Let the autopilot play, and read no input
    #[arg(long)]
    autopilot: bool,
    /// Add up to 3 snakes that the computer steers, or in the Pit up to 63 [default: 0, or 39]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rivals: Option<String>,
    /// Play one life in the Pit, where + in a line dashes
    #[arg(long, conflicts_with_all = NOT_IN_THE_PIT)]
    pit: bool,
    /// How well the rivals play: easy, medium, hard or expert
    #[arg(long, default_value = "hard")]
    strength: Strength,
    /// Play this stage of the campaign
    #[arg(long, value_name = "N", conflicts_with_all = CHOICES, allow_negative_numbers = true)]
    #[arg(value_parser = |text: &str| number(text, 1..=Stage::all().len()))]
    stage: Option<usize>,
    /// Play the daily game of this date, such as 2027-01-31
    #[arg(long, value_name = "DATE", conflicts_with_all = CHOICES, conflicts_with = "stage")]
    #[arg(value_parser = |text: &str| read_date(text).ok_or("allowed: YYYY-MM-DD"))]
    daily: Option<Date>,
}

impl SimArgs {
    fn options(&self) -> Result<Options, Failure> {
        let most_rivals = if self.pit { 63 } else { 3 };
        let read_rivals = |text: &String| {
            let refuse =
                |error| Failure::BadInput(format!("invalid value {text:?} for --rivals: {error}"));
            number(text, 0..=most_rivals).map_err(refuse)
        };
        let rivals = self.rivals.as_ref().map(read_rivals).transpose()?;
        let chosen = if self.pit {
            self.game.pit(rivals)?
        } else {
            self.game.options(rivals.unwrap_or(0))?
        };
        Ok(if let Some(number) = self.stage {
            Options { pace: chosen.pace, ..Stage::all()[number - 1].options() }
        } else if let Some(date) = self.daily {
            Options { pace: chosen.pace, ..daily::options(date) }
        } else {
            chosen
        })
    }

    fn seat_the_players(&self, options: &Options) -> Driver {
        if options.is_a_pit() {
            let first = if self.autopilot {
                Dweller::flawless(0, options.seed).into()
            } else {
                Controller::Keys
            };
            return Driver::pit(first, options, options.seed);
        }
        let first = if self.autopilot { Autopilot::new(0).into() } else { Controller::Keys };
        let mut pilots = Autopilot::of_the_rivals(options);
        for seat in pilots.len() + 1..options.snakes.into() {
            pilots.push(Autopilot::rival(seat, self.strength));
        }
        Driver::new([first].into_iter().chain(pilots.into_iter().map(Controller::from)))
    }
}

/// Why a game stopped.
enum End {
    GameOver,
    InputOver,
    Reset(u64),
}

pub(super) fn run(args: &SimArgs) -> Result<ExitCode, Failure> {
    let mut options = args.options()?;
    let mut driver = args.seat_the_players(&options);
    let mut game = Simulation::new(options.clone());
    let mut input = Input { stdin: io::stdin().lock(), lines: 0, may_reset: args.games.is_some() };
    if let Some(path) = &args.record {
        let label = Label { assisted: args.autopilot, ..Label::default() };
        let mut recorder = Recorder::with_label(game.world(), label);
        recorder.name_the_players(driver.players());
        let recording = Recording::start(path, recorder)?;
        let end = play(&mut game, &mut driver, &mut input, Some(&recording));
        // Whatever stopped the game, the steps that were made are kept.
        drop(recording.write()?);
        return end.map(|_| ExitCode::SUCCESS);
    }

    let mut games_left = args.games.unwrap_or(1);
    loop {
        options.seed = match play(&mut game, &mut driver, &mut input, None)? {
            End::Reset(seed) => seed,
            End::GameOver if games_left > 1 => {
                games_left -= 1;
                options.seed.wrapping_add(1)
            }
            End::GameOver | End::InputOver => return Ok(ExitCode::SUCCESS),
        };
        driver = args.seat_the_players(&options);
        game.restore(&Snapshot::new(options.clone()));
    }
}

fn play(
    game: &mut Simulation,
    driver: &mut Driver,
    input: &mut Input,
    recording: Option<&Recording>,
) -> Result<End, Failure> {
    let mut output = io::stdout().lock();
    loop {
        let now = game.snapshot();
        output.write_all(state::line(&now).as_bytes())?;
        output.flush()?;
        if now.snakes[0].status != Status::Playing || driver.is_stuck(game.world()) {
            return Ok(End::GameOver);
        }
        if driver.has_people() {
            let presses = match input.read(now.options.is_a_pit())? {
                Line::Presses(presses) => presses,
                Line::End(end) => return Ok(end),
            };
            for turn in presses.turns {
                game.press(0, turn);
            }
            pit::act(game.world_mut(), 0, Act::Dash(presses.dashes));
        }
        // The recorder is locked only afterwards, so that Ctrl+C never waits for a bot to think.
        driver.plan(game.world());
        if driver.bots().any(Autopilot::is_stumped) {
            return Err(Failure::Failed("the autopilot found no solution to this puzzle".into()));
        }
        let mut recorder = recording.map(Recording::recorder_with_room).transpose()?;
        driver.step(game.world_for_a_step(), recorder.as_deref_mut());
    }
}

struct Input {
    stdin: StdinLock<'static>,
    lines: u64,
    may_reset: bool,
}

enum Line {
    Presses(Presses),
    End(End),
}

impl Input {
    fn read(&mut self, may_dash: bool) -> Result<Line, Failure> {
        self.lines += 1;
        let line = read_line(&mut self.stdin, self.lines == 1).and_then(|line| match line {
            Some(line) => self.parse(&line, may_dash),
            None => Ok(Line::End(End::InputOver)),
        });
        line.map_err(|cause| Failure::BadInput(format!("line {}: {cause}", self.lines)))
    }

    fn parse(&self, line: &str, may_dash: bool) -> Result<Line, String> {
        let reset = line.trim().split_at_checked("reset".len());
        match reset.filter(|(word, _)| word.eq_ignore_ascii_case("reset")) {
            None => parse_presses(line, may_dash).map(Line::Presses),
            Some(_) if !self.may_reset => Err("reset needs --games".into()),
            Some((_, rest)) => match seed(rest.trim()) {
                Ok(seed) => Ok(Line::End(End::Reset(seed))),
                Err(error) => Err(format!("reset needs a seed; {error}")),
            },
        }
    }
}
