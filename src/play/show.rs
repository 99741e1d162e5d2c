//! The pace of a game that is watched and not played, which may be many steps to a frame.

use std::time::Duration;

use bevy::prelude::*;

const SPEEDS: [f32; 11] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 32.0, 64.0, 128.0, 256.0];
const NORMAL: usize = 2;
/// After a slow frame the show runs late, and does not make the next one slower still.
const MOST_STEPS_A_FRAME: f32 = 200.0;

#[derive(Resource)]
pub struct Show {
    pub paused: bool,
    speed: usize,
    /// The part of a step that has passed.
    progress: f32,
}

impl Default for Show {
    fn default() -> Self {
        Self { paused: false, speed: NORMAL, progress: 0.0 }
    }
}

impl Show {
    pub fn speed(&self) -> f32 {
        SPEEDS[self.speed]
    }

    /// Whether sounds and effects would be a blur.
    pub fn is_hurried(&self) -> bool {
        self.speed() > 4.0
    }

    pub fn change_speed(&mut self, by: isize) {
        self.speed = self.speed.saturating_add_signed(by).min(SPEEDS.len() - 1);
    }

    /// Lets time pass, and says how many steps fall in it.
    pub fn steps_in(&mut self, time: Duration, step_time: Duration) -> usize {
        if self.paused {
            return 0;
        }
        let steps = self.progress + time.div_duration_f32(step_time) * self.speed();
        self.progress = steps.fract();
        steps.min(MOST_STEPS_A_FRAME) as usize
    }
}
