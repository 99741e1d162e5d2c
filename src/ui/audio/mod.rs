//! Which sound is wanted when. [`speaker`] plays them, and is left out of a headless `App`.

pub mod speaker;
mod synth;

use std::time::Duration;

use bevy::prelude::*;

use crate::base::Phase;
use crate::data::campaign::Stage;
use crate::data::kind::GameKind;
use crate::data::settings::Settings;
use crate::play::puzzle::Refused;
use crate::play::{BeatTheBest, PlayState, Playback};
use crate::rules::{
    Collided, FoodEaten, FoodKind, Game, Happened, LevelUp, ScoreChanged, Status, Won,
};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>().add_message::<Sound>();
    app.add_systems(
        Update,
        (cue_music, cue_effects, cue_requests, sample_the_volume).in_set(Phase::Present),
    );
}

words!(
    /// Write one to have it played, unless the player has turned sound off.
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub tune: Tune,
    /// How much higher it is played, and so how much faster.
    pub semitones: i8,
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
    const WALKING: Duration = Duration::from_millis(200);
    const CHAPTERS: [Tune; 6] =
        [Tune::Meadow, Tune::Harbour, Tune::Warehouse, Tune::Ruins, Tune::Foundry, Tune::Circuit];
    let stage = Stage::of(&kind);
    let music = match **state {
        PlayState::Idle | PlayState::Editing => {
            Music { tune: Tune::Title, semitones: 0, is_dipped: false }
        }
        state => Music {
            tune: stage
                .filter(|_| state.is_in_a_game())
                .map_or(Tune::Play, |it| CHAPTERS[it.chapter()]),
            semitones: (2.5 * WALKING.div_duration_f32(game.step_time).log2()).round() as i8,
            is_dipped: state == PlayState::Paused
                || state == PlayState::Ended
                || game.status != Status::Playing,
        },
    };
    let wanted = (!settings.muted && settings.music > 0).then_some(music);
    if std::mem::replace(&mut *playing, wanted) != wanted {
        cues.write(Cue::Music(wanted));
    }
}

fn cue_requests(
    mut sounds: MessageReader<Sound>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    if let Some(&sound) = sounds.read().last().filter(|_| !settings.muted) {
        cues.write(Cue::Play { sound, semitones: 0 });
    }
}

/// Lets the player hear the volume of the effects while choosing it.
fn sample_the_volume(
    settings: Res<Settings>,
    mut before: Local<Option<u8>>,
    mut cues: MessageWriter<Cue>,
) {
    if before.replace(settings.effects).is_some_and(|before| before != settings.effects)
        && !settings.muted
    {
        cues.write(Cue::Play { sound: Sound::Food, semitones: 0 });
    }
}

fn cue_effects(
    mut scores: MessageReader<ScoreChanged>,
    mut eaten: MessageReader<FoodEaten>,
    mut levels: MessageReader<LevelUp>,
    mut crashes: MessageReader<Collided>,
    mut wins: MessageReader<Won>,
    mut bests: MessageReader<BeatTheBest>,
    mut happenings: MessageReader<Happened>,
    mut refusals: MessageReader<Refused>,
    playback: Res<Playback>,
    state: Res<State<PlayState>>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    /// Foods climb a scale, so that the ear knows how near the next level is.
    const SCALE: [u8; 5] = [9, 0, 2, 4, 7];
    // Each has the sound of its name.
    let happenings = happenings.read().filter_map(|it| Some((it.what.word().parse().ok()?, 0)));
    let (faint, loud): (Vec<_>, Vec<_>) =
        happenings.partition(|it| matches!(it.0, Sound::Bounce | Sound::Corner | Sound::Push));
    let by_importance = [
        wins.read().last().map(|_| (Sound::Win, 0)),
        crashes.read().last().map(|_| (Sound::Death, 0)),
        bests.read().last().map(|_| (Sound::Best, 0)),
        levels.read().last().map(|_| (Sound::Level, 0)),
        loud.last().copied(),
        eaten
            .read()
            .filter_map(|food| match food.kind {
                FoodKind::Bonus { .. } => Some((Sound::Bonus, 0)),
                FoodKind::Poison => Some((Sound::Poison, 0)),
                FoodKind::Power(_) => Some((Sound::Power, 0)),
                _ => None,
            })
            .last(),
        scores.read().last().map(|food| (Sound::Food, SCALE[food.score as usize % 5])),
        faint.last().copied(),
        refusals.read().last().map(|_| (Sound::Bump, 0)),
    ];
    if let Some((sound, semitones)) = by_importance.into_iter().flatten().next()
        && !settings.muted
        && !playback.is_hurried()
        && **state != PlayState::Idle
    {
        cues.write(Cue::Play { sound, semitones });
    }
}
