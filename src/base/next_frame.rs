//! The game draws only after input, or when a system has asked for a frame here.

use std::time::Duration;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<NextFrame>();
    app.add_systems(First, reset.after(bevy::time::TimeSystems));
}

/// When the next frame is needed. Each frame starts with no need.
#[derive(Resource, Default)]
pub struct NextFrame {
    now: Duration,
    /// The time until the next frame is needed, counted from the start of this one.
    pub wait: Option<Duration>,
}

impl NextFrame {
    pub fn request_in(&mut self, wait: Duration) {
        self.wait = Some(self.wait.map_or(wait, |sooner| sooner.min(wait)));
    }

    pub fn request_now(&mut self) {
        self.request_in(Duration::ZERO);
    }

    /// Asks for a frame at `time`, on the real clock, and says whether that is still to come.
    pub fn request_at(&mut self, time: Duration) -> bool {
        if self.now < time {
            self.request_in(time - self.now);
        }
        self.now < time
    }
}

fn reset(time: Res<Time<Real>>, mut next_frame: ResMut<NextFrame>) {
    *next_frame = NextFrame { now: time.elapsed(), wait: None };
}
