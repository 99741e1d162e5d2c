//! Plays cues through `bevy_kira_audio`.

use bevy::diagnostic::FrameCount;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::*;

use super::{Cue, Sound, synth};
use crate::base::Phase;
use crate::data::settings::{LOUDEST, Settings};

const TUNE: &str = include_str!("../../../assets/sounds/title.score");
const EFFECTS: [(Sound, &str); 7] = [
    (Sound::Food, include_str!("../../../assets/sounds/food.score")),
    (Sound::Level, include_str!("../../../assets/sounds/level.score")),
    (Sound::Best, include_str!("../../../assets/sounds/best.score")),
    (Sound::Bonus, include_str!("../../../assets/sounds/bonus.score")),
    (Sound::Poison, include_str!("../../../assets/sounds/poison.score")),
    (Sound::Death, include_str!("../../../assets/sounds/death.score")),
    (Sound::Win, include_str!("../../../assets/sounds/win.score")),
];

pub fn plugin(app: &mut App) {
    app.add_plugins(AudioPlugin).add_audio_channel::<Music>();
    // After the first picture, which should not wait for it.
    app.add_systems(Update, synthesise.run_if(|frames: Res<FrameCount>| frames.0 == 1));
    app.add_systems(Update, play.after(Phase::Present));
}

#[derive(Resource)]
struct Music;

#[derive(Resource)]
struct Sounds {
    tune: Handle<AudioSource>,
    effects: HashMap<Sound, Handle<AudioSource>>,
    /// A silent sound. With no device it stays queued, as would every sound after it, for ever.
    probe: Handle<AudioInstance>,
}

fn synthesise(mut sources: ResMut<Assets<AudioSource>>, audio: Res<Audio>, mut commands: Commands) {
    let mut add = |score| {
        sources.add(AudioSource {
            sound: StaticSoundData {
                sample_rate: synth::SAMPLE_RATE,
                frames: synth::render(score).into_iter().map(Frame::from_mono).collect(),
                settings: default(),
                slice: None,
            },
        })
    };
    commands.insert_resource(Sounds {
        tune: add(TUNE),
        effects: EFFECTS.into_iter().map(|(sound, score)| (sound, add(score))).collect(),
        probe: audio.play(add("tempo 600\nvoice square 0\n.")).handle(),
    });
}

/// Kira takes -60 as silence.
fn decibels(volume: u8) -> f32 {
    if volume == 0 { -60.0 } else { -3.0 * f32::from(LOUDEST - volume) }
}

fn play(
    mut cues: MessageReader<Cue>,
    sounds: Option<Res<Sounds>>,
    mut waiting: Local<Option<Cue>>,
    settings: Res<Settings>,
    mut volumes: Local<Option<(u8, u8)>>,
    effects: Res<Audio>,
    music: Res<AudioChannel<Music>>,
) {
    let Some(sounds) = sounds.filter(|it| effects.state(&it.probe) != PlaybackState::Queued) else {
        // Only the latest word on the music is still worth acting on later.
        if let Some(&cue) = cues.read().filter(|cue| !matches!(cue, Cue::Play { .. })).last() {
            *waiting = Some(cue);
        }
        return;
    };
    if volumes.replace((settings.music, settings.effects))
        != Some((settings.music, settings.effects))
    {
        music.set_volume(decibels(settings.music));
        effects.set_volume(decibels(settings.effects));
    }
    for cue in waiting.take().into_iter().chain(cues.read().copied()) {
        match cue {
            Cue::StartMusic => {
                music.play(sounds.tune.clone()).looped();
            }
            Cue::StopMusic => {
                music.stop();
            }
            Cue::Play { sound, semitones } => {
                let rate = (f64::from(semitones) / 12.0).exp2();
                effects.play(sounds.effects[&sound].clone()).with_playback_rate(rate);
            }
        }
    }
}
