//! Replays on the command line.

use std::io;
use std::process::ExitCode;

use super::{Failure, state};
use crate::data::replay::{Outcome, Replay};

pub(super) fn verify(replay: &Replay) -> Result<ExitCode, Failure> {
    let game = replay.play();
    let printed = state::print(&game.snapshot(), &mut io::stdout());
    if !replay.is_true_of(&game) {
        let words = |it: Outcome| {
            format!("{}, step {}, score {}, length {}", it.status, it.steps, it.score, it.length)
        };
        let (claimed, found) = (replay.result, Outcome::of(game.world()));
        return Err(Failure::Failed(match claimed == found {
            true => "the replay has turns after its last step".into(),
            false => {
                format!("the replay claims {}; its turns give {}", words(claimed), words(found))
            }
        }));
    }
    Ok(printed.map(|()| ExitCode::SUCCESS)?)
}
