//! Replays and mazes going out as links and files, and coming back in.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use bevy::prelude::*;

use crate::base::{Phrase, TextFile};
use crate::data::replay::Replay;
use crate::rules::Maze;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Outgoing>().add_message::<Incoming>();
}

/// What the platform is asked to hand to the player.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outgoing {
    Copy(String),
    File { name: String, text: String },
}

impl Outgoing {
    /// A link to the web build that holds `text` in its fragment, which no server sees.
    fn link(base: &str, kind: &str, text: &str) -> Self {
        Self::Copy(format!("{base}#{kind}={}", BASE64.encode(text)))
    }

    pub fn replay_link(replay: &Replay, base: &str) -> Self {
        Self::link(base, "replay", replay.to_json().trim_end())
    }

    pub fn replay_file(replay: &Replay) -> Self {
        let name = format!("blocksnake-{}-{}.json", replay.options.mode, replay.result.score);
        Self::File { name, text: replay.to_json() }
    }

    pub fn maze_link(maze: &Maze, base: &str) -> Self {
        Self::link(base, "maze", &maze.to_string())
    }

    pub fn maze_file(maze: &Maze) -> Self {
        let words =
            maze.name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
        let name = Vec::from_iter(["blocksnake"].into_iter().chain(words)).join("-").to_lowercase();
        Self::File { name: name + ".maze", text: maze.to_string() }
    }
}

/// The file that a link holds, if it holds one.
pub fn decode_link(link: &str) -> Option<Result<Vec<u8>, Phrase>> {
    let (_, encoded) = link.split_once("#replay=").or(link.split_once("#maze="))?;
    Some(BASE64.decode(encoded.trim().trim_end_matches('=')).map_err(|_| phrase!("link-cut-off")))
}

/// What the player dropped, followed a link to or named on the command line.
#[derive(Message, Clone, Debug)]
pub enum Incoming {
    Replay(Box<Replay>),
    Maze(Arc<Maze>),
    Unreadable { name: String, problem: Phrase },
}

impl Incoming {
    pub fn read(name: &str, bytes: Result<Vec<u8>, Phrase>) -> Self {
        let outcome = bytes.and_then(|bytes| match is_json(name, &bytes) {
            true => Replay::from_bytes(&bytes).map(Box::new).map(Self::Replay),
            false => Maze::from_bytes(&bytes).map(Arc::new).map(Self::Maze),
        });
        outcome.unwrap_or_else(|problem| Self::Unreadable { name: name.into(), problem })
    }
}

fn is_json(name: &str, bytes: &[u8]) -> bool {
    name.to_lowercase().ends_with(".json")
        || bytes.iter().find(|it| it.is_ascii_graphic()) == Some(&b'{')
}
