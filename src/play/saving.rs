//! Keeps the game in play saved: whole when it stops, and in small parts as it runs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::rewinding::BeforeRestart;
use super::seeds::Seeds;
use super::{GameStarted, Ghost, PlayState, keeping};
use crate::base::{self, Host, Phase};
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::{History, Label, Recorder};
use crate::data::saves::{Extras, Part, SavedGame, SavedGames, Slot, runs};
use crate::data::storage::Store;
use crate::data::versus::Match;
use crate::rules::{Direction, Game, Options, Simulation, Snake, TurnQueue};

const STEPS_IN_A_PART: u64 = 256;
/// A step of the Pit has forty snakes to write down, so it is saved about once a second.
const PIT_STEPS_BETWEEN_SAVES: u64 = 14;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Saving>();
    app.add_observer(begin_saving);
    let is_due = in_state(PlayState::Playing).or_else(|saving: Res<Saving>| saving.is_adopted);
    app.add_systems(
        Update,
        save_progress.run_if(is_due).after(keeping::update_the_standing).in_set(Phase::React),
    );
    app.add_systems(OnExit(PlayState::Playing), save_whole.after(keeping::keep));
}

#[derive(Resource, Default)]
pub struct Saving {
    /// Where the game on the board is saved.
    pub(super) slot: Option<Slot>,
    /// Whether the slot may be another window's, so that this one must go on in files of its own.
    is_adopted: bool,
    /// Whether the replay has changed in a way that a part cannot say.
    pub(super) is_out_of_date: bool,
    run: u64,
    /// The step at which the game was continued, until it has been played on from there.
    continued_at: Option<u64>,
    /// Whether this run has ever stood still, so that a backup may hold a copy of it.
    has_rested: bool,
    /// The step that the last part follows, unless the next must be a new one.
    part_after: Option<u64>,
    saved_steps: u64,
    saved_queues: Vec<Vec<Direction>>,
}

fn begin_saving(started: On<GameStarted>, recorder: Res<Recorder>, mut saving: ResMut<Saving>) {
    *saving = match started.saved.clone() {
        Some((slot, run)) => Saving {
            slot: Some(slot),
            is_adopted: true,
            run,
            continued_at: Some(recorder.replay.result.steps),
            has_rested: true,
            ..default()
        },
        None => Saving { run: recorder.replay.label.id, ..default() },
    };
}

#[derive(SystemParam)]
pub(super) struct Saver<'w, 's> {
    saving: ResMut<'w, Saving>,
    kind: Res<'w, GameKind>,
    recorder: Res<'w, Recorder>,
    game: Res<'w, Game>,
    ghost: Res<'w, Ghost>,
    history: Res<'w, History>,
    before_restart: Res<'w, BeforeRestart>,
    host: Res<'w, Host>,
    store: Res<'w, Store>,
    saved: Res<'w, SavedGames>,
    records: Res<'w, Records>,
    queues: Query<'w, 's, &'static TurnQueue>,
}

impl Saver<'_, '_> {
    fn steps(&self) -> u64 {
        self.recorder.replay.result.steps
    }

    fn queued(&self) -> Vec<Vec<Direction>> {
        self.queues.iter_many(&self.game.snakes).map(|queue| queue.turns().into()).collect()
    }

    /// The game on the board, if there is anything to lose in it.
    fn game(&self) -> Option<SavedGame> {
        let has_wins = self.kind.as_match().is_some_and(Match::has_wins);
        let has_begun = self.steps() > 0 || has_wins || self.before_restart.0.is_some();
        if !has_begun || matches!(*self.kind, GameKind::Trial | GameKind::Online) {
            return None;
        }
        let opponent = self.ghost.opponent();
        let extras = Extras {
            run: Some(self.saving.run),
            queued: self.queued(),
            ghost: opponent.map(|opponent| (*opponent.replay).clone()),
            is_challenge: opponent.is_some_and(|opponent| opponent.is_challenge),
            before_restart: self.before_restart.0.clone(),
            snapshot: self.history.oldest().cloned(),
            ..default()
        };
        Some(SavedGame { replay: self.recorder.replay.clone(), extras })
    }

    /// Begins a new run if a continued game has just been played on, and says whether it has.
    fn begin_a_run_if_due(&mut self) -> bool {
        let steps = self.steps();
        let Some(left_at) = self.saving.continued_at.take_if(|left_at| *left_at != steps) else {
            return false;
        };
        runs::close(self.saving.run, left_at, &self.store);
        self.saving.run = base::fresh_number();
        self.saving.has_rested = false;
        true
    }

    /// Saves `game` in place of what was saved of the game on the board.
    fn replace_with(&mut self, game: Option<SavedGame>) {
        let slot = game.map(|mut game| {
            game.extras.time = self.host.unix_time;
            game.extras.order = self.saved.next_order();
            Slot::create(&game, &self.store)
        });
        if let Some(old) = self.saving.slot.take() {
            // What replaces a game that has ended is its record.
            let record = self.records.find(&self.recorder.replay).map(|record| &record.file);
            let replacement = slot.as_ref().map(|slot| &slot.name).or(record);
            old.remove(replacement.map(String::as_str), &self.store);
        }
        self.saving.slot = slot;
        self.saving.part_after = None;
        self.saving.saved_steps = self.steps();
        self.saving.saved_queues = self.queued();
    }

    fn write_part(&mut self) {
        let steps = self.steps();
        let queued = self.queued();
        let saving = &mut *self.saving;
        let open =
            saving.part_after.filter(|after| (*after..after + STEPS_IN_A_PART).contains(&steps));
        let after = open.unwrap_or(saving.saved_steps.min(steps));
        let continuation = self.recorder.replay.continuation(after);
        let part = Part { time: self.host.unix_time, queued, continuation };
        if let Some(slot) = &mut saving.slot {
            slot.write_part(&part, open.is_none(), &self.store);
        }
        saving.part_after = Some(after);
        saving.saved_steps = steps;
        saving.saved_queues = part.queued;
    }
}

fn save_progress(mut saver: Saver) {
    if std::mem::take(&mut saver.saving.is_adopted) {
        saver.replace_with(saver.game());
        _ = saver.store.flush();
    }
    let is_saved =
        saver.steps() == saver.saving.saved_steps && saver.queued() == saver.saving.saved_queues;
    let is_too_soon = *saver.kind == GameKind::Pit
        && saver.saving.slot.is_some()
        && saver.steps() < saver.saving.saved_steps + PIT_STEPS_BETWEEN_SAVES;
    if saver.recorder.is_over || is_saved || is_too_soon {
        return;
    }
    // Another window takes the files away when it continues the same game.
    let has_files = saver.saving.slot.as_ref().is_some_and(|slot| saver.store.has(&slot.name));
    let is_out_of_date =
        std::mem::take(&mut saver.saving.is_out_of_date) || saver.before_restart.is_changed();
    if saver.begin_a_run_if_due() || !has_files || is_out_of_date {
        saver.replace_with(saver.game());
    } else {
        saver.write_part();
    }
}

pub(super) fn save_whole(mut saver: Saver, snakes: Query<&Snake>, mut seeds: Seeds) {
    saver.begin_a_run_if_due();
    let game = if saver.recorder.is_over {
        if saver.saving.has_rested {
            runs::close(saver.saving.run, runs::ENDED, &saver.store);
        }
        let id = saver.recorder.replay.label.id;
        if saver.saving.run != id {
            runs::note_the_end(id, &saver.store);
        }
        let versus = saver.kind.as_match().map(|versus| versus.after(snakes));
        let unfinished = versus.filter(|versus| versus.has_wins() && versus.champion().is_none());
        unfinished.map(|versus| next_round(versus, &saver, seeds.draw()))
    } else {
        let game = saver.game();
        saver.saving.has_rested |= game.is_some();
        game
    };
    saver.replace_with(game);
    _ = saver.store.flush();
}

/// Removes what is saved of the game on the board, which the player has given up.
pub(super) fn discard(mut saver: Saver) {
    if saver.saving.has_rested {
        runs::close(saver.saving.run, runs::ENDED, &saver.store);
    }
    saver.replace_with(None);
    _ = saver.store.flush();
}

/// Saves the game on the board, which the player is leaving for another.
pub(super) fn save_and_say_so(mut saver: Saver) {
    saver.begin_a_run_if_due();
    saver.replace_with(saver.game());
    let file = saver.saving.slot.as_ref().map(|slot| slot.name.clone());
    saver.store.confirm(file, phrase!("left-game-saved"));
}

/// Between two rounds, it is the start of the next that is saved.
fn next_round(versus: Match, saver: &Saver, seed: u64) -> SavedGame {
    let start = Simulation::new(Options { seed, ..saver.game.options.clone() });
    let label = Label::new(GameKind::Match(versus), &saver.host);
    SavedGame { replay: Recorder::with_label(start.world(), label).replay, extras: default() }
}
