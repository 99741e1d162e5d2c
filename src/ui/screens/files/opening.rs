//! Takes what has come in, such as a file or a link, to the screen that deals with it.

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

use super::merging::Merging;
use super::received::Received;
use crate::base::{Host, Notices, Phase};
use crate::data::kind::GameKind;
use crate::data::mazes::MazeList;
use crate::data::sharing::Incoming;
use crate::data::storage::Store;
use crate::play::online::JoinRoom;
use crate::play::pit::EnterThePit;
use crate::play::{Online, PlayState};
use crate::ui::screens::daily::calendar::EarlierDay;
use crate::ui::screens::kit::navigation::{CameFrom, Screen};
use crate::ui::screens::online::joining;
use crate::ui::screens::watching::replay;
use crate::ui::widgets::reply;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Inbox>();
    let open = open_the_next.run_if(is_due);
    app.add_systems(PreUpdate, (collect, open).chain().before(Phase::Read));
}

/// The files and links that have come in. They wait here until the game on the board stops.
#[derive(Resource, Default)]
struct Inbox(VecDeque<Incoming>);

/// Whether the inbox holds something that can be opened now.
pub fn is_due(world: &World) -> bool {
    !world.resource::<Inbox>().0.is_empty()
        && **world.resource::<State<PlayState>>() != PlayState::Playing
        && matches!(world.resource::<NextState<PlayState>>(), NextState::Unchanged)
        && !world.get_resource::<Merging>().is_some_and(Merging::is_writing)
}

fn collect(
    mut incoming: MessageReader<Incoming>,
    kind: Res<GameKind>,
    state: Res<State<PlayState>>,
    mut next_state: ResMut<NextState<PlayState>>,
    mut inbox: ResMut<Inbox>,
    mut notices: ResMut<Notices>,
) {
    for item in incoming.read() {
        match item {
            Incoming::Unreadable(problem) => notices.reply(problem.clone()),
            item => {
                notices.withdraw_the_reply();
                inbox.0.push_back(item.clone());
            }
        }
    }
    // Pausing saves the game. An online round cannot be paused, so the inbox waits for its end.
    let is_running = **state == PlayState::Playing && matches!(*next_state, NextState::Unchanged);
    if !inbox.0.is_empty() && is_running && *kind != GameKind::Online {
        next_state.set(PlayState::Paused);
    }
}

fn open_the_next(
    mut inbox: ResMut<Inbox>,
    online: Option<Res<Online>>,
    screen: Res<State<Screen>>,
    host: Res<Host>,
    store: Res<Store>,
    mut mazes: ResMut<MazeList>,
    mut came_from: ResMut<CameFrom>,
    mut commands: Commands,
) {
    let next = match inbox.0.pop_front() {
        Some(Incoming::Replay(replay)) if replay.options.is_a_puzzle() && replay.is_whole() => {
            commands.insert_resource(Received::Replay(replay.into()));
            Screen::Received
        }
        Some(Incoming::Replay(replay) | Incoming::ReplayToWatch(replay)) => {
            commands.run_system_cached_with(replay::view_replay, replay.into());
            return;
        }
        Some(Incoming::Maze(mut maze)) => {
            if maze.name.is_empty() {
                Arc::make_mut(&mut maze).rename("Maze");
            }
            let maze = mazes.keep(&maze, &store);
            store.confirm(mazes.file_of(&maze), phrase!("maze-kept", name = maze.name));
            if online.is_some() {
                return;
            }
            commands.insert_resource(Received::Maze(maze));
            Screen::Received
        }
        Some(Incoming::Backup(backup)) => {
            commands.insert_resource(Merging::new(backup, &store));
            Screen::Merge
        }
        Some(Incoming::Daily(_)) if online.is_some() => {
            reply(phrase!("leave-the-room-first"))(&mut commands);
            return;
        }
        Some(Incoming::Daily(date)) => {
            // A friend further east may be a day ahead.
            if date > host.today() {
                reply(phrase!("day-not-yet"))(&mut commands);
            }
            commands.insert_resource(EarlierDay((date < host.today()).then_some(date)));
            Screen::Daily
        }
        Some(Incoming::Pit) => {
            commands.trigger(EnterThePit);
            return;
        }
        Some(Incoming::Room(invitation)) => {
            let room = JoinRoom { invitation, must_exist: false };
            commands.run_system_cached_with(joining::enter, room);
            return;
        }
        Some(Incoming::Unreadable(_)) | None => return,
    };
    let back = if online.is_some() {
        Screen::Room
    } else if **screen == Screen::Data {
        Screen::Data
    } else {
        Screen::Title
    };
    came_from.0.insert(next, back);
    next.open(&mut commands);
}
