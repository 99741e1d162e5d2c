//! Plays cues through `bevy_kira_audio`.
//!
//! That opens its device once, when its plugin is added. So it has a small `App` of its own, which
//! can be thrown away and made again when the device fails.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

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

const BETWEEN_TRIES: Duration = Duration::from_secs(3);

static HAS_FAILED: AtomicBool = AtomicBool::new(false);

/// Call it from any thread, when the mixer has stopped.
#[cfg(not(target_family = "wasm"))]
pub fn report_failure() {
    HAS_FAILED.store(true, Ordering::Relaxed);
}

pub fn plugin(app: &mut App) {
    app.init_non_send::<Speaker>();
    // After the first picture, which should not wait for it.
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
    wants_music: bool,
}

#[derive(Resource)]
struct Music;

struct Mixer {
    app: App,
    tune: Handle<AudioSource>,
    effects: HashMap<Sound, Handle<AudioSource>>,
    volumes: Option<(u8, u8)>,
}

impl Mixer {
    /// `None` if there is no device.
    fn open() -> Option<Self> {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin)).add_audio_channel::<Music>();
        let mut add = |score| {
            let frames = synth::render(score).into_iter().map(Frame::from_mono).collect();
            let sound = StaticSoundData {
                sample_rate: synth::SAMPLE_RATE,
                frames,
                settings: default(),
                slice: None,
            };
            app.world_mut().add_asset(AudioSource { sound })
        };
        let (tune, silence) = (add(TUNE), add("tempo 600\nvoice square 0\n."));
        let effects = EFFECTS.into_iter().map(|(sound, score)| (sound, add(score))).collect();
        // With no device a sound stays queued, and nothing else says so.
        let probe = app.world().resource::<Audio>().play(silence).handle();
        app.update();
        let has_a_device = app.world().resource::<Audio>().state(&probe) != PlaybackState::Queued;
        has_a_device.then_some(Self { app, tune, effects, volumes: None })
    }

    fn play(&mut self, cues: &[Cue], settings: &Settings) {
        let world = self.app.world();
        let (effects, music) = (world.resource::<Audio>(), world.resource::<AudioChannel<Music>>());
        let volumes = (settings.music, settings.effects);
        if self.volumes.replace(volumes) != Some(volumes) {
            music.set_volume(decibels(settings.music));
            effects.set_volume(decibels(settings.effects));
        } else if cues.is_empty() {
            return;
        }
        for &cue in cues {
            match cue {
                Cue::StartMusic => _ = music.play(self.tune.clone()).looped(),
                Cue::StopMusic => _ = music.stop(),
                Cue::Play { sound, semitones } => {
                    let rate = (f64::from(semitones) / 12.0).exp2();
                    effects.play(self.effects[&sound].clone()).with_playback_rate(rate);
                }
            }
        }
        self.app.update();
    }
}

/// Kira takes -60 as silence.
fn decibels(volume: u8) -> f32 {
    if volume == 0 { -60.0 } else { -3.0 * f32::from(LOUDEST - volume) }
}

fn play(
    mut cues: MessageReader<Cue>,
    mut speaker: NonSendMut<Speaker>,
    settings: Res<Settings>,
    time: Res<Time<Real>>,
) {
    let mut cues: Vec<_> = cues.read().copied().collect();
    if let Some(cue) = cues.iter().rfind(|cue| !matches!(cue, Cue::Play { .. })) {
        speaker.wants_music = *cue == Cue::StartMusic;
    }
    if HAS_FAILED.swap(false, Ordering::Relaxed) {
        (speaker.mixer, speaker.next_try) = (None, Some(time.elapsed() + BETWEEN_TRIES));
    }
    if !std::mem::replace(&mut speaker.has_tried, true)
        || speaker.next_try.is_some_and(|due| due <= time.elapsed())
    {
        speaker.mixer = std::panic::catch_unwind(Mixer::open).ok().flatten();
        speaker.next_try = speaker
            .next_try
            .filter(|_| speaker.mixer.is_none())
            .map(|_| time.elapsed() + BETWEEN_TRIES);
        cues = Vec::from_iter(speaker.wants_music.then_some(Cue::StartMusic));
    }
    speaker.mixer.iter_mut().for_each(|mixer| mixer.play(&cues, &settings));
}
