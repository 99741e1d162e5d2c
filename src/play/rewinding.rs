//! Going back in the game on the board: Zen's way out, and a puzzle's undo.

use bevy::prelude::*;

use crate::data::replay::{Recorder, Trail};

const ZEN_STEPS: u64 = 8;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(rewind);
}

/// Trigger it to go back, and forget what came after.
#[derive(Event, Clone, Copy)]
pub enum Rewind {
    /// One move of a puzzle, or a few steps of any other game.
    ALittle,
    ToTheStart,
}

/// The board has just gone back.
#[derive(Event)]
pub(super) struct Rewound;

fn rewind(
    wish: On<Rewind>,
    recorder: Res<Recorder>,
    mut trail: ResMut<Trail>,
    mut commands: Commands,
) {
    let replay = &recorder.replay;
    let step = match *wish {
        Rewind::ALittle if replay.options.is_a_puzzle() => replay.result.steps.saturating_sub(1),
        Rewind::ALittle => replay.result.steps.saturating_sub(ZEN_STEPS),
        Rewind::ToTheStart => 0,
    };
    let board = trail.go_to(replay, step).snapshot();
    commands.queue(move |world: &mut World| {
        board.restore(world);
        world.resource_scope(|world, mut recorder: Mut<Recorder>| recorder.go_back(world));
    });
    commands.trigger(Rewound);
}
