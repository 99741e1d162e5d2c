//! What is kept of a game: its replay, its record, and the game itself if it is left unfinished.

use bevy::prelude::*;

use crate::Phase;
use crate::records::{self, Records, Table};
use crate::replay::{Recorder, Replay};
use crate::rules::Options;
use crate::screens::Screen;
use crate::storage::Store;

const LAST: &str = "last.json";
const UNFINISHED: &str = "unfinished.json";

/// A tab closes with no warning, and saves quickly. A disk is slower, but a window says goodbye.
const STEPS_BETWEEN_SAVES: u64 = if cfg!(target_family = "wasm") { 1 } else { 200 };

pub(super) fn plugin(app: &mut App) {
    let mut store = app.world_mut().resource_mut::<Store>();
    let kept =
        Kept { last: store.load(LAST), unfinished: store.load(UNFINISHED), best_on_seed: None };
    app.insert_resource(kept).init_resource::<ToBeat>().add_message::<BeatTheBest>();
    app.add_systems(Update, record.run_if(in_state(Screen::Play)).in_set(Phase::React));
    app.add_systems(OnExit(Screen::Play), keep);
}

#[derive(Resource)]
pub struct Kept {
    /// The last game that ended.
    pub last: Option<Replay>,
    pub unfinished: Option<Replay>,
    /// The best try at the last seed, which need not be a record.
    best_on_seed: Option<Replay>,
}

/// The best score when this game began.
#[derive(Resource, Default)]
pub struct ToBeat(pub u32);

impl ToBeat {
    pub fn of(replay: &Replay, records: &Records) -> Self {
        let others = records
            .table(&Table::of(replay))
            .into_iter()
            .filter(|each| each.label.id != replay.label.id);
        Self(others.map(|each| each.result.score).max().unwrap_or(0))
    }
}

#[derive(Message)]
pub struct BeatTheBest;

pub(super) fn best_on_seed(world: &World, options: &Options) -> Option<Replay> {
    let records = world.resource::<Records>().all().map(|replay| &**replay);
    let tries = records.chain(&world.resource::<Kept>().best_on_seed);
    tries.filter(|each| each.options == *options).min_by_key(|each| records::rank(each)).cloned()
}

fn record(world: &mut World) {
    world.resource_scope(|world, mut recorder: Mut<Recorder>| {
        let before = recorder.replay.result;
        recorder.listen(world);
        let (now, best) = (recorder.replay.result, world.resource::<ToBeat>().0);
        if best > 0 && recorder.replay.label.counts() && (before.score..now.score).contains(&best) {
            world.write_message(BeatTheBest);
        }
        if now.steps > before.steps
            && now.steps.is_multiple_of(STEPS_BETWEEN_SAVES)
            && !recorder.is_over
            && !recorder.replay.label.is_a_trial()
        {
            save_unfinished(world, &recorder.replay);
        }
    });
}

fn save_unfinished(world: &mut World, replay: &Replay) {
    let replaced = world.resource_mut::<Kept>().unfinished.replace(replay.clone());
    // A game that was cut off, and now will never go on, has not yet had its chance of a record.
    if let Some(replaced) = replaced.filter(|old| old.label.id != replay.label.id) {
        enter_record(world, &replaced);
    }
    world.resource_mut::<Store>().save::<Replay>(UNFINISHED, &replay.to_json());
}

fn enter_record(world: &mut World, replay: &Replay) {
    if replay.result.score > 0 && replay.label.counts() {
        records::enter(world, replay);
    }
}

fn keep(world: &mut World) {
    let replay = world.resource::<Recorder>().replay.clone();
    if replay.result.steps == 0 || replay.label.is_a_trial() {
        return;
    }
    enter_record(world, &replay);
    if !world.resource::<Recorder>().is_over {
        return save_unfinished(world, &replay);
    }

    let mut store = world.resource_mut::<Store>();
    store.save::<Replay>(LAST, &replay.to_json());
    let is_this_game = |other: &Replay| other.label.id == replay.label.id;
    if store.load(UNFINISHED).as_ref().is_some_and(is_this_game) {
        store.remove::<Replay>(UNFINISHED);
    }
    let mut kept = world.resource_mut::<Kept>();
    kept.unfinished.take_if(|other| is_this_game(other));
    let rival = kept.best_on_seed.take().filter(|best| best.options == replay.options);
    let own = replay.label.counts().then(|| replay.clone());
    kept.best_on_seed = rival.into_iter().chain(own).min_by_key(records::rank);
    kept.last = Some(replay);
}
