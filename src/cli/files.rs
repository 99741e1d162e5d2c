//! Files on the command line, and links given in their place.

use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use bevy::prelude::*;

use super::Failure;
use crate::base::{Phrase, TextFile, complain, decode_text};
use crate::data::links::{Link, Linked, decode_link, is_the_start_of_a_link};
use crate::data::replay::Replay;
use crate::data::settings::SettingsFile;
use crate::data::sharing::Incoming;
use crate::data::storage::folder::Folder;
use crate::data::storage::{Store, folder};
use crate::data::{links, migrations, settings};
use crate::rules::{Cell, Maze};

/// The link that `path` is, unless it is the name of a file.
fn as_link(path: &Path) -> Option<&str> {
    if path.exists() {
        return None;
    }
    let text = path.to_str()?;
    (is_the_start_of_a_link(text) || decode_link(text).is_some()).then_some(text)
}

fn refuse([what, why]: [Phrase; 2]) -> Failure {
    Failure::BadInput(format!("{what} {why}"))
}

pub(super) fn read_replay(path: &Path) -> Result<Replay, Failure> {
    let replay = read(path, |linked| match linked {
        Linked::Replay(replay) => Ok(*replay),
        Linked::Maze(_) => Err(phrase!("link-is-a-maze")),
    });
    let replay = replay.map_err(|failure| match read_any(path) {
        Ok(Incoming::Backup(_)) => {
            Failure::BadInput(format!("{} is a backup, and not a replay", path.display()))
        }
        _ => failure,
    })?;
    replay.within_the_limit_of_work().map_err(|why| cannot_open(path, why))
}

pub(super) fn read_maze(path: &Path) -> Result<Maze, Failure> {
    let maze = read(path, |linked| match linked {
        Linked::Maze(maze) => Ok(*maze),
        Linked::Replay(_) => Err(phrase!("link-is-a-replay")),
    })?;
    match maze.flaw_in_its_stones() {
        Some((Cell { x, y }, why)) => Err(Failure::BadInput(format!(
            "That maze cannot be won because of its stones. Row {}, column {} of its grid: {why}",
            y + 1,
            x + 1
        ))),
        None => Ok(maze),
    }
}

fn cannot_open(path: &Path, why: Phrase) -> Failure {
    refuse([phrase!("cannot-open", name = path.display()), why])
}

/// Reads a file, a link, or a file with a link in it. `take` gets a `T` out of a link.
fn read<T: TextFile>(path: &Path, take: fn(Linked) -> Result<T, Phrase>) -> Result<T, Failure> {
    let follow = |text: &str| Some(decode_link(text)?.and_then(take));
    if let Some(link) = as_link(path) {
        let linked = follow(link).unwrap_or(Err(phrase!("link-cut-off")));
        return linked.map_err(|why| refuse([phrase!("cannot-open-link"), why]));
    }
    let bytes =
        folder::read(path, T::BYTES_TO_READ).map_err(|error| cannot_open(path, error.into()))?;
    let contents = T::from_bytes(&bytes).or_else(|problem| {
        let linked = decode_text(&bytes).ok().and_then(|text| follow(&text));
        linked.unwrap_or(Err(problem))
    });
    contents.map_err(|why| cannot_open(path, why))
}

pub(super) fn read_any(path: &Path) -> Result<Incoming, Failure> {
    let incoming = match as_link(path) {
        Some(link) => Incoming::text(link),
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
    let site = site_for_links();
    writeln!(io::stdout(), "{}", link.at(site.as_deref()))?;
    if site.is_none() && io::IsTerminal::is_terminal(&io::stderr()) {
        complain("your friend pastes this into Blocksnake");
    }
    Ok(ExitCode::SUCCESS)
}

/// The site that the player's settings name, or else the one that this build does.
pub(super) fn site_for_links() -> Option<String> {
    let store = Store::new(Folder::of_the_player());
    migrations::forget_the_local_link_base(&store);
    let file = store.read::<SettingsFile>(settings::FILE);
    let (settings, _) = file.and_then(Result::ok).unwrap_or_default().settings();
    settings.link_base().or(links::BUILT_FOR).map(String::from)
}
