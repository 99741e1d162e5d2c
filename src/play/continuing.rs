//! Going back to a saved game.

use std::sync::Arc;

use bevy::prelude::*;

use super::PlayState;
use super::starting::{GameStarted, Opponent, StartGame};
use crate::base::Notices;
use crate::data::records::Records;
use crate::data::replay::History;
use crate::data::saves::{SavedGame, SavedGames, Slot};
use crate::data::storage::Store;
use crate::rules::{HouseRules, Snapshot};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(continue_a_game);
}

/// Trigger it to go back to a saved game. A name is that of its file.
#[derive(Event, Clone)]
pub enum ContinueGame {
    Latest,
    Named(String),
    /// It begins at once, where the others wait in the pause.
    NextRound(String),
}

/// Reads the game again, since another window may have played on.
fn continue_a_game(
    wish: On<ContinueGame>,
    store: Res<Store>,
    house_rules: Res<HouseRules>,
    mut saved: ResMut<SavedGames>,
    mut records: ResMut<Records>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (name, state) = match &*wish {
        ContinueGame::Latest => {
            saved.refresh(&store, &mut records);
            (saved.all().first().map(|summary| &summary.file), PlayState::Paused)
        }
        ContinueGame::Named(name) => (Some(name), PlayState::Paused),
        ContinueGame::NextRound(name) => (Some(name), PlayState::Playing),
    };
    let Some((slot, game)) = name.and_then(|name| Slot::load(name, &store)) else {
        notices.reply([phrase!("continued-elsewhere")]);
        commands.set_state(PlayState::Idle);
        return;
    };
    let saved = Some((slot, game.run()));
    let SavedGame { replay, extras } = game;
    let is_of_this_game = |snapshot: &Snapshot| {
        snapshot.options == replay.options
            && snapshot.revision == replay.revision
            && snapshot.check().is_ok()
    };
    let mut history = History::starting_at(extras.snapshot.filter(is_of_this_game));
    let board = history.go_to(&replay, replay.result.steps, &house_rules).snapshot();
    let opponent = extras
        .ghost
        .map(|replay| Opponent { replay: Arc::new(replay), is_challenge: extras.is_challenge });
    let started = GameStarted { opponent, saved, before_restart: extras.before_restart };
    commands.queue(StartGame { board, replay, history, queued: extras.queued, state, started });
}
