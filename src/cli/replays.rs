//! Replays on the command line.

use std::io::{self, Write};
use std::process::ExitCode;

use super::Failure;
use crate::data::replay::{Outcome, Replay};
use crate::programs::state;
use crate::rules::{Simulation, Status};

/// Prints the line that the bot in `seat` was given after `step` steps, or else the last that it had to answer.
pub(super) fn print_a_state(
    replay: &Replay,
    step: Option<u64>,
    seat: usize,
) -> Result<ExitCode, Failure> {
    let (first, last) = (replay.first_step(), replay.result.steps);
    let step = step.unwrap_or_else(|| last_question(replay, seat));
    if !(first..=last).contains(&step) {
        return Err(Failure::BadInput(format!("this replay has steps {first} to {last}")));
    }
    if seat >= replay.options.snakes.into() {
        return Err(Failure::BadInput(format!(
            "this replay has seats 0 to {}",
            replay.options.snakes - 1
        )));
    }
    let mut game = Simulation::resume(&replay.start());
    replay.advance(&mut game, step);
    if game.game().step < step {
        return Err(Failure::Failed(format!(
            "the replay's game ends at step {}",
            game.game().step
        )));
    }
    // A bot that forfeits is sent nothing after the state that it failed to answer.
    let is_told_the_end = replay.players.get(seat).is_some_and(|player| !player.name.is_empty())
        && !replay.forfeits().any(|(at_fault, ..)| at_fault == seat);
    let line = if step == last && is_told_the_end {
        state::last_line_for(game.snapshot(), seat, replay.outcome(game.world(), seat).status)
    } else {
        state::line_for(game.snapshot(), seat)
    };
    io::stdout().write_all(line.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

/// The step after which the bot in `seat` made its last move, or failed to.
fn last_question(replay: &Replay, seat: usize) -> u64 {
    if let Some((.., before)) = replay.forfeits().find(|&(at_fault, ..)| at_fault == seat) {
        return before.saturating_sub(1);
    }
    let mut game = Simulation::resume(&replay.start());
    let mut step = replay.first_step();
    while replay.step(game.world_for_a_step()) {
        step = game.game().step - 1;
        if Outcome::of(game.world(), seat).status != Status::Playing {
            break;
        }
    }
    step
}

pub(super) fn verify(replay: &Replay) -> Result<ExitCode, Failure> {
    let game = replay.last_state();
    let mut end = game.snapshot();
    for (seat, snake) in end.snakes.iter_mut().enumerate() {
        snake.status = replay.outcome(game.world(), seat).status;
    }
    let printed = io::stdout().write_all(state::line(&end).as_bytes());
    if replay.agrees_with(&game) {
        printed?;
        return Ok(ExitCode::SUCCESS);
    }
    let other_claims = replay.players.iter().skip(1).map(|player| player.result);
    let claims = std::iter::once(Some(replay.result)).chain(other_claims);
    for (seat, claimed) in claims.enumerate() {
        let found = replay.outcome(game.world(), seat);
        if let Some(claimed) = claimed
            && claimed != found
        {
            let whose = if seat == 0 { String::new() } else { format!(" for snake {}", seat + 1) };
            return Err(Failure::Failed(format!(
                "the replay claims {}{whose}; its turns give {}",
                describe(claimed),
                describe(found)
            )));
        }
    }
    Err(Failure::Failed(
        "the replay has turns after its last step, or two results for one snake".into(),
    ))
}

fn describe(Outcome { status, steps, score, length, elapsed_ms }: Outcome) -> String {
    let time = elapsed_ms.map(|elapsed| format!(", {elapsed} ms")).unwrap_or_default();
    format!("{status}, step {steps}, score {score}, length {length}{time}")
}
