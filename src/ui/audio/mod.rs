//! Decides which sounds to play. [`speaker`] plays them, and is left out of a headless `App`.

pub mod speaker;
mod synth;

use std::time::Duration;

use bevy::prelude::*;

use crate::base::Phase;
use crate::data::kind::GameKind;
use crate::data::settings::Settings;
use crate::play::puzzle::Refused;
use crate::play::{BeatTheBest, Ownership, PlayState, Playback, WonAMedal};
use crate::rules::pit::CutOff;
use crate::rules::{
    Collided, FoodEaten, FoodKind, Game, Happened, LevelUp, Place, ScoreChanged, Status, Won,
};
use crate::ui::view::{Layout, place_of};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_message::<Sound>();
    app.add_systems(
        Update,
        (cue_music, cue_effects, cue_requests, sample_the_volume).in_set(Phase::Present),
    );
}

words!(
    /// A sound effect. Write one to have it played, unless the player has turned sound off.
    #[derive(Message)]
    pub enum Sound {
        Food = "food",
        Level = "level",
        Best = "best",
        Bonus = "bonus",
        Poison = "poison",
        Death = "death",
        Win = "win",
        Click = "click",
        Move = "move",
        Count = "count",
        Star = "star",
        Power = "power",
        Shield = "shield",
        Bounce = "bounce",
        Fuse = "fuse",
        Blast = "blast",
        Statue = "statue",
        Push = "push",
        Smash = "smash",
        Delivery = "delivery",
        Corner = "corner",
        Remains = "remains",
        Bump = "bump",
    }
);

words!(
    pub enum Tune {
        Title = "title",
        Play = "play",
        Meadow = "meadow",
        Harbour = "harbour",
        Warehouse = "warehouse",
        Ruins = "ruins",
        Foundry = "foundry",
        Circuit = "circuit",
    }
);

impl Tune {
    /// A place's tune has its name. The console has none of its own.
    fn of(place: Place) -> Self {
        place.word().parse().unwrap_or(Self::Play)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub tune: Tune,
    /// How much higher the tune is played, and so how much faster.
    pub semitones: i8,
    /// Whether the tune is played quietly, as it is when a game is paused or over.
    pub is_dipped: bool,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    /// What the music is to be from now on.
    Music(Option<Music>),
    Play {
        sound: Sound,
        semitones: u8,
    },
}

fn cue_music(
    state: Res<State<PlayState>>,
    settings: Res<Settings>,
    game: Res<Game>,
    kind: Res<GameKind>,
    mut playing: Local<Option<Music>>,
    mut cues: MessageWriter<Cue>,
) {
    /// The step time at which the tune is as it was written.
    const BASE_STEP_TIME: Duration = Duration::from_millis(200);
    /// How far the tune rises each time that the game's speed doubles.
    const SEMITONES_PER_DOUBLING: f32 = 2.5;
    let music = match **state {
        PlayState::Idle | PlayState::Editing => {
            Music { tune: Tune::Title, semitones: 0, is_dipped: false }
        }
        state => {
            let has_a_place = state.is_in_a_game() && *kind != GameKind::Solo;
            let tune =
                if has_a_place { Tune::of(place_of(&game.options, &kind)) } else { Tune::Play };
            let steps_in_a_move = if game.options.is_a_pit() { 2 } else { 1 };
            let speed = BASE_STEP_TIME.div_duration_f32(game.step_time * steps_in_a_move);
            let semitones = (SEMITONES_PER_DOUBLING * speed.log2()).round() as i8;
            let is_dipped = matches!(state, PlayState::Paused | PlayState::Ended)
                || game.status != Status::Playing;
            Music { tune, semitones, is_dipped }
        }
    };
    let wanted = (!settings.muted && settings.music > 0).then_some(music);
    if *playing != wanted {
        *playing = wanted;
        cues.write(Cue::Music(wanted));
    }
}

fn cue_requests(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    if let Some(&sound) = sounds.read().last()
        && !settings.muted
    {
        cues.write(Cue::Play { sound, semitones: 0 });
    }
}

/// Lets the player hear the volume of the effects while choosing it.
fn sample_the_volume(
    settings: Res<Settings>,
    mut before: Local<Option<u8>>,
    mut cues: MessageWriter<Cue>,
) {
    let has_changed = before.is_some_and(|before| before != settings.effects);
    *before = Some(settings.effects);
    if has_changed && !settings.muted {
        cues.write(Cue::Play { sound: Sound::Food, semitones: 0 });
    }
}

/// Plays only the most important sound of this frame's events.
fn cue_effects(
    mut scores: MessageReader<ScoreChanged>,
    mut eaten: MessageReader<FoodEaten>,
    mut levels: MessageReader<LevelUp>,
    mut crashes: MessageReader<Collided>,
    mut wins: MessageReader<Won>,
    mut bests: MessageReader<BeatTheBest>,
    mut medals: MessageReader<WonAMedal>,
    mut happenings: MessageReader<Happened>,
    mut refusals: MessageReader<Refused>,
    mut cut_off: MessageReader<CutOff>,
    layout: Res<Layout>,
    ownership: Ownership,
    playback: Res<Playback>,
    state: Res<State<PlayState>>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    /// Foods climb a scale, so that the ear knows how near the next level is.
    const SCALE: [u8; 5] = [9, 0, 2, 4, 7];
    let mut faint_happening = None;
    let mut loud_happening = None;
    for happening in happenings.read().filter(|happening| layout.shows(happening.cell)) {
        // A happening plays the sound that has the same name, if there is one.
        match happening.what.word().parse() {
            Ok(sound @ (Sound::Bounce | Sound::Corner | Sound::Push)) => {
                faint_happening = Some(sound)
            }
            Ok(sound) => loud_happening = Some(sound),
            Err(_) => {}
        }
    }
    let special_food = eaten
        .read()
        .filter(|food| ownership.is_followed(food.snake))
        .filter_map(|food| special_food_sound(food.kind))
        .last();
    let food_cue =
        scores.read().filter(|change| ownership.is_followed(change.snake)).last().map(|change| {
            Cue::Play { sound: Sound::Food, semitones: SCALE[change.score as usize % SCALE.len()] }
        });
    let (own_crashes, others_crashes): (Vec<&Collided>, Vec<_>) = crashes
        .read()
        .filter(|crash| layout.shows(crash.cell))
        .partition(|crash| ownership.is_own(crash.snake));
    let play = |sound| Cue::Play { sound, semitones: 0 };
    // Every reader is drained, so that a less important sound does not play a frame later.
    let by_importance = [
        wins.read().last().map(|_| play(Sound::Win)),
        own_crashes.first().map(|_| play(Sound::Death)),
        bests.read().last().map(|_| play(Sound::Best)),
        cut_off.read().filter(|cut| ownership.is_own(cut.by)).last().map(|_| play(Sound::Bonus)),
        medals.read().last().map(|_| play(Sound::Best)),
        levels.read().last().map(|_| play(Sound::Level)),
        loud_happening.map(play),
        special_food.map(play),
        food_cue,
        others_crashes.first().map(|_| play(Sound::Bump)),
        faint_happening.map(play),
        refusals.read().last().map(|_| play(Sound::Bump)),
    ];
    if let Some(cue) = by_importance.into_iter().flatten().next()
        && !settings.muted
        && !playback.is_hurried()
        && **state != PlayState::Idle
    {
        cues.write(cue);
    }
}

fn special_food_sound(kind: FoodKind) -> Option<Sound> {
    match kind {
        FoodKind::Bonus { .. } => Some(Sound::Bonus),
        FoodKind::Poison => Some(Sound::Poison),
        FoodKind::Power(_) => Some(Sound::Power),
        _ => None,
    }
}
