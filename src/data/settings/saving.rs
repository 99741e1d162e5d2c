//! Loads the settings at the start, and saves each change.

use std::sync::Arc;

use bevy::prelude::*;

use super::{FILE, Settings, SettingsFile};
use crate::base::{Notices, Phase};
use crate::data::storage::Store;
use crate::rules::Maze;

/// A copy of the maze that is chosen, if one is.
pub const CHOSEN_MAZE: &str = "chosen.maze";

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Store>();
    let file = store.load::<SettingsFile>(FILE).unwrap_or_default();
    let (mut settings, problems) = file.settings();
    settings.game.maze = store.load(CHOSEN_MAZE).map(Arc::new);
    let mut notices = app.world_mut().resource_mut::<Notices>();
    for (line, problem) in problems {
        notices.tell([phrase!("in-line", name = FILE, line = line), problem]);
    }
    app.insert_resource(Baseline(settings.clone())).insert_resource(settings);
    app.add_systems(Update, save_changes.run_if(resource_changed::<Settings>).before(Phase::React));
}

/// Settings that need no saving. Only what differs from them is written.
#[derive(Resource)]
struct Baseline(Settings);

/// Changes settings as a flag or an address does: without saving them.
pub fn for_this_run<T>(world: &mut World, change: impl FnOnce(&mut Settings) -> T) -> T {
    let outcome = change(&mut world.resource_mut::<Settings>());
    world.insert_resource(Baseline(world.resource::<Settings>().clone()));
    outcome
}

fn save_changes(settings: Res<Settings>, mut baseline: ResMut<Baseline>, store: Res<Store>) {
    if *settings == baseline.0 {
        return;
    }
    if settings.game.maze != baseline.0.game.maze {
        match &settings.game.maze {
            Some(maze) => store.save::<Maze>(CHOSEN_MAZE, maze.to_string()),
            None => store.remove::<Maze>(CHOSEN_MAZE),
        }
    }
    let mut file = store.load::<SettingsFile>(FILE).unwrap_or_default();
    file.apply_changes(&baseline.0, &settings);
    store.save::<SettingsFile>(FILE, file.to_bytes());
    baseline.0 = settings.clone();
}
