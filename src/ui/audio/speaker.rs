//! Plays cues through `bevy_kira_audio`.
//!
//! That crate opens its device only once, when its plugin is added. So it runs in a small `App` of
//! its own, which can be thrown away and made again when the device fails.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy_kira_audio::prelude::*;

use super::{Cue, Music, Sound, Tune, synth};
use crate::base::Phase;
use crate::data::settings::{LOUDEST, Settings};

/// Pairs each name with the text of its score in `assets/sounds`.
macro_rules! scores {
    ($($name:literal)+) => {
        [$(($name, include_str!(concat!("../../../assets/sounds/", $name, ".score")))),+]
    };
}

const SCORES: [(&str, &str); Sound::ALL.len() + Tune::ALL.len()] = scores!(
    "food" "level" "best" "bonus" "poison" "death" "win" "click" "move" "count" "star" "power"
    "shield" "bounce" "fuse" "blast" "statue" "push" "smash" "delivery" "corner" "remains" "bump"
    "title" "play" "meadow" "harbour" "warehouse" "ruins" "foundry" "circuit"
);
/// How much quieter dipped music is, in decibels.
const DIP: f32 = 14.0;
/// How long the music takes to reach a new volume or pitch.
const GLIDE: Duration = Duration::from_millis(250);
const RETRY_INTERVAL: Duration = Duration::from_secs(3);

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Reports that the mixer has stopped, so that it is opened again. Any thread may call this.
#[cfg(not(target_family = "wasm"))]
pub fn report_failure() {
    HAS_FAILED.store(true, Ordering::Relaxed);
}

pub fn plugin(app: &mut App) {
    app.init_non_send::<Speaker>();
    // Sound starts on the second frame, so that opening the device does not delay the first.
    app.add_systems(
        Update,
        play.after(Phase::Present).run_if(|frames: Res<FrameCount>| frames.0 > 0),
    );
}

#[derive(Default)]
struct Speaker {
    mixer: Option<Mixer>,
    /// When to try for a device again, after one has failed.
    next_try: Option<Duration>,
    has_tried: bool,
    music: Option<Music>,
}

#[derive(Resource)]
struct MusicChannel;

struct Mixer {
    app: App,
    /// The sounds and tunes, by name. Each is rendered when it is first needed.
    sounds: HashMap<&'static str, Handle<AudioSource>>,
    /// The state that was last applied, or `None` for a new mixer.
    state: Option<MixerState>,
}

#[derive(Clone, Copy, PartialEq)]
struct MixerState {
    music: Option<Music>,
    music_volume: u8,
    effects_volume: u8,
}

impl Mixer {
    /// Opens the audio device, or returns `None` if there is none.
    fn open() -> Option<Self> {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin)).add_audio_channel::<MusicChannel>();
        let silence = render(&mut app, "tempo 600\nvoice square 0\n.");
        // With no device a sound stays queued, and nothing else says so.
        let probe = app.world().resource::<Audio>().play(silence).handle();
        app.update();
        let has_a_device = app.world().resource::<Audio>().state(&probe) != PlaybackState::Queued;
        has_a_device.then_some(Self { app, sounds: default(), state: None })
    }

    fn sound(&mut self, name: &'static str) -> Handle<AudioSource> {
        let score = SCORES.iter().find(|(each, _)| *each == name).map_or("", |(_, score)| score);
        self.sounds.entry(name).or_insert_with(|| render(&mut self.app, score)).clone()
    }

    fn play(&mut self, music: Option<Music>, cues: &[Cue], settings: &Settings) {
        let state =
            MixerState { music, music_volume: settings.music, effects_volume: settings.effects };
        let before = self.state.replace(state);
        let has_changed = before != Some(state);
        if has_changed {
            self.app.world().resource::<Audio>().set_volume(decibels(state.effects_volume));
            let music_before = before.and_then(|before| before.music);
            self.change_music(music_before, music, decibels(state.music_volume));
        }
        for &cue in cues {
            if let Cue::Play { sound, semitones } = cue {
                let sound = self.sound(sound.word());
                self.app
                    .world()
                    .resource::<Audio>()
                    .play(sound)
                    .with_playback_rate(rate(semitones.into()));
            }
        }
        if has_changed || !cues.is_empty() {
            self.app.update();
        }
    }

    fn change_music(&mut self, before: Option<Music>, now: Option<Music>, volume: f32) {
        let tune_has_changed = before.map(|music| music.tune) != now.map(|music| music.tune);
        let new_tune = match now {
            Some(music) if tune_has_changed => Some(self.sound(music.tune.word())),
            _ => None,
        };
        let channel = self.app.world().resource::<AudioChannel<MusicChannel>>();
        if tune_has_changed {
            channel.stop().fade_out(AudioTween::linear(GLIDE / 4));
        }
        if let Some(Music { semitones, is_dipped, .. }) = now {
            channel
                .set_volume(if is_dipped { volume - DIP } else { volume })
                .fade_in(AudioTween::linear(GLIDE));
            channel.set_playback_rate(rate(semitones.into())).fade_in(AudioTween::linear(GLIDE));
        }
        if let Some(tune) = new_tune {
            channel.play(tune).looped();
        }
    }
}

fn render(app: &mut App, score: &str) -> Handle<AudioSource> {
    let frames = synth::render(score).into_iter().map(Frame::from_mono).collect();
    let sound = StaticSoundData {
        sample_rate: synth::SAMPLE_RATE,
        frames,
        settings: default(),
        slice: None,
    };
    app.world_mut().add_asset(AudioSource { sound })
}

fn rate(semitones: f64) -> f64 {
    (semitones / 12.0).exp2()
}

/// Converts a volume setting to decibels. Kira takes -60 as silence.
fn decibels(volume: u8) -> f32 {
    if volume == 0 { -60.0 } else { -3.0 * f32::from(LOUDEST - volume) }
}

fn play(
    mut cues: MessageReader<Cue>,
    mut speaker: NonSendMut<Speaker>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let cues: Vec<_> = cues.read().copied().collect();
    for &cue in &cues {
        if let Cue::Music(music) = cue {
            speaker.music = music;
        }
    }
    let now = time.elapsed();
    if HAS_FAILED.swap(false, Ordering::Relaxed) {
        speaker.mixer = None;
        speaker.next_try = Some(now + RETRY_INTERVAL);
    }
    if !speaker.has_tried || speaker.next_try.is_some_and(|due| due <= now) {
        speaker.has_tried = true;
        speaker.mixer = std::panic::catch_unwind(Mixer::open).ok().flatten();
        // Only a device that has failed is retried. A machine that never had one is left alone.
        let should_retry = speaker.next_try.is_some() && speaker.mixer.is_none();
        speaker.next_try = should_retry.then(|| now + RETRY_INTERVAL);
    }
    let music = speaker.music;
    if let Some(mixer) = &mut speaker.mixer {
        mixer.play(music, &cues, &settings);
    }
}
