//! What goes out to the player, and what comes in. The platform does the carrying.

use std::sync::Arc;

use bevy::prelude::*;
use time::Date;

use super::invitation::Invitation;
use crate::base::{Host, Phrase, TextFile, decode_text};
use crate::data::backup::Backup;
use crate::data::links::{Link, Linked, decode_link, find_daily, is_the_start_of_a_link};
use crate::data::mazes;
use crate::data::replay::Replay;
use crate::data::settings::Settings;
use crate::rules::Maze;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Outgoing>().add_message::<Incoming>().add_message::<Fetch>();
}

/// Something for the platform to copy, share or save. It tells the player how that went.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outgoing {
    Copy(String),
    Link { link: String, has_site: bool },
    File { name: String, text: String },
}

impl Outgoing {
    pub fn link(link: Link, settings: &Settings, host: &Host) -> Self {
        let site = site(settings, host);
        Self::Link { link: link.at(site), has_site: site.is_some() }
    }

    /// A message to paste into a chat, with a link on its last line.
    pub fn message(text: &str, link: Link, settings: &Settings, host: &Host) -> Self {
        Self::Copy(format!("{text}\n{}", link.at(site(settings, host))))
    }

    pub fn replay_file(replay: &Replay) -> Self {
        let name = format!("blocksnake-{}-{}.json", replay.options.mode, replay.result.score);
        Self::File { name, text: replay.to_json() }
    }

    pub fn maze_file(maze: &Maze) -> Self {
        Self::File {
            name: format!("blocksnake-{}.maze", mazes::file_stem(maze)),
            text: maze.to_string(),
        }
    }
}

fn site<'a>(settings: &'a Settings, host: &'a Host) -> Option<&'a str> {
    settings.link_base().or(host.site.as_deref())
}

/// Asks the platform for an [`Incoming`].
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Fetch {
    File,
    Clipboard,
}

/// What the player dropped, chose, pasted, followed a link to or named on the command line.
#[derive(Message, Clone, Debug)]
pub enum Incoming {
    Replay(Box<Replay>),
    /// A replay that the player has asked to see, though it may give a puzzle away.
    ReplayToWatch(Box<Replay>),
    Maze(Arc<Maze>),
    Backup(Backup),
    Daily(Date),
    /// An address that goes straight into the Pit.
    Pit,
    Room(Invitation),
    /// What could not be opened, and why.
    Unreadable([Phrase; 2]),
}

impl Incoming {
    /// Enough bytes for the largest kind of file.
    pub const BYTES_TO_READ: usize = Backup::BYTES_TO_READ;

    pub fn file(name: &str, bytes: Result<Vec<u8>, Phrase>) -> Self {
        let read = bytes.and_then(|bytes| Self::read(name, &bytes));
        read.unwrap_or_else(|problem| {
            Self::Unreadable([phrase!("cannot-open", name = name), problem])
        })
    }

    /// Reads `text`, which is a link or the contents of a file.
    pub fn text(text: &str) -> Self {
        let is_a_file = text.trim().contains('\n') || text.trim_start().starts_with('{');
        let read = if is_a_file {
            Self::read("", text.as_bytes())
        } else if let Some(linked) = Self::follow_link(text) {
            linked
        } else if is_the_start_of_a_link(text) {
            Err(phrase!("link-cut-off"))
        } else {
            Err(phrase!("not-a-link"))
        };
        read.unwrap_or_else(|problem| Self::Unreadable([phrase!("cannot-open-link"), problem]))
    }

    fn read(name: &str, bytes: &[u8]) -> Result<Self, Phrase> {
        Backup::check_size(bytes)?;
        let text = decode_text(bytes)?;
        if text.trim().is_empty() {
            return Err(phrase!("empty-file"));
        }
        let is_json = name.to_lowercase().ends_with(".json") || text.trim_start().starts_with('{');
        if is_json && Backup::is_one(&text) {
            return Backup::parse(&text).map(Self::Backup);
        }
        let file = if is_json {
            Replay::from_bytes(bytes)
                .and_then(Replay::within_the_limit_of_work)
                .map(|replay| Self::Replay(Box::new(replay)))
        } else {
            Maze::from_bytes(bytes).map(|maze| Self::Maze(Arc::new(mazes::named(maze, name))))
        };
        // A comment in a maze may hold a link, so the file itself comes first.
        file.or_else(|problem| Self::follow_link(&text).unwrap_or(Err(problem)))
    }

    /// What the link in `text` leads to, if there is one.
    fn follow_link(text: &str) -> Option<Result<Self, Phrase>> {
        match decode_link(text) {
            Some(Ok(Linked::Replay(replay))) => Some(Ok(Self::Replay(replay))),
            Some(Ok(Linked::Maze(maze))) => Some(Ok(Self::Maze(maze.into()))),
            Some(Err(problem)) => Some(Err(problem)),
            None if let Some(date) = find_daily(text) => Some(date.map(Self::Daily)),
            None => Some(Invitation::find(text)?.map(Self::Room)),
        }
    }
}
