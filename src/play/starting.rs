//! Every way to put a game of the player's on the board. Each is a system, to be run once.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use time::Date;

use super::ghost::Opponent;
use super::puzzle::Hint;
use super::saving::{self, Saving};
use super::{Editor, Ghost, Kept, Pilots, PlayState, Playback, ToBeat, clock, restore};
use crate::autopilot::Autopilot;
use crate::base::{self, Host, Notices};
use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::{Label, Recorder, Trail, Viewer};
use crate::data::saves::{SavedGame, SavedGames, Slot};
use crate::data::settings::Settings;
use crate::data::storage::Store;
use crate::data::versus::Match;
use crate::rules::{self, Mode, Options, Snake, Snapshot};

const REWOUND_STEPS: u64 = 8;

/// The seed of every game, if the player chose one.
#[derive(Resource, Default)]
pub struct ChosenSeed(pub Option<u64>);

/// The seed of the next game if none was chosen. A test sets it, so that every run plays the same games.
#[derive(Resource)]
pub struct FreshSeed(pub u64);

#[derive(SystemParam)]
pub struct Seeds<'w> {
    chosen: Res<'w, ChosenSeed>,
    fresh: ResMut<'w, FreshSeed>,
}

impl Seeds<'_> {
    pub fn draw(&mut self) -> u64 {
        let fresh = self.fresh.0;
        self.fresh.0 = BuildHasherDefault::<DefaultHasher>::new().hash_one(fresh) % base::NUMBERS;
        self.chosen.0.unwrap_or(fresh)
    }
}

/// Starts the game that the settings describe.
pub fn start(settings: Res<Settings>, mut seeds: Seeds, mut commands: Commands) {
    commands.queue(begin(settings.game.options(seeds.draw()), GameKind::Solo, None));
}

/// Starts this game as it was made, whatever board and twists are chosen.
pub fn start_plain(
    In(mode): In<Mode>,
    settings: Res<Settings>,
    mut seeds: Seeds,
    mut commands: Commands,
) {
    commands.queue(begin(settings.game.plain_options(mode, seeds.draw()), GameKind::Solo, None));
}

pub fn start_daily(In(date): In<Date>, mut commands: Commands) {
    commands.run_system_cached_with(race, (daily::options(date), GameKind::Daily(date)));
}

/// Medals count steps and not seconds, so any pace will do.
pub fn start_stage(In(stage): In<&'static Stage>, settings: Res<Settings>, mut commands: Commands) {
    let mut options = stage.options();
    options.pace = settings.game.pace;
    commands.run_system_cached_with(race, (options, stage.kind()));
}

/// Starts the match that the settings describe, if it can be played.
pub fn start_match(settings: Res<Settings>, mut seeds: Seeds, mut commands: Commands) {
    let versus = Match::of(&settings);
    let options = settings.game.match_options(versus.seats.len() as u8, seeds.draw());
    if options.snakes > 1 && options.check().is_ok() {
        commands.queue(begin(options, GameKind::Match(versus), None));
    }
}

pub fn start_trial(
    editor: Res<Editor>,
    settings: Res<Settings>,
    mut seeds: Seeds,
    mut commands: Commands,
) {
    let options = settings.game.plain_options(Mode::Arcade, seeds.draw());
    commands.queue(begin(options.in_maze(editor.maze.clone()), GameKind::Trial, None));
}

/// Starts another like the last: with a new seed, unless everybody plays the same one.
pub fn again(
    recorder: Res<Recorder>,
    mut seeds: Seeds,
    ghost: Res<Ghost>,
    host: Res<Host>,
    saving: Res<Saving>,
    snakes: Query<&Snake>,
    mut commands: Commands,
) {
    let kind = match &recorder.replay.label.kind {
        _ if ghost.challenge().is_some() => return commands.run_system_cached(retry),
        // Midnight has brought a new day since this one was begun.
        GameKind::Daily(date) if recorder.replay.label.date == date.to_string() => {
            return commands.run_system_cached_with(start_daily, host.today());
        }
        GameKind::Daily(_) | GameKind::Stage(_) | GameKind::Other(_) => {
            return commands.run_system_cached(retry);
        }
        GameKind::Match(_) if let Some(next_round) = &saving.slot => {
            return commands
                .run_system_cached_with(take_from, (next_round.name.clone(), PlayState::Playing));
        }
        GameKind::Match(versus) => GameKind::Match(versus.next(snakes)),
        GameKind::Online => return,
        kind @ (GameKind::Solo | GameKind::Trial) => kind.clone(),
    };
    commands.queue(begin(
        Options { seed: seeds.draw(), ..recorder.replay.options.clone() },
        kind,
        None,
    ));
}

/// Starts the last game over, on the same seed.
pub fn retry(recorder: Res<Recorder>, ghost: Res<Ghost>, mut commands: Commands) {
    let (options, kind) = (recorder.replay.options.clone(), recorder.replay.label.kind.clone());
    match ghost.challenge() {
        _ if kind == GameKind::Online => {}
        Some(friend) => commands.queue(begin(options, kind, Some(friend.clone()))),
        None => commands.run_system_cached_with(race, (options, kind)),
    }
}

/// Starts a game beside the ghost of the player's best on the same seed, if there is one.
fn race(
    In((options, kind)): In<(Options, GameKind)>,
    kept: Res<Kept>,
    records: Res<Records>,
    mut commands: Commands,
) {
    // A ghost would give a puzzle away.
    let best = kept.best_on_seed(&options, &kind, &records).filter(|_| !options.is_a_puzzle());
    commands.queue(begin(
        options,
        kind,
        best.map(|replay| Opponent { replay, is_challenge: false }),
    ));
}

/// Starts the game that the viewer shows, beside its ghost.
pub fn challenge(
    viewer: Res<Viewer>,
    records: Res<Records>,
    kept: Res<Kept>,
    host: Res<Host>,
    mut commands: Commands,
) {
    let (replay, options) = (&viewer.replay, viewer.replay.options.clone());
    let is_own = kept.is_own(replay, &records);
    // Anybody can write a label, so it is the options that show a game to be an event.
    let is_its = |stage: &&Stage| Options { pace: options.pace, ..stage.options() } == options;
    let kind = match Stage::all().iter().find(is_its) {
        _ if is_own => replay.label.kind.clone(),
        Some(stage) => stage.kind(),
        None if options == daily::options(host.today()) => GameKind::Daily(host.today()),
        None => GameKind::Solo,
    };
    let is_a_hint = Stage::of(&kind).and_then(Stage::solution).as_ref() == Some(replay);
    commands.queue(begin(
        options,
        kind,
        Some(Opponent { replay: Arc::new(replay.clone()), is_challenge: !is_own && !is_a_hint }),
    ));
}

fn begin(options: Options, kind: GameKind, opponent: Option<Opponent>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        Snapshot::new(options).restore(world);
        let date = world.resource::<Host>().today().to_string();
        world.insert_resource(Recorder::start(
            world,
            Label { id: base::fresh_number(), date, local: true, kind, assisted: false },
        ));
        world.insert_resource(Trail::default());
        world.commands().run_system_cached_with(set_up, (None, opponent, PlayState::Playing));
    }
}

/// Goes back to the latest game that was left, paused.
pub fn resume_latest(store: Res<Store>, mut saved: ResMut<SavedGames>, mut commands: Commands) {
    saved.refresh(&store);
    if let Some((slot, _)) = saved.0.first() {
        commands.run_system_cached_with(resume, slot.name.clone());
    }
}

/// Goes back to the saved game with this file name, paused.
pub fn resume(In(name): In<String>, mut commands: Commands) {
    commands.run_system_cached_with(take_from, (name, PlayState::Paused));
}

/// Reads the game again, since another window may have played on.
fn take_from(
    In((name, state)): In<(String, PlayState)>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let Some((slot, SavedGame { replay, extras })) = Slot::load(&name, &store) else {
        notices.reply([phrase!("continued-elsewhere")]);
        commands.set_state(PlayState::Idle);
        return;
    };
    let mut trail =
        Trail::starting_at(extras.checkpoint.and_then(|it| it.snapshot(&replay.options)));
    let game = trail.go_to(&replay, replay.result.steps).snapshot();
    commands.insert_resource(trail);
    commands.queue(move |world: &mut World| {
        game.restore(world);
        for (snake, turns) in extras.queued.into_iter().enumerate() {
            turns.into_iter().for_each(|turn| rules::press(world, snake, turn));
        }
        world.insert_resource(Recorder::resume(world, replay));
    });
    let opponent = extras
        .ghost
        .map(|replay| Opponent { replay: Arc::new(replay), is_challenge: extras.is_challenge });
    commands.run_system_cached_with(set_up, (Some(slot), opponent, state));
    // The files may be another window's, so this one goes on in files of its own.
    commands.run_system_cached(saving::save_whole);
}

/// Puts in place all that goes with the game that has just been restored.
fn set_up(
    In((slot, opponent, state)): In<(Option<Slot>, Option<Opponent>, PlayState)>,
    recorder: Res<Recorder>,
    store: Res<Store>,
    mut records: ResMut<Records>,
    mut saving: ResMut<Saving>,
    mut commands: Commands,
) {
    records.refresh(&store);
    saving.slot = slot;
    let pilots = recorder
        .replay
        .label
        .kind
        .as_match()
        .map_or_else(|| Autopilot::of_the_rivals(&recorder.replay.options), Match::pilots);
    commands.insert_resource(ToBeat::of(&recorder.replay, &records));
    commands.insert_resource(Pilots::new(pilots));
    commands.insert_resource(Ghost::of(opponent));
    commands.insert_resource(Playback::default());
    commands.set_state(state);
}

/// Zen's way out, and a puzzle's undo: goes back a little, and forgets the rest.
pub fn rewind(recorder: Res<Recorder>, mut commands: Commands) {
    let steps = if recorder.replay.options.is_a_puzzle() { 1 } else { REWOUND_STEPS };
    commands.run_system_cached_with(go_back_to, recorder.replay.result.steps.saturating_sub(steps));
}

pub fn start_over(mut commands: Commands) {
    commands.run_system_cached_with(go_back_to, 0);
}

fn go_back_to(
    In(step): In<u64>,
    recorder: Res<Recorder>,
    mut trail: ResMut<Trail>,
    mut commands: Commands,
) {
    commands.insert_resource(Hint::default());
    commands.queue(restore(trail.go_to(&recorder.replay, step).snapshot()));
    commands.queue(|world: &mut World| {
        world.resource_scope(|world, mut recorder: Mut<Recorder>| recorder.go_back(world))
    });
    commands.run_system_cached(saving::save_progress);
    commands.run_system_cached(clock::get_ready);
}
