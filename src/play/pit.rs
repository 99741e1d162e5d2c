//! The Pit at this screen: going in, dashing, the next life, and what is kept of each.

use std::time::Duration;

use bevy::prelude::*;

use super::saving::{self, Saving};
use super::seeds::Seeds;
use super::starting::StartGame;
use super::{Clock, ContinueGame, GameStarted, Hurry, Online, PlayState, keeping};
use crate::base::{Host, Phase};
use crate::data::kind::GameKind;
use crate::data::records::{PitBests, Records};
use crate::data::replay::{History, Label, Recorder};
use crate::data::saves::{Group, SavedGames};
use crate::data::storage::Store;
use crate::driver::{Controller, Driver};
use crate::rules::pit::{self, Act, Life};
use crate::rules::{Game, Options, Revision, Simulation, Snapshot, Status};

/// A longer life's replay loses its beginning. It keeps at least what `History` reaches back to.
pub const MOST_STEPS_REPLAYED: u64 = 4096;
/// After this many steps, which is about twenty hours, the next life is in a new pit.
const OLDEST_PIT: u64 = 1_000_000;
/// A wreck takes a step to clear, and a safe cell is nearly always found in that same step.
const MOST_STEPS_TO_A_NEW_LIFE: usize = 8;
/// Each best is a file, so a snake that is growing past its best does not get one for every food.
const BETWEEN_BESTS: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<BestsBefore>();
    app.add_observer(enter);
    app.add_observer(
        |_: On<GameStarted>, records: Res<Records>, mut before: ResMut<BestsBefore>| {
            before.0 = records.pit;
        },
    );
    let is_in_the_pit = || resource_equals(GameKind::Pit);
    app.add_systems(
        FixedPreUpdate,
        hold_the_dash.run_if(is_in_the_pit().and_then(resource_equals(Clock::Running))),
    );
    app.add_systems(
        Update,
        shorten_the_replay
            .run_if(is_in_the_pit().and_then(in_state(PlayState::Playing)))
            .before(Phase::React),
    );
    app.add_systems(
        Update,
        keep_the_bests_online.run_if(resource_exists::<Online>).in_set(Phase::React),
    );
    app.add_systems(
        OnExit(PlayState::Playing),
        keep_the_bests.run_if(is_in_the_pit()).after(keeping::keep).before(saving::save_whole),
    );
}

/// Trigger it to go on with the latest life that was left, or else to begin one in a new pit.
#[derive(Event, Clone, Copy)]
pub struct EnterThePit;

/// The bests as they were when the life on the board was begun or continued.
#[derive(Resource, Default)]
pub struct BestsBefore(pub PitBests);

fn enter(
    _: On<EnterThePit>,
    store: Res<Store>,
    host: Res<Host>,
    mut saved: ResMut<SavedGames>,
    mut records: ResMut<Records>,
    mut seeds: Seeds,
    mut commands: Commands,
) {
    saved.refresh(&store, &mut records);
    if let Some(life) = saved.all().iter().find(|game| game.group == Group::Pit) {
        commands.trigger(ContinueGame::Named(life.file.clone()));
    } else {
        let label = Label::new(GameKind::Pit, &host);
        commands.queue(StartGame::new(Options::pit(seeds.draw()), Revision::LATEST, label));
    }
}

/// Begins another life in the pit that is on the board, where the player has just died.
pub(super) fn begin_the_next_life(world: &mut World) {
    let ended = Snapshot::of(world);
    let label = Label::new(GameKind::Pit, world.resource());
    let mut pit = Simulation::resume(&ended);
    let mut driver = Driver::pit(Controller::Keys, &ended.options, ended.step);
    for _ in 0..MOST_STEPS_TO_A_NEW_LIFE {
        pit::act(pit.world_mut(), 0, Act::NewLife);
        driver.step(pit.world_for_a_step(), None);
        let replay = Recorder::with_label(pit.world(), label.clone()).replay;
        if replay.result.status == Status::Playing && ended.step < OLDEST_PIT {
            let own_bot = world.resource_mut::<Driver>().take_the_program();
            StartGame::from(replay).apply(world);
            // The player's own bot is in the middle of a life, and keeps its process.
            if let Some((seat, bot)) = own_bot {
                world.resource_mut::<Driver>().hand_over(seat, bot);
            }
            return;
        }
    }
    let options = Options { seed: label.id, ..ended.options };
    StartGame::new(options, Revision::LATEST, label).apply(world);
}

fn hold_the_dash(world: &mut World) {
    let is_held = world.resource::<Hurry>().0;
    pit::act(world, 0, Act::Dash(is_held));
}

fn shorten_the_replay(
    history: Res<History>,
    mut recorder: ResMut<Recorder>,
    mut saving: ResMut<Saving>,
) {
    if recorder.replay.length() >= MOST_STEPS_REPLAYED
        && let Some(start) = history.oldest()
    {
        recorder.replay.begin_at(start.clone());
        saving.is_out_of_date = true;
    }
}

fn keep_the_bests(
    game: Res<Game>,
    lives: Query<&Life>,
    store: Res<Store>,
    mut records: ResMut<Records>,
) -> Result {
    let life = *lives.get(game.snakes[0])?;
    records.pit.enter(life.into(), &store);
    Ok(())
}

/// A life online is not saved and cannot pause, so its bests are kept as it goes. They are read
/// from what the server has confirmed, since the board shows a guess.
fn keep_the_bests_online(
    online: Res<Online>,
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut records: ResMut<Records>,
    mut next: Local<Duration>,
) {
    let Some(round) = &online.client.round else { return };
    let is_due = round.has_ended_for_the_player() || time.elapsed() >= *next;
    let Some(life) = round.life().filter(|_| is_due).map(|&life| PitBests::from(life)) else {
        return;
    };
    if records.pit.best_of_both(life) != records.pit {
        records.pit.enter(life, &store);
        _ = store.flush();
        *next = time.elapsed() + BETWEEN_BESTS;
    }
}
