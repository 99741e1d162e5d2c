//! What is kept of a game: its replay and its record.

use std::sync::Arc;

use bevy::prelude::*;

use super::{GameStarted, PlayState, is_local};
use crate::base::{Notices, Phase};
use crate::data::backup::LAST_GAME;
use crate::data::campaign::Stage;
use crate::data::kind::GameKind;
use crate::data::records::{self, Records, Table};
use crate::data::replay::{Recorder, Replay};
use crate::data::storage::Store;
use crate::rules::{Game, Options, Snake, Turned};

pub(super) fn plugin(app: &mut App) {
    let last = app.world().resource::<Store>().load(LAST_GAME).map(Arc::new);
    app.insert_resource(Kept { last, best_on_seed: None });
    app.init_resource::<ToBeat>().add_message::<BeatTheBest>();
    app.add_systems(
        Update,
        record.run_if(in_state(PlayState::Playing).and_then(is_local)).in_set(Phase::React),
    );
    app.add_observer(look_up_the_best);
    app.add_systems(OnExit(PlayState::Playing), keep);
}

#[derive(Resource)]
pub struct Kept {
    /// The last game that ended.
    pub last: Option<Arc<Replay>>,
    /// The best try at the last seed, which need not be a record.
    best_on_seed: Option<Arc<Replay>>,
}

impl Kept {
    pub fn best_on_seed(
        &self,
        options: &Options,
        kind: &GameKind,
        records: &Records,
    ) -> Option<Arc<Replay>> {
        let tries = records.table(&Table::of_game(options, kind)).chain(&self.best_on_seed);
        tries
            .filter(|each| each.options == *options)
            .min_by_key(|each| records::rank(each))
            .cloned()
    }

    pub fn is_own(&self, replay: &Replay, records: &Records) -> bool {
        records.table(&Table::of(replay)).chain(&self.last).any(|own| **own == *replay)
    }
}

/// The best score when this game began, and for a stage, the most stars.
#[derive(Resource, Default)]
pub struct ToBeat {
    pub score: u32,
    pub stars: usize,
}

impl ToBeat {
    pub fn of(replay: &Replay, records: &Records) -> Self {
        let others =
            records.table(&Table::of(replay)).filter(|each| each.label.id != replay.label.id);
        Self {
            score: others.map(|each| each.result.score).max().unwrap_or(0),
            stars: Stage::of(&replay.label.kind).map_or(0, |stage| stage.stars(records)),
        }
    }
}

#[derive(Message)]
pub struct BeatTheBest;

fn look_up_the_best(
    _: On<GameStarted>,
    recorder: Res<Recorder>,
    store: Res<Store>,
    mut records: ResMut<Records>,
    mut best: ResMut<ToBeat>,
) {
    records.refresh(&store);
    *best = ToBeat::of(&recorder.replay, &records);
}

pub(super) fn record(
    turns: Res<Messages<Turned>>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    best: Res<ToBeat>,
    mut recorder: ResMut<Recorder>,
    mut beaten: MessageWriter<BeatTheBest>,
    mut notices: ResMut<Notices>,
) {
    let before = recorder.replay.result;
    recorder.hear(&turns, &game, snakes.get(game.snakes[0]).ok());
    let Replay { result: now, label, .. } = &recorder.replay;
    if best.score > 0 && label.counts() && (before.score..now.score).contains(&best.score) {
        beaten.write(BeatTheBest);
    }
    if game.is_changed() && game.step == now.steps + 1 {
        notices.tell([phrase!("no-longer-recorded")]);
    }
}

pub(super) fn keep(
    recorder: Res<Recorder>,
    store: Res<Store>,
    mut kept: ResMut<Kept>,
    mut records: ResMut<Records>,
) {
    let replay = &recorder.replay;
    records.refresh(&store);
    records.enter(replay, &store);
    if recorder.is_over && replay.label.kind != GameKind::Trial {
        store.save::<Replay>(LAST_GAME, replay.to_json());
        let replay = Arc::new(replay.clone());
        let rival = kept.best_on_seed.take().filter(|best| best.options == replay.options);
        let own = replay.label.counts().then(|| replay.clone());
        kept.best_on_seed = rival.into_iter().chain(own).min_by_key(|each| records::rank(each));
        kept.last = Some(replay);
    }
}
