//! Replays on the command line.

use std::io;
use std::path::Path;
use std::process::ExitCode;

use super::{Failure, state};
use crate::base::{Phrase, TextFile};
use crate::data::links;
use crate::data::replay::{Outcome, Replay};
use crate::data::storage::folder;

/// Reads a file, or a link given in its place.
pub(super) fn read<T: TextFile>(path: &Path) -> Result<T, Failure> {
    let from_file = || folder::read(path, T::BYTES_TO_READ).map_err(Phrase::from);
    let bytes = links::decode_link(&path.to_string_lossy()).unwrap_or_else(from_file);
    bytes.and_then(|bytes| T::from_bytes(&bytes)).map_err(|problem| {
        Failure::BadInput(format!("{} {problem}", phrase!("cannot-open", name = path.display())))
    })
}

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
