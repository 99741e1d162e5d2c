//! Giving up the game in play, for another like it.

use bevy::prelude::*;

use super::{NewGame, keeping, saving};
use crate::data::kind::GameKind;
use crate::data::replay::Recorder;

/// A game of this many steps stays among the saved games, in case the key was a slip.
const WORTH_KEEPING: u64 = 300;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(restart);
}

/// Trigger it in a solo game, running or paused. What has been scored so far still counts.
#[derive(Event, Clone, Copy)]
pub struct Restart;

fn restart(_: On<Restart>, recorder: Res<Recorder>, mut commands: Commands) {
    let replay = &recorder.replay;
    // Giving up is part of sprinting, and a trial is never saved.
    let is_disposable = matches!(replay.label.kind, GameKind::Sprint(_) | GameKind::Trial);
    commands.run_system_cached(keeping::keep);
    if replay.result.steps < WORTH_KEEPING || is_disposable {
        commands.run_system_cached(saving::discard);
    } else {
        commands.run_system_cached(saving::save_and_say_so);
    }
    commands.trigger(NewGame::Again);
}
