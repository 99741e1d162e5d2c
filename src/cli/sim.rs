//! `blocksnake sim`: the rules as a text protocol. `docs/sim.md` specifies it.

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::process::ExitCode;

use super::recording::Recording;
use super::{Failure, state};
use crate::autopilot::{Autopilot, Dweller, Strength};
use crate::data::replay::{Label, Recorder};
use crate::driver::{Controller, Driver};
use crate::rules::pit::{self, Act};
use crate::rules::{Direction, Options, Simulation, Status};

const LONGEST_LINE: usize = 64 * 1024;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) fn run(
    options: Options,
    autopilot: bool,
    strength: Strength,
    record: Option<&Path>,
) -> Result<ExitCode, Failure> {
    let mut driver = seat_the_players(&options, autopilot, strength);
    let mut game = Simulation::new(options);
    let Some(path) = record else { return play(&mut game, &mut driver, None) };

    let mut recorder =
        Recorder::with_label(game.world(), Label { assisted: autopilot, ..Label::default() });
    recorder.name_the_players(driver.players());
    let recording = Recording::start(path, recorder)?;
    let outcome = play(&mut game, &mut driver, Some(&recording));
    // Whatever stopped the game, the steps that were made are kept.
    drop(recording.write()?);
    outcome
}

fn seat_the_players(options: &Options, autopilot: bool, strength: Strength) -> Driver {
    if options.is_a_pit() {
        let first =
            if autopilot { Dweller::flawless(0, options.seed).into() } else { Controller::Keys };
        return Driver::pit(first, options, options.seed);
    }
    let first = if autopilot { Autopilot::new(0).into() } else { Controller::Keys };
    let mut pilots = Autopilot::of_the_rivals(options);
    for seat in pilots.len() + 1..options.snakes.into() {
        pilots.push(Autopilot::rival(seat, strength));
    }
    Driver::new([first].into_iter().chain(pilots.into_iter().map(Controller::from)))
}

fn play(
    game: &mut Simulation,
    driver: &mut Driver,
    recording: Option<&Recording>,
) -> Result<ExitCode, Failure> {
    let mut input = io::stdin().lock();
    let mut output = io::stdout().lock();
    loop {
        let now = game.snapshot();
        state::print(&now, &mut output)?;
        if now.snakes[0].status != Status::Playing || driver.is_stuck(game.world()) {
            return Ok(ExitCode::SUCCESS);
        }
        if driver.has_people() {
            let line = now.step + 1;
            let presses = read_presses(&mut input, line == 1, now.options.is_a_pit())
                .map_err(|cause| Failure::BadInput(format!("line {line}: {cause}")))?;
            let Some(presses) = presses else { return Ok(ExitCode::SUCCESS) };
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

/// What one line of input asks for.
#[derive(Default)]
pub(super) struct Presses {
    pub turns: Vec<Direction>,
    pub dashes: bool,
}

/// The presses on the next line, or `None` at the end of the input.
pub(super) fn read_presses(
    input: &mut impl BufRead,
    is_first: bool,
    may_dash: bool,
) -> Result<Option<Presses>, String> {
    let mut line = Vec::new();
    let mut limited = input.take(LONGEST_LINE as u64 + 1);
    limited.read_until(b'\n', &mut line).map_err(|error| format!("cannot be read: {error}"))?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        return Err("longer than the 64 KiB that are allowed".into());
    }
    let line = match line.strip_prefix(BYTE_ORDER_MARK) {
        Some(rest) if is_first => rest,
        _ => &line,
    };
    if line.is_empty() {
        return Ok(None);
    }
    let mut presses = Presses::default();
    for letter in String::from_utf8_lossy(line).chars() {
        if let Some(way) = Direction::from_letter(letter) {
            presses.turns.push(way);
        } else if letter == '+' && may_dash {
            presses.dashes = true;
        } else if !" \t\r\n".contains(letter) {
            let dash = if may_dash { ", +" } else { "" };
            return Err(format!("{letter:?} is not a press; allowed: U, D, L, R{dash} or nothing"));
        }
    }
    Ok(Some(presses))
}
