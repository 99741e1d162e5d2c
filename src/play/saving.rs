//! Keeps the game in play saved: whole when it stops, and in small parts as it runs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::seeds::Seeds;
use super::{GameStarted, Ghost, PlayState, keeping};
use crate::base;
use crate::base::{Host, Notices, Phase};
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::{Label, Recorder, Replay, Trail};
use crate::data::saves::{Extras, MOST_SAVED, Part, SavedGame, SavedGames, Slot};
use crate::data::storage::Store;
use crate::data::versus::Match;
use crate::rules::{Checkpoint, Direction, Game, Options, Simulation, Snake, TurnQueue};

const STEPS_IN_A_PART: u64 = 256;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SavedGames>().init_resource::<Saving>();
    app.add_observer(adopt_the_slot);
    // Its resources have just been inserted, so it cannot fail to run.
    _ = app.world_mut().run_system_cached(refresh);
    app.add_systems(
        Update,
        save_progress
            .run_if(in_state(PlayState::Playing).or_else(|saving: Res<Saving>| saving.is_adopted))
            .after(keeping::record)
            .in_set(Phase::React),
    );
    app.add_systems(OnExit(PlayState::Playing), save_whole.after(keeping::keep));
    app.add_systems(OnEnter(PlayState::Idle), (refresh, make_room).chain());
}

#[derive(Resource, Default)]
pub struct Saving {
    /// Where the game on the board is saved.
    pub(super) slot: Option<Slot>,
    /// The step that the last part follows, unless the next must be a new one.
    part_after: Option<u64>,
    saved_steps: u64,
    saved_queues: Vec<Vec<Direction>>,
    /// The games that the player has been told will go.
    doomed: Vec<Slot>,
    has_left_one: bool,
    /// Whether the files may be another window's, so that this one must go on in files of its own.
    is_adopted: bool,
}

#[derive(SystemParam)]
pub(super) struct Saver<'w, 's> {
    saving: ResMut<'w, Saving>,
    recorder: Res<'w, Recorder>,
    game: Res<'w, Game>,
    ghost: Res<'w, Ghost>,
    trail: Res<'w, Trail>,
    host: Res<'w, Host>,
    store: Res<'w, Store>,
    saved: Res<'w, SavedGames>,
    queues: Query<'w, 's, &'static TurnQueue>,
}

impl Saver<'_, '_> {
    fn queued(&self) -> Vec<Vec<Direction>> {
        self.queues.iter_many(&self.game.snakes).map(|queue| queue.turns().into()).collect()
    }

    fn game(&self) -> Option<SavedGame> {
        let (replay, opponent) = (&self.recorder.replay, self.ghost.opponent());
        let has_wins = replay.label.kind.as_match().is_some_and(Match::has_wins);
        (!matches!(replay.label.kind, GameKind::Trial | GameKind::Online)
            && (replay.result.steps > 0 || has_wins))
            .then(|| SavedGame {
                replay: replay.clone(),
                extras: Extras {
                    queued: self.queued(),
                    ghost: opponent.map(|it| (*it.replay).clone()),
                    is_challenge: opponent.is_some_and(|it| it.is_challenge),
                    checkpoint: self.trail.oldest().map(Checkpoint::of),
                    ..default()
                },
            })
    }

    /// Saves `game` in place of what was saved of the game on the board.
    fn replace_with(&mut self, game: Option<SavedGame>) {
        let slot = game.map(|mut game| {
            (game.extras.time, game.extras.order) = (self.host.unix_time, self.saved.next_order());
            Slot::create(&game, &self.store)
        });
        self.saving.has_left_one = slot.is_some();
        if let Some(old) = std::mem::replace(&mut self.saving.slot, slot) {
            let replacement = self.saving.slot.as_ref().map_or("last.json", |new| &new.name);
            old.remove(Some(replacement), &self.store);
        }
        (self.saving.part_after, self.saving.saved_steps) =
            (None, self.recorder.replay.result.steps);
        self.saving.saved_queues = self.queued();
    }
}

/// Reads what other windows have saved. A game that was cut off gets its chance of a record here.
pub fn refresh(store: Res<Store>, mut saved: ResMut<SavedGames>, mut records: ResMut<Records>) {
    saved.refresh(&store);
    records.refresh(&store);
    saved.0.iter().for_each(|(_, game)| records.enter(&game.replay, &store));
}

fn adopt_the_slot(started: On<GameStarted>, mut saving: ResMut<Saving>) {
    let slot = started.slot.clone();
    *saving =
        Saving { is_adopted: slot.is_some(), slot, doomed: saving.doomed.clone(), ..default() };
}

fn save_progress(mut saver: Saver) {
    if std::mem::take(&mut saver.saving.is_adopted) {
        saver.replace_with(saver.game());
        _ = saver.store.flush();
    }
    let (steps, queued) = (saver.recorder.replay.result.steps, saver.queued());
    if saver.recorder.is_over
        || (steps, &queued) == (saver.saving.saved_steps, &saver.saving.saved_queues)
    {
        return;
    }
    // Another window takes the files away when it continues the same game.
    if !saver.saving.slot.as_ref().is_some_and(|slot| saver.store.has(&slot.name)) {
        return saver.replace_with(saver.game());
    }
    let saving = &mut *saver.saving;
    let open = saving.part_after.filter(|after| (*after..after + STEPS_IN_A_PART).contains(&steps));
    let after = *saving.part_after.insert(open.unwrap_or(saving.saved_steps.min(steps)));
    let part =
        Part { time: saver.host.unix_time, queued, sequel: saver.recorder.replay.sequel(after) };
    saving.slot.iter_mut().for_each(|slot| slot.write_part(&part, open.is_none(), &saver.store));
    (saving.saved_steps, saving.saved_queues) = (steps, part.queued);
}

/// Between two rounds, it is the start of the next that is saved.
pub(super) fn save_whole(mut saver: Saver, snakes: Query<&Snake>, mut seeds: Seeds) {
    let Replay { options, label, .. } = &saver.recorder.replay;
    let game = match label.kind.as_match().map(|versus| versus.after(snakes)) {
        _ if !saver.recorder.is_over => saver.game(),
        Some(next) if next.has_wins() && next.champion().is_none() => {
            let start = Simulation::new(Options { seed: seeds.draw(), ..options.clone() });
            let label =
                Label { id: base::fresh_number(), kind: GameKind::Match(next), ..label.clone() };
            Some(SavedGame {
                replay: Recorder::start(start.world(), label).replay,
                extras: default(),
            })
        }
        _ => None,
    };
    saver.replace_with(game);
    _ = saver.store.flush();
}

/// Drops the oldest games when there are too many, but only those that the player was told of.
fn make_room(
    store: Res<Store>,
    mut saving: ResMut<Saving>,
    mut saved: ResMut<SavedGames>,
    mut notices: ResMut<Notices>,
) {
    if !std::mem::take(&mut saving.has_left_one) {
        return;
    }
    while saved.0.len() > MOST_SAVED
        && let Some((slot, _)) = saved.0.pop_if(|(slot, _)| saving.doomed.contains(slot))
    {
        slot.remove(None, &store);
    }
    saving.doomed = saved.0.iter().skip(MOST_SAVED - 1).map(|(slot, _)| slot.clone()).collect();
    if !saving.doomed.is_empty() {
        notices.tell([phrase!("saves-full", most = MOST_SAVED, count = saving.doomed.len())]);
    }
}
