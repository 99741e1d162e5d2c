//! What is kept of a game: its replay and its record.

use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{GameStarted, PlayState, Standing, is_local};
use crate::base::{Notices, Phase};
use crate::data::backup::LAST_GAME;
use crate::data::kind::GameKind;
use crate::data::medals::{Medal, Targets};
use crate::data::records::{Records, Table};
use crate::data::replay::{Measure, Recorder, Replay};
use crate::data::storage::Store;
use crate::rules::{Game, Options};

pub(super) fn plugin(app: &mut App) {
    let last = app.world().resource::<Store>().load(LAST_GAME).map(Arc::new);
    app.insert_resource(LastGame(last));
    app.init_resource::<Standing>().add_message::<BeatTheBest>().add_message::<WonAMedal>();
    app.add_observer(look_up_the_standing);
    app.add_systems(
        Update,
        update_the_standing
            .run_if(in_state(PlayState::Playing).and_then(is_local))
            .in_set(Phase::React),
    );
    app.add_systems(OnExit(PlayState::Playing), keep);
}

/// The last game that ended.
#[derive(Resource)]
pub struct LastGame(pub Option<Arc<Replay>>);

#[derive(Message)]
pub struct BeatTheBest;

/// The score has just reached a medal, in a game that goes on.
#[derive(Message)]
pub struct WonAMedal(pub Medal);

/// The games that the player has played.
#[derive(SystemParam)]
pub struct OwnGames<'w> {
    pub records: Res<'w, Records>,
    last: Res<'w, LastGame>,
    store: Res<'w, Store>,
}

impl OwnGames<'_> {
    /// The best try at this very game. The last one will do, even if it scored nothing.
    pub fn best_on_seed(&self, options: &Options, kind: &GameKind) -> Option<Arc<Replay>> {
        let table = Table::of_game(options, kind);
        let record = self.records.best_on_seed(&table, options.seed);
        let is_a_try = |last: &Arc<Replay>| last.label.counts() && last.options == *options;
        record.and_then(|record| record.replay(&self.store)).or(self
            .last
            .0
            .clone()
            .filter(is_a_try))
    }

    /// Whether the player has yet to score, or to finish a game.
    pub fn is_empty(&self) -> bool {
        self.last.0.is_none() && self.records.all().next().is_none()
    }

    pub fn contains(&self, replay: &Replay) -> bool {
        let record = self.records.find(replay).and_then(|record| record.replay(&self.store));
        record.iter().chain(&self.last.0).any(|own| **own == *replay)
    }
}

fn look_up_the_standing(
    _: On<GameStarted>,
    recorder: Res<Recorder>,
    store: Res<Store>,
    mut records: ResMut<Records>,
    mut standing: ResMut<Standing>,
) {
    records.refresh(&store);
    *standing = Standing::of(&recorder.replay, &records);
}

pub(super) fn update_the_standing(
    game: Res<Game>,
    mut standing: ResMut<Standing>,
    recorder: Res<Recorder>,
    mut beaten: MessageWriter<BeatTheBest>,
    mut medals: MessageWriter<WonAMedal>,
    mut notices: ResMut<Notices>,
) {
    if recorder.replay.label.counts() {
        let was_behind = !standing.is_a_new_best();
        standing.counted = Measure::of(&recorder.replay);
        // A first score beats nothing, so it gets no fanfare.
        if was_behind && standing.is_a_new_best() && standing.to_beat > Measure::Score(0) {
            beaten.write(BeatTheBest);
        }
        if standing.targets == Some(Targets::Scores)
            && let Some(medal) = Targets::Scores.won_by(&recorder.replay)
            && standing.medal < Some(medal)
        {
            standing.medal = Some(medal);
            medals.write(WonAMedal(medal));
        }
    }
    if game.is_changed() && game.step == recorder.replay.result.steps + 1 {
        notices.tell([phrase!("no-longer-recorded")]);
    }
}

pub(super) fn keep(
    kind: Res<GameKind>,
    recorder: Res<Recorder>,
    store: Res<Store>,
    mut last: ResMut<LastGame>,
    mut records: ResMut<Records>,
    mut standing: ResMut<Standing>,
) {
    let replay = &recorder.replay;
    // Another window may have set a record meanwhile.
    records.refresh(&store);
    *standing = Standing::of(replay, &records);
    records.enter(replay, &store);
    let is_recorded = !(*kind == GameKind::Online && replay.options.is_a_pit());
    if recorder.is_over && is_recorded && *kind != GameKind::Trial {
        store.save::<Replay>(LAST_GAME, replay.to_json());
        last.0 = Some(Arc::new(replay.clone()));
    }
}
