//! Replays on the command line.

use std::io;
use std::process::ExitCode;

use super::{Failure, state};
use crate::data::replay::{Outcome, Replay};

pub(super) fn verify(replay: &Replay) -> Result<ExitCode, Failure> {
    let game = replay.last_state();
    let printed = state::print(&game.snapshot(), &mut io::stdout());
    if replay.agrees_with(&game) {
        printed?;
        return Ok(ExitCode::SUCCESS);
    }
    let other_claims = replay.players.iter().skip(1).map(|player| player.result);
    let claims = std::iter::once(Some(replay.result)).chain(other_claims);
    for (seat, claimed) in claims.enumerate() {
        let found = Outcome::of(game.world(), seat);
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
