//! Every way to put a game of the player's on the board. Each is a system, to be run once.

use bevy::prelude::*;

use super::{Editor, Ghost, Kept, Pilots, PlayState, Playback, ToBeat, clock};
use crate::base;
use crate::base::Host;
use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::{Label, Recorder, Replay, Viewer};
use crate::data::settings::Settings;
use crate::data::storage::Store;
use crate::data::versus::Match;
use crate::rules::{Mode, Options, Simulation, Snake, Snapshot};

const REWOUND_STEPS: u64 = 8;

/// The seed of every game, if the player chose one.
#[derive(Resource, Default)]
pub struct ChosenSeed(pub Option<u64>);

impl ChosenSeed {
    pub fn or_fresh(&self) -> u64 {
        self.0.unwrap_or_else(base::fresh_number)
    }
}

/// Starts the game that the settings describe.
pub fn start(settings: Res<Settings>, seed: Res<ChosenSeed>, mut commands: Commands) {
    commands.queue(begin(settings.options(seed.or_fresh()), GameKind::Solo, None));
}

pub fn start_daily(host: Res<Host>, mut commands: Commands) {
    commands.run_system_cached_with(
        race,
        (daily::options(host.today()), GameKind::Daily(host.today())),
    );
}

/// Medals count steps and not seconds, so any pace will do.
pub fn start_stage(In(stage): In<&'static Stage>, settings: Res<Settings>, mut commands: Commands) {
    let mut options = stage.options();
    options.pace = settings.pace;
    commands.run_system_cached_with(race, (options, stage.kind()));
}

/// Starts the match that the settings describe, if it can be played.
pub fn start_match(settings: Res<Settings>, seed: Res<ChosenSeed>, mut commands: Commands) {
    let (versus, mut options) = (Match::of(&settings), settings.options(seed.or_fresh()));
    options.snakes = versus.seats.len() as u8;
    if options.snakes > 1 && options.check().is_ok() {
        commands.queue(begin(options, GameKind::Match(versus), None));
    }
}

pub fn start_trial(
    editor: Res<Editor>,
    settings: Res<Settings>,
    seed: Res<ChosenSeed>,
    mut commands: Commands,
) {
    let mut options = Options::new(Mode::Arcade, seed.or_fresh());
    options.pace = settings.pace;
    commands.queue(begin(options.in_maze(editor.maze.clone()), GameKind::Trial, None));
}

/// Starts another like the last: with a new seed, unless everybody plays the same one.
pub fn again(
    recorder: Res<Recorder>,
    seed: Res<ChosenSeed>,
    snakes: Query<&Snake>,
    mut commands: Commands,
) {
    let kind = match &recorder.replay.label.kind {
        GameKind::Daily(_) | GameKind::Stage(_) | GameKind::Other(_) => {
            return commands.run_system_cached(retry);
        }
        GameKind::Match(versus) => GameKind::Match(versus.next(snakes)),
        kind @ (GameKind::Solo | GameKind::Trial) => kind.clone(),
    };
    commands.queue(begin(
        Options { seed: seed.or_fresh(), ..recorder.replay.options.clone() },
        kind,
        None,
    ));
}

/// Starts the last game over, on the same seed.
pub fn retry(recorder: Res<Recorder>, mut commands: Commands) {
    let Replay { options, label, .. } = &recorder.replay;
    commands.run_system_cached_with(race, (options.clone(), label.kind.clone()));
}

/// Starts a game beside the ghost of the player's best on the same seed, if there is one.
fn race(
    In((options, kind)): In<(Options, GameKind)>,
    kept: Res<Kept>,
    records: Res<Records>,
    mut commands: Commands,
) {
    let best = kept.best_on_seed(&options, &records);
    commands.queue(begin(options, kind, best));
}

/// Starts the game that the viewer shows, beside its ghost.
pub fn challenge(
    viewer: Res<Viewer>,
    records: Res<Records>,
    recorder: Res<Recorder>,
    mut commands: Commands,
) {
    let replay = &viewer.replay;
    // Only the player's own game can be trusted to be the event that it says it is.
    let is_own =
        records.all().map(|record| &**record).chain([&recorder.replay]).any(|own| own == replay);
    let kind = if is_own { replay.label.kind.clone() } else { GameKind::Solo };
    commands.queue(begin(replay.options.clone(), kind, Some(replay.clone())));
}

fn begin(options: Options, kind: GameKind, ghost: Option<Replay>) -> impl Command<Out = ()> {
    move |world: &mut World| {
        Snapshot::new(options).restore(world);
        let date = world.resource::<Host>().today().to_string();
        let recorder =
            Recorder::start(world, Label { id: base::fresh_number(), date, kind, assisted: false });
        world.commands().run_system_cached_with(set_up, (recorder, ghost, PlayState::Playing));
    }
}

/// Goes back to the game that was left, paused.
pub fn resume(world: &mut World) {
    if let Some(replay) = world.resource::<Kept>().unfinished.clone() {
        replay.play().snapshot().restore(world);
        let recorder = Recorder::resume(world, replay);
        world.commands().run_system_cached_with(set_up, (recorder, None, PlayState::Paused));
    }
}

/// Puts in place all that goes with the game that has just been restored.
fn set_up(
    In((recorder, ghost, state)): In<(Recorder, Option<Replay>, PlayState)>,
    mut records: ResMut<Records>,
    mut store: ResMut<Store>,
    mut commands: Commands,
) {
    records.refresh(&mut store);
    let pilots = recorder.replay.label.kind.as_match().map(Match::pilots).unwrap_or_default();
    commands.insert_resource(ToBeat::of(&recorder.replay, &records));
    commands.insert_resource(Pilots(pilots));
    commands.insert_resource(recorder);
    commands.insert_resource(Ghost::of(ghost));
    commands.insert_resource(Playback::default());
    commands.set_state(state);
}

/// Zen's way out: plays the game again to a few steps ago, and forgets the rest.
pub fn rewind(world: &mut World) {
    let replay = world.resource::<Recorder>().replay.clone();
    let mut earlier = Simulation::new(replay.options.clone());
    replay.advance(&mut earlier, replay.result.steps.saturating_sub(REWOUND_STEPS));
    earlier.snapshot().restore(world);
    world.insert_resource(Recorder::resume(world, replay));
    world.commands().run_system_cached(clock::get_ready);
}
