//! In a timed game, how far ahead of the best run the player is.

use std::sync::Arc;

use bevy::prelude::*;

use super::GameStarted;
use crate::base::Phase;
use crate::data::records::{Records, Table};
use crate::data::replay::{Measure, Recorder, Replay};
use crate::data::storage::Store;
use crate::rules::{Game, ScoreChanged};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Splits>();
    app.add_observer(choose_the_run_to_beat);
    app.add_systems(Update, compare.in_set(Phase::React));
}

#[derive(Resource, Default)]
pub struct Splits {
    to_beat: Option<Arc<Replay>>,
    /// The milliseconds at which that run scored each of its points.
    times: Vec<u64>,
    /// At the latest point, the milliseconds that the player was behind. Less than 0 is ahead.
    pub behind: Option<i64>,
}

impl Splits {
    pub fn result_to_beat(&self) -> Option<Measure> {
        self.to_beat.as_deref().map(Measure::of)
    }
}

/// A friend's run comes first, then the player's best finish on this seed, and then their best of all.
fn choose_the_run_to_beat(
    started: On<GameStarted>,
    recorder: Res<Recorder>,
    records: Res<Records>,
    store: Res<Store>,
    mut splits: ResMut<Splits>,
) {
    let game = &recorder.replay;
    let table = Table::of(game);
    let friend = started.opponent.as_ref().filter(|opponent| opponent.is_challenge);
    let on_this_seed = records.best_on_seed(&table, game.options.seed);
    let own = on_this_seed.filter(|best| best.measure.is_a_win()).or(records.table(&table).first());
    let to_beat = match friend {
        _ if !game.options.is_timed() => None,
        Some(friend) => Some(friend.replay.clone()),
        None => own.and_then(|best| best.replay(&store)),
    };
    splits.behind = None;
    // A restart must be instant, so the same run is not played through again.
    if to_beat != splits.to_beat {
        splits.times = to_beat.as_deref().map(times_of_points).unwrap_or_default();
        splits.to_beat = to_beat;
    }
}

fn times_of_points(replay: &Replay) -> Vec<u64> {
    let mut times = Vec::new();
    for now in replay.outcomes() {
        times.resize(now.score as usize, now.elapsed_ms.unwrap_or(0));
    }
    times
}

fn compare(mut scores: MessageReader<ScoreChanged>, game: Res<Game>, mut splits: ResMut<Splits>) {
    if let Some(point) = scores.read().filter(|point| point.snake == 0).last() {
        let theirs = splits.times.get(point.score.saturating_sub(1) as usize);
        splits.behind = theirs.map(|&theirs| game.elapsed.as_millis() as i64 - theirs as i64);
    }
}
