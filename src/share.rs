//! Replays and mazes going out as links and files, and coming back in.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use bevy::prelude::*;

use crate::maze::Library;
use crate::notices::tell;
use crate::problem::{Document, Problem};
use crate::replay::Replay;
use crate::rules::Maze;
use crate::screens::{self, Screen};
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

/// Copies a link to the web build that holds `text` in its fragment, which no server sees.
fn copy(world: &mut World, kind: &str, text: &str) {
    let base = &world.resource::<Settings>().link_base;
    world.write_message(Outgoing::Copy(format!("{base}#{kind}={}", BASE64.encode(text))));
}

pub fn copy_link(world: &mut World, replay: &Replay) {
    copy(world, "replay", replay.to_json().trim_end());
}

pub fn save_file(world: &mut World, replay: &Replay) {
    let name = format!("blocksnake-{}-{}.json", replay.options.mode, replay.result.score);
    world.write_message(Outgoing::File { name, text: replay.to_json() });
}

pub fn copy_maze_link(world: &mut World, maze: &Maze) {
    copy(world, "maze", &maze.to_string());
}

pub fn save_maze_file(world: &mut World, maze: &Maze) {
    let words =
        maze.name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    let name = Vec::from_iter(["blocksnake"].into_iter().chain(words)).join("-").to_lowercase();
    world.write_message(Outgoing::File { name: name + ".maze", text: maze.to_string() });
}

/// The file that a link holds, if it holds one.
pub fn unlink(link: &str) -> Option<Result<Vec<u8>, Problem>> {
    let (_, encoded) = link.split_once("#replay=").or(link.split_once("#maze="))?;
    Some(BASE64.decode(encoded.trim().trim_end_matches('=')).map_err(|_| problem!("link-cut-off")))
}

/// Opens what the player dropped, or followed a link to.
pub fn open(world: &mut World, name: &str, bytes: Result<Vec<u8>, Problem>) {
    let outcome = bytes.and_then(|bytes| match is_json(name, &bytes) {
        true => Replay::from_bytes(&bytes).map(|replay| screens::view_replay(world, replay)),
        false => Maze::from_bytes(&bytes).map(|maze| choose_maze(world, Arc::new(maze))),
    });
    if let Err(problem) = outcome {
        tell(world, [problem!("cannot-open", name = name), problem]);
    }
}

fn is_json(name: &str, bytes: &[u8]) -> bool {
    name.to_lowercase().ends_with(".json")
        || bytes.iter().find(|it| it.is_ascii_graphic()) == Some(&b'{')
}

/// Makes `maze` the one that Start plays.
pub fn choose_maze(world: &mut World, maze: Arc<Maze>) {
    world.resource_mut::<Library>().offer(&maze);
    world.resource_mut::<Settings>().maze = Some(maze);
    Screen::Title.open(world);
}
