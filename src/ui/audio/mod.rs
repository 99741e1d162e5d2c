//! Which sound is wanted when. [`speaker`] plays them, and is left out of a headless `App`.

pub mod speaker;
mod synth;

use bevy::prelude::*;

use crate::base::Phase;
use crate::data::settings::Settings;
use crate::play::{BeatTheBest, PlayState, Playback};
use crate::rules::{Collided, FoodEaten, FoodKind, LevelUp, ScoreChanged, Won};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Cue>();
    app.add_systems(Update, (cue_music, cue_effects, sample_the_volume).in_set(Phase::Present));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Food,
    Level,
    Best,
    Bonus,
    Poison,
    Death,
    Win,
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    StartMusic,
    StopMusic,
    Play { sound: Sound, semitones: u8 },
}

fn cue_music(
    state: Res<State<PlayState>>,
    settings: Res<Settings>,
    mut is_on: Local<bool>,
    mut cues: MessageWriter<Cue>,
) {
    let wanted = **state == PlayState::Idle && !settings.muted && settings.music > 0;
    if std::mem::replace(&mut *is_on, wanted) != wanted {
        cues.write(if wanted { Cue::StartMusic } else { Cue::StopMusic });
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
    playback: Res<Playback>,
    state: Res<State<PlayState>>,
    settings: Res<Settings>,
    mut cues: MessageWriter<Cue>,
) {
    /// Foods climb a scale, so that the ear knows how near the next level is.
    const SCALE: [u8; 5] = [9, 0, 2, 4, 7];
    let by_importance = [
        wins.read().last().map(|_| (Sound::Win, 0)),
        crashes.read().last().map(|_| (Sound::Death, 0)),
        bests.read().last().map(|_| (Sound::Best, 0)),
        levels.read().last().map(|_| (Sound::Level, 0)),
        eaten
            .read()
            .filter_map(|food| match food.kind {
                FoodKind::Bonus { .. } => Some((Sound::Bonus, 0)),
                FoodKind::Poison => Some((Sound::Poison, 0)),
                _ => None,
            })
            .last(),
        scores.read().last().map(|food| (Sound::Food, SCALE[food.score as usize % 5])),
    ];
    if let Some((sound, semitones)) = by_importance.into_iter().flatten().next()
        && !settings.muted
        && !playback.is_hurried()
        && **state != PlayState::Idle
    {
        cues.write(Cue::Play { sound, semitones });
    }
}
