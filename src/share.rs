//! Replays going out as links and files, and coming back in.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use bevy::prelude::*;

use crate::notices::tell;
use crate::problem::{Document, Problem};
use crate::replay::Replay;
use crate::screens;
use crate::settings::Settings;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Outgoing>();
}

/// What the platform is asked to hand to the player.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Outgoing {
    Copy(String),
    File { name: String, text: String },
}

/// A link to the web build that holds `text` in its fragment, which no server sees.
pub fn link(world: &World, kind: &str, text: &str) -> String {
    format!("{}#{kind}={}", world.resource::<Settings>().link_base, BASE64.encode(text.trim_end()))
}

pub fn copy_link(world: &mut World, replay: &Replay) {
    world.write_message(Outgoing::Copy(link(world, "replay", &replay.to_json())));
}

pub fn save_file(world: &mut World, replay: &Replay) {
    let name = format!("blocksnake-{}-{}.json", replay.options.mode, replay.result.score);
    world.write_message(Outgoing::File { name, text: replay.to_json() });
}

/// The file that a link holds, if it holds one.
pub fn unlink(link: &str) -> Option<Result<Vec<u8>, Problem>> {
    let (_, encoded) = link.split_once("#replay=")?;
    Some(BASE64.decode(encoded.trim().trim_end_matches('=')).map_err(|_| problem!("link-cut-off")))
}

/// Opens what the player dropped, or followed a link to.
pub fn open(world: &mut World, name: &str, bytes: Result<Vec<u8>, Problem>) {
    match bytes.and_then(|bytes| Replay::from_bytes(&bytes)) {
        Ok(replay) => screens::view_replay(world, replay),
        Err(problem) => tell(world, [problem!("cannot-open", name = name), problem]),
    }
}
