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

use super::{Cue, Music, Sound, Tune, synth};
use crate::base::Phase;
use crate::data::settings::{LOUDEST, Settings};

macro_rules! scores {
    ($($name:literal)+) => { [$(($name, include_str!(concat!("../../../assets/sounds/", $name, ".score")))),+] };
}

const SCORES: [(&str, &str); Sound::ALL.len() + Tune::ALL.len()] = scores!("food" "level" "best" "bonus" "poison" "death" "win" "click" "move" "count" "star"
    "power" "shield" "bounce" "fuse" "blast" "statue" "push" "smash" "delivery"
    "corner" "remains" "bump" "title" "play" "meadow" "harbour" "warehouse" "ruins" "foundry" "circuit"
);
/// In decibels.
const DIP: f32 = 14.0;
const GLIDE: Duration = Duration::from_millis(250);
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
    music: Option<Music>,
}

#[derive(Resource)]
struct MusicChannel;

struct Mixer {
    app: App,
    /// By name. Each is rendered when it is first needed.
    sounds: HashMap<&'static str, Handle<AudioSource>>,
    /// The music, and the two volumes.
    state: (Option<Music>, [u8; 2]),
}

impl Mixer {
    /// `None` if there is no device.
    fn open() -> Option<Self> {
        let mut app = App::new();
        app.add_plugins((AssetPlugin::default(), AudioPlugin)).add_audio_channel::<MusicChannel>();
        let silence = render(&mut app, "tempo 600\nvoice square 0\n.");
        // With no device a sound stays queued, and nothing else says so.
        let probe = app.world().resource::<Audio>().play(silence).handle();
        app.update();
        let has_a_device = app.world().resource::<Audio>().state(&probe) != PlaybackState::Queued;
        has_a_device.then_some(Self { app, sounds: default(), state: (None, [u8::MAX; 2]) })
    }

    fn sound(&mut self, name: &'static str) -> Handle<AudioSource> {
        let score = SCORES.iter().find(|(each, _)| *each == name).map_or("", |(_, score)| score);
        self.sounds.entry(name).or_insert_with(|| render(&mut self.app, score)).clone()
    }

    fn play(&mut self, music: Option<Music>, cues: &[Cue], settings: &Settings) {
        let state = (music, [settings.music, settings.effects]);
        let before = std::mem::replace(&mut self.state, state);
        if before != state {
            self.app.world().resource::<Audio>().set_volume(decibels(settings.effects));
            self.change_music(before.0, music, decibels(settings.music));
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
        if before != state || !cues.is_empty() {
            self.app.update();
        }
    }

    fn change_music(&mut self, before: Option<Music>, now: Option<Music>, volume: f32) {
        let is_another = before.map(|it| it.tune) != now.map(|it| it.tune);
        let tune = now.filter(|_| is_another).map(|it| self.sound(it.tune.word()));
        let channel = self.app.world().resource::<AudioChannel<MusicChannel>>();
        if is_another {
            channel.stop().fade_out(AudioTween::linear(GLIDE / 4));
        }
        if let Some(Music { semitones, is_dipped, .. }) = now {
            channel
                .set_volume(if is_dipped { volume - DIP } else { volume })
                .fade_in(AudioTween::linear(GLIDE));
            channel.set_playback_rate(rate(semitones.into())).fade_in(AudioTween::linear(GLIDE));
        }
        if let Some(tune) = tune {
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
    let cues: Vec<_> = cues.read().copied().collect();
    if let Some(&Cue::Music(music)) = cues.iter().rfind(|cue| matches!(cue, Cue::Music(_))) {
        speaker.music = music;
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
    }
    let music = speaker.music;
    speaker.mixer.iter_mut().for_each(|mixer| mixer.play(music, &cues, &settings));
}
