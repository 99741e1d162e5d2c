//! The pace of a game that is watched and not played, which may be many steps to a frame.

use std::time::Duration;

use bevy::prelude::*;

use super::GameStarted;
use crate::base::NextFrame;

const SPEEDS: [f32; 12] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0, 512.0];
const NORMAL: usize = 2;
/// After a slow frame the playback runs late, and does not make the next one slower still.
const MOST_STEPS_A_FRAME: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Playback>();
    app.add_observer(|_: On<GameStarted>, mut playback: ResMut<Playback>| *playback = default());
}

#[derive(Resource)]
pub struct Playback {
    pub paused: bool,
    /// Whether the autopilot's plan is drawn.
    pub has_paths: bool,
    speed: usize,
    /// The part of a step that has passed. Time counts from the first frame that is not paused.
    progress: Option<f32>,
}

impl Default for Playback {
    fn default() -> Self {
        Self { paused: false, has_paths: false, speed: NORMAL, progress: None }
    }
}

impl Playback {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// Whether sounds and effects would be a blur.
    pub fn is_hurried(&self) -> bool {
        self.speed() > 4.0
    }

    /// The part of the next step that has passed, while that is slow enough to see.
    pub(super) fn progress(&self) -> Option<f32> {
        self.progress.filter(|_| !self.paused && self.speed() <= 2.0)
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Lets this frame's time pass, and says how many steps fall in it.
    pub(super) fn steps_due(
        In(step_time): In<Duration>,
        time: Res<Time>,
        mut playback: ResMut<Self>,
        mut next_frame: ResMut<NextFrame>,
    ) -> usize {
        if playback.paused {
            playback.progress = None;
            return 0;
        }
        let step_time = step_time.div_f32(playback.speed());
        let steps =
            playback.progress.map_or(0.0, |part| part + time.delta().div_duration_f32(step_time));
        playback.progress = Some(steps.fract());
        next_frame.request_in(step_time.mul_f32(1.0 - steps.fract()));
        steps.min(MOST_STEPS_A_FRAME) as usize
    }
}
