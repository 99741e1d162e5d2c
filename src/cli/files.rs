//! Files on the command line, and links given in their place.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use bevy::prelude::*;

use super::Failure;
use crate::base::{Phrase, TextFile, complain};
use crate::data::links::{Link, decode_link};
use crate::data::settings::SettingsFile;
use crate::data::sharing::Incoming;
use crate::data::storage::folder::Folder;
use crate::data::storage::{Store, folder};
use crate::data::{links, settings};

/// The link that `path` is, unless it is the name of a file.
fn as_link(path: &Path) -> Option<(&str, Result<Vec<u8>, Phrase>)> {
    let text = path.to_str().filter(|_| !path.exists())?;
    Some((text, decode_link(text)?))
}

fn refuse([what, why]: [Phrase; 2]) -> Failure {
    Failure::BadInput(format!("{what} {why}"))
}

pub(super) fn read<T: TextFile>(path: &Path) -> Result<T, Failure> {
    let (what, bytes) = match as_link(path) {
        Some((_, bytes)) => (phrase!("cannot-open-link"), bytes),
        None => (
            phrase!("cannot-open", name = path.display()),
            folder::read(path, T::BYTES_TO_READ).map_err(Phrase::from),
        ),
    };
    bytes.and_then(|bytes| T::from_bytes(&bytes)).map_err(|why| refuse([what, why]))
}

pub(super) fn read_any(path: &Path) -> Result<Incoming, Failure> {
    let incoming = match as_link(path) {
        Some((link, _)) => Incoming::text(link),
        None => Incoming::file(
            &path.display().to_string(),
            folder::read(path, Incoming::BYTES_TO_READ).map_err(Phrase::from),
        ),
    };
    match incoming {
        Incoming::Unreadable(problem) => Err(refuse(problem)),
        incoming => Ok(incoming),
    }
}

pub(super) fn print_link(path: &Path) -> Result<ExitCode, Failure> {
    let link = match read_any(path)? {
        Incoming::Replay(replay) => Link::to_replay(&replay),
        Incoming::Maze(maze) => Link::to_maze(&maze),
        _ => return Err(Failure::BadInput("only a maze or a replay can be a link".into())),
    };
    let file = Store::new(Folder::of_the_player()).read::<SettingsFile>(settings::FILE);
    let (settings, _) = file.and_then(Result::ok).unwrap_or_default().settings();
    let site = settings.link_base().or(links::BUILT_FOR);
    writeln!(io::stdout(), "{}", link.at(site))?;
    if site.is_none() && io::IsTerminal::is_terminal(&io::stderr()) {
        complain("your friend pastes this into Blocksnake");
    }
    Ok(ExitCode::SUCCESS)
}
