//! Keeps the menus' lists up to date with what other windows have saved.

use bevy::prelude::*;
use bevy::window::WindowFocused;

use super::PlayState;
use crate::base::Phase;
use crate::data::daily::ExcusedDays;
use crate::data::records::Records;
use crate::data::saves::SavedGames;
use crate::data::storage::Store;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<FilesChanged>();
    // At the start the lists have only just been read.
    app.add_systems(OnEnter(PlayState::Idle), refresh.run_if(not(run_once)));
    app.add_systems(
        Update,
        (
            notice_the_focus,
            refresh.run_if(on_message::<FilesChanged>.and_then(in_state(PlayState::Idle))),
        )
            .chain()
            .in_set(Phase::React),
    );
}

/// Write it when the player's files may no longer be as the lists have them.
#[derive(Message, Clone, Default)]
pub struct FilesChanged;

fn notice_the_focus(
    mut windows: MessageReader<WindowFocused>,
    mut changes: MessageWriter<FilesChanged>,
) {
    if windows.read().last().is_some_and(|window| window.focused) {
        changes.write(FilesChanged);
    }
}

fn refresh(
    store: Res<Store>,
    mut records: ResMut<Records>,
    mut saved: ResMut<SavedGames>,
    mut excused: ResMut<ExcusedDays>,
) {
    records.refresh(&store);
    saved.refresh(&store, &mut records);
    *excused = ExcusedDays::read(&store);
}
