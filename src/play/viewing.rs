//! A replay on the board.

use std::sync::Arc;

use bevy::prelude::*;

use super::{PlayState, Playback, restore};
use crate::base::{NextFrame, Notices, Phase};
use crate::data::replay::{History, Recorder, Replay, Viewer};
use crate::driver::{Controller, Driver};
use crate::rules::{Game, HouseRules};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open).add_observer(seek);
    let step_time = |game: Res<Game>| game.step_time;
    let systems = (scout, step_time.pipe(Playback::steps_due).pipe(roll));
    app.add_systems(Update, systems.run_if(in_state(PlayState::Replay)).before(Phase::React));
}

/// Trigger it to put a replay on the board, and play it from its start.
#[derive(Event, Clone)]
pub struct WatchReplay(pub Arc<Replay>);

/// Trigger it to show the replay as it is after this step.
#[derive(Event, Clone, Copy)]
pub struct Seek(pub u64);

fn open(wish: On<WatchReplay>, house_rules: Res<HouseRules>, mut commands: Commands) {
    let replay = wish.0.clone();
    commands.queue(restore(replay.start()));
    let seats = (0..replay.options.snakes).map(|_| Controller::Replay(replay.clone()));
    commands.insert_resource(Driver::new(seats));
    commands.insert_resource(Viewer::new(replay, house_rules.clone()));
    commands.insert_resource(Playback::default());
    commands.set_state(PlayState::Replay);
}

fn seek(wish: On<Seek>, viewer: Res<Viewer>, mut commands: Commands) {
    commands.queue(restore(viewer.seek(wish.0)));
}

/// Puts the player's own finished game back on the board.
pub fn back_to_the_end(
    recorder: Res<Recorder>,
    house_rules: Res<HouseRules>,
    mut history: ResMut<History>,
    mut commands: Commands,
) {
    let end = history.go_to(&recorder.replay, recorder.replay.result.steps, &house_rules);
    commands.queue(restore(end.snapshot()));
    commands.set_state(PlayState::Ended);
}

fn scout(
    mut viewer: ResMut<Viewer>,
    mut notices: ResMut<Notices>,
    mut next_frame: ResMut<NextFrame>,
) {
    if viewer.is_scouting() {
        next_frame.request_now();
    }
    if viewer.scout() == Some(false) {
        notices.tell([phrase!("replay-untrue")]);
    }
}

fn roll(In(steps): In<usize>, world: &mut World) {
    let last_step = world.resource::<Viewer>().replay.result.steps;
    world.resource_scope(|world, mut driver: Mut<Driver>| {
        for _ in 0..steps {
            if driver.is_over(world) || world.resource::<Game>().step >= last_step {
                world.resource_mut::<Playback>().paused = true;
                break;
            }
            driver.step(world, None);
        }
        // This only lets the snakes slide the way that they will go, so nothing need be redrawn for it.
        driver.bypass_change_detection().plan(world);
    });
}
