//! Shows what has come in: a replay in the viewer, and a maze as the board that is played next.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, online, viewer};
use crate::base::{Notices, Phase};
use crate::data::kind::GameKind;
use crate::data::mazes::MazeList;
use crate::data::settings::Settings;
use crate::data::sharing::Incoming;
use crate::data::storage::Store;
use crate::play::{self, Online, PlayState};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>();
    app.add_systems(PreUpdate, open_what_came.before(Phase::Read));
}

/// What has come in, and waits for the game on the board to stop.
#[derive(Resource, Default)]
pub(super) struct Inbox(VecDeque<Incoming>);

impl Inbox {
    /// Whether the next frame will open something.
    pub fn is_due(&self, world: &World) -> bool {
        !self.0.is_empty() && **world.resource::<State<PlayState>>() != PlayState::Playing
    }
}

fn open_what_came(
    mut incoming: MessageReader<Incoming>,
    mut inbox: ResMut<Inbox>,
    kind: Res<GameKind>,
    next_state: Res<NextState<PlayState>>,
    online: Option<Res<Online>>,
    state: Res<State<PlayState>>,
    store: Res<Store>,
    mut mazes: ResMut<MazeList>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for item in incoming.read() {
        match item {
            Incoming::Unreadable(problem) => notices.reply(problem.clone()),
            item => inbox.0.push_back(item.clone()),
        }
    }
    if inbox.0.is_empty() || !matches!(*next_state, NextState::Unchanged) {
        return;
    }
    if **state == PlayState::Playing {
        // The pause saves the game. A round in a room cannot be paused, so it is waited for.
        if *kind != GameKind::Online {
            commands.set_state(PlayState::Paused);
        }
    } else if let Some(item) = inbox.0.pop_front() {
        match item {
            Incoming::Replay(replay) => {
                commands.run_system_cached_with(viewer::view_replay, replay.into())
            }
            Incoming::Maze(mut maze) => {
                if maze.name.is_empty() {
                    Arc::make_mut(&mut maze).rename("Maze");
                }
                let (maze, outcome) = mazes.keep(&maze, &store);
                notices.reply([outcome.err().unwrap_or(phrase!("maze-kept", name = maze.name))]);
                settings.game.maze = Some(maze);
                if online.is_none() {
                    Screen::Title.open(&mut commands);
                }
            }
            Incoming::Backup(backup) => {
                let count = backup.merge_into(&store);
                notices.reply([store.flush().err().unwrap_or(phrase!("merged", count = count))]);
                mazes.refresh(&store);
                commands.write_message(play::FilesChanged);
            }
            Incoming::Room(invitation) => {
                commands.run_system_cached_with(online::enter, invitation)
            }
            Incoming::Unreadable(problem) => notices.reply(problem),
        }
    }
}
