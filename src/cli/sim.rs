//! `blocksnake sim`: the rules as a text protocol. `docs/sim.md` specifies it.

use std::io::{self, BufRead, Read};
use std::path::Path;
use std::process::ExitCode;

use super::recording::Recording;
use super::{Failure, state};
use crate::autopilot::{Autopilot, Strength};
use crate::data::replay::{Label, Recorder};
use crate::rules::{Direction, Options, Simulation, Status};

const LONGEST_LINE: usize = 64 * 1024;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) fn run(
    options: Options,
    autopilot: bool,
    strength: Strength,
    record: Option<&Path>,
) -> Result<ExitCode, Failure> {
    let mut rivals = Autopilot::of_the_rivals(&options);
    rivals
        .extend((rivals.len() + 1..options.snakes.into()).map(|id| Autopilot::rival(id, strength)));
    let mut game = Simulation::new(options);
    let label = Label { assisted: autopilot, ..Label::default() };
    let recording = record
        .map(|path| Recording::start(path, Recorder::start(game.world(), label)))
        .transpose()?;
    let outcome =
        play(&mut game, autopilot.then(|| Autopilot::new(0)), rivals, recording.as_deref());
    // Whatever stopped the game, the steps that were made are kept.
    recording.map(|recording| recording.write().map(drop)).transpose()?;
    outcome.map(|()| ExitCode::SUCCESS)
}

fn play(
    game: &mut Simulation,
    mut pilot: Option<Autopilot>,
    mut rivals: Vec<Autopilot>,
    recording: Option<&Recording>,
) -> Result<(), Failure> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        let now = game.snapshot();
        state::print(&now, &mut output)?;
        let is_stuck = pilot.as_ref().is_some_and(|pilot| pilot.is_stuck(game.world()));
        if now.snakes[0].status != Status::Playing || is_stuck {
            return Ok(());
        }
        let number = game.game().step + 1;
        let presses = match &mut pilot {
            Some(pilot) => Some(Vec::from_iter(pilot.choose(game.world()))),
            None => read_presses(&mut input, number == 1)
                .map_err(|cause| Failure::BadInput(format!("line {number}: {cause}")))?,
        };
        let Some(presses) = presses else {
            return Ok(());
        };
        for turn in presses {
            game.press(0, turn);
        }
        rivals.iter_mut().for_each(|rival| rival.steer(game.world_mut()));
        game.step();
        recording.map(|recording| recording.listen(game)).transpose()?;
    }
}

/// The presses on the next line, or `None` at the end of the input.
pub(super) fn read_presses(
    input: &mut impl BufRead,
    is_first: bool,
) -> Result<Option<Vec<Direction>>, String> {
    let mut line = Vec::new();
    let mut limited = input.take(LONGEST_LINE as u64 + 1);
    limited.read_until(b'\n', &mut line).map_err(|error| format!("cannot be read: {error}"))?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        return Err("longer than the 64 KiB that are allowed".into());
    }
    let line = line.strip_prefix(BYTE_ORDER_MARK).filter(|_| is_first).unwrap_or(&line);
    if line.is_empty() {
        return Ok(None);
    }
    String::from_utf8_lossy(line)
        .chars()
        .filter(|letter| !" \t\r\n".contains(*letter))
        .map(|letter| {
            Direction::from_letter(letter)
                .ok_or_else(|| format!("{letter:?} is not a press; allowed: U, D, L, R or nothing"))
        })
        .collect::<Result<_, _>>()
        .map(Some)
}
