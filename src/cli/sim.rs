//! `blocksnake sim`: the rules as a text protocol. `docs/sim.md` specifies it.

use std::io::{self, BufRead, Read, Write};
use std::path::Path;
use std::process::ExitCode;

use serde::Serialize;

use super::Failure;
use crate::Autopilot;
use crate::replay::{Label, MOST_STEPS, Recorder};
use crate::rules::{Cell, Direction, Options, Simulation, Snapshot, Status};
use crate::storage::folder::Draft;

const LONGEST_LINE: usize = 64 * 1024;
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub(super) fn run(
    options: Options,
    autopilot: bool,
    record: Option<&Path>,
) -> Result<ExitCode, Failure> {
    let unwritable =
        |error| format!("cannot write {}: {error}", record.unwrap_or(Path::new("")).display());
    let draft = record.map(Draft::of).transpose().map_err(unwritable).map_err(Failure::BadInput)?;
    let mut game = Simulation::new(options);
    let label = Label { assisted: autopilot, ..Label::default() };
    let mut recorder = draft.is_some().then(|| Recorder::start(game.world(), label));

    let outcome = play(&mut game, autopilot.then(|| Autopilot::new(0)), recorder.as_mut());
    // Whatever stopped the game, the steps that were made are kept.
    if let Some((draft, recorder)) = draft.zip(recorder) {
        draft.finish(&recorder.replay.to_json()).map_err(unwritable).map_err(Failure::Failed)?;
    }
    outcome.map(|()| ExitCode::SUCCESS)
}

fn play(
    game: &mut Simulation,
    mut pilot: Option<Autopilot>,
    mut recorder: Option<&mut Recorder>,
) -> Result<(), Failure> {
    let (mut input, mut output) = (io::stdin().lock(), io::stdout().lock());
    loop {
        print_state(&game.snapshot(), &mut output)?;
        if game.game().status != Status::Playing {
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
        game.step();
        if let Some(recorder) = &mut recorder {
            if number > MOST_STEPS {
                return Err(Failure::BadInput(problem!("replay-too-long").to_string()));
            }
            recorder.listen(game.world());
        }
    }
}

/// The presses on the next line, or `None` at the end of the input.
fn read_presses(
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

#[derive(Serialize)]
struct State {
    step: u64,
    seed: u64,
    board: [i32; 2],
    snakes: Vec<SnakeState>,
    food: Vec<[i32; 2]>,
    level: u32,
    step_ms: u128,
    status: &'static str,
}

#[derive(Serialize)]
struct SnakeState {
    body: Vec<[i32; 2]>,
    heading: &'static str,
    score: u32,
}

pub(super) fn print_state(game: &Snapshot, output: &mut impl Write) -> io::Result<()> {
    let pairs = |cells: &[Cell]| cells.iter().map(|cell| [cell.x, cell.y]).collect();
    let snakes = game.snakes.iter().map(|snake| SnakeState {
        body: pairs(&snake.body),
        heading: snake.heading.word(),
        score: snake.score,
    });
    let state = State {
        step: game.step,
        seed: game.options.seed,
        board: [game.options.board.width(), game.options.board.height()],
        snakes: snakes.collect(),
        food: pairs(&game.food),
        level: game.level(),
        step_ms: game.step_time().as_millis(),
        status: game.status.word(),
    };
    writeln!(output, "{}", serde_json::to_string(&state)?)?;
    output.flush()
}
