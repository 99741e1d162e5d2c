//! Shows what has come in: a replay in the viewer, and a maze as the board that Start plays.

use bevy::prelude::*;

use super::{Screen, viewer};
use crate::base::{Notices, Phase};
use crate::data::links::Incoming;
use crate::data::mazes::MazeList;
use crate::data::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, open_what_came.before(Phase::Read));
}

fn open_what_came(
    mut incoming: MessageReader<Incoming>,
    mut mazes: ResMut<MazeList>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for item in incoming.read().cloned() {
        match item {
            Incoming::Replay(replay) => {
                commands.run_system_cached_with(viewer::view_replay, *replay)
            }
            Incoming::Maze(maze) => {
                mazes.offer(&maze);
                settings.maze = Some(maze);
                Screen::Title.open(&mut commands);
            }
            Incoming::Unreadable { name, problem } => {
                notices.tell([phrase!("cannot-open", name = name), problem])
            }
        }
    }
}
