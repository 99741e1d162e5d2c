//! What is kept of a game: its replay, its record, and the game itself if it is left unfinished.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::PlayState;
use crate::base::Phase;
use crate::data::kind::GameKind;
use crate::data::records;
use crate::data::records::{Records, Table};
use crate::data::replay::{Recorder, Replay};
use crate::data::storage::Store;
use crate::rules::{Game, Options, Snake, Turned};

const LAST: &str = "last.json";
const UNFINISHED: &str = "unfinished.json";

/// A tab closes with no warning, and saves quickly. A disk is slower, but a window says goodbye.
const STEPS_BETWEEN_SAVES: u64 = if cfg!(target_family = "wasm") { 1 } else { 200 };

pub(super) fn plugin(app: &mut App) {
    let mut store = app.world_mut().resource_mut::<Store>();
    let kept =
        Kept { last: store.load(LAST), unfinished: store.load(UNFINISHED), best_on_seed: None };
    app.insert_resource(kept).init_resource::<ToBeat>().add_message::<BeatTheBest>();
    app.add_systems(Update, record.run_if(in_state(PlayState::Playing)).in_set(Phase::React));
    app.add_systems(OnExit(PlayState::Playing), keep);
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

impl Kept {
    pub(super) fn best_on_seed(&self, options: &Options, records: &Records) -> Option<Replay> {
        let tries = records.all().map(|replay| &**replay).chain(&self.best_on_seed);
        tries
            .filter(|each| each.options == *options)
            .min_by_key(|each| records::rank(each))
            .cloned()
    }
}

#[derive(SystemParam)]
struct Keeper<'w> {
    kept: ResMut<'w, Kept>,
    records: ResMut<'w, Records>,
    store: ResMut<'w, Store>,
}

impl Keeper<'_> {
    fn save_unfinished(&mut self, replay: &Replay) {
        let replaced = self.kept.unfinished.replace(replay.clone());
        // A game that was cut off, and now will never go on, has not yet had its chance of a record.
        if let Some(replaced) = replaced.filter(|old| old.label.id != replay.label.id) {
            self.enter_record(&replaced);
        }
        self.store.save::<Replay>(UNFINISHED, &replay.to_json());
    }

    fn enter_record(&mut self, replay: &Replay) {
        if replay.result.score > 0 && replay.label.counts() {
            self.records.enter(replay, &mut self.store);
        }
    }
}

fn record(
    turns: Res<Messages<Turned>>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    best: Res<ToBeat>,
    mut recorder: ResMut<Recorder>,
    mut beaten: MessageWriter<BeatTheBest>,
    mut keeper: Keeper,
) {
    let before = recorder.replay.result;
    recorder.hear(&turns, &game, snakes.get(game.snakes[0]).ok());
    let Replay { result: now, label, .. } = &recorder.replay;
    if best.0 > 0 && label.counts() && (before.score..now.score).contains(&best.0) {
        beaten.write(BeatTheBest);
    }
    if now.steps > before.steps
        && now.steps.is_multiple_of(STEPS_BETWEEN_SAVES)
        && !recorder.is_over
        && label.kind != GameKind::Trial
    {
        keeper.save_unfinished(&recorder.replay);
    }
}

fn keep(recorder: Res<Recorder>, mut keeper: Keeper) {
    let replay = recorder.replay.clone();
    if replay.result.steps == 0 || replay.label.kind == GameKind::Trial {
        return;
    }
    keeper.enter_record(&replay);
    if !recorder.is_over {
        return keeper.save_unfinished(&replay);
    }
    let Keeper { mut kept, mut store, .. } = keeper;
    store.save::<Replay>(LAST, &replay.to_json());
    let is_this_game = |other: &Replay| other.label.id == replay.label.id;
    if store.load(UNFINISHED).as_ref().is_some_and(is_this_game) {
        store.remove::<Replay>(UNFINISHED);
    }
    kept.unfinished.take_if(|other| is_this_game(other));
    let rival = kept.best_on_seed.take().filter(|best| best.options == replay.options);
    let own = replay.label.counts().then(|| replay.clone());
    kept.best_on_seed = rival.into_iter().chain(own).min_by_key(records::rank);
    kept.last = Some(replay);
}
