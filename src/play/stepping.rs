//! One step of the player's game, with all that is written down of it.

use bevy::prelude::*;

use crate::data::records::Records;
use crate::data::replay::{History, Recorder};
use crate::data::storage::Store;
use crate::driver::Driver;

/// Makes the next step of the player's game, and records it. Waiting for a key costs no step.
pub(super) fn make_a_step(world: &mut World) {
    world.resource_scope(|world, mut driver: Mut<Driver>| {
        let is_recorded = world.resource_scope(|world, mut recorder: Mut<Recorder>| {
            driver.step_unless_waiting(world, Some(&mut recorder));
            !recorder.replay.is_full()
        });
        if is_recorded {
            world.resource_scope(|world, mut history: Mut<History>| history.note(world));
        }
        // Bots choose straight after a step, so that their snakes can slide the way that they will go.
        driver.plan(world);
    });
}

/// Just before the autopilot's first step, what was played by hand gets its chance of a record.
pub(super) fn note_the_autopilot(
    driver: Res<Driver>,
    store: Res<Store>,
    mut recorder: ResMut<Recorder>,
    mut records: ResMut<Records>,
) {
    if !driver.has_people()
        && recorder.replay.options.snakes == 1
        && !recorder.replay.label.assisted
    {
        records.enter(&recorder.replay, &store);
        recorder.replay.label.assisted = true;
    }
}
