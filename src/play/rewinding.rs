//! Going back in the game on the board: Zen's way out, and a puzzle's undo.

use bevy::prelude::*;

use super::GameStarted;
use crate::data::replay::{History, Recorder, Replay};
use crate::rules::HouseRules;

const ZEN_STEPS: u64 = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BeforeRestart>();
    app.add_observer(|started: On<GameStarted>, mut before: ResMut<BeforeRestart>| {
        before.0 = started.before_restart.clone();
    });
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

/// The game as it was before it was started over. Going back from the start leads there.
#[derive(Resource, Default)]
pub(super) struct BeforeRestart(pub Option<Replay>);

fn rewind(
    wish: On<Rewind>,
    house_rules: Res<HouseRules>,
    mut recorder: ResMut<Recorder>,
    mut history: ResMut<History>,
    mut before_restart: ResMut<BeforeRestart>,
    mut commands: Commands,
) {
    let now = recorder.replay.result.steps;
    let step = match *wish {
        // A change to `before_restart` has the whole game saved again, so it is borrowed only here.
        Rewind::ALittle
            if now == 0
                && let Some(mut earlier) = before_restart.0.take() =>
        {
            earlier.label.hinted |= recorder.replay.label.hinted;
            recorder.replay = earlier;
            recorder.replay.result.steps
        }
        _ if now == 0 => return,
        Rewind::ALittle if recorder.replay.options.is_a_puzzle() => now - 1,
        Rewind::ALittle => now.saturating_sub(ZEN_STEPS),
        Rewind::ToTheStart => {
            before_restart.0 = Some(recorder.replay.clone());
            0
        }
    };
    let board = history.go_to(&recorder.replay, step, &house_rules).snapshot();
    commands.queue(move |world: &mut World| {
        board.restore(world);
        world.resource_scope(|world, mut recorder: Mut<Recorder>| recorder.go_back(world));
    });
    commands.trigger(Rewound);
}
