//! The game draws only after input, or when a system has asked for a frame here.

use std::time::Duration;

use bevy::prelude::*;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Wake>();
    app.add_systems(First, forget.after(bevy::time::TimeSystems));
}

/// When the next frame is needed. Each frame starts with no need.
#[derive(Resource, Default)]
pub struct Wake {
    now: Duration,
    /// From the start of this frame.
    pub wait: Option<Duration>,
}

impl Wake {
    pub fn after(&mut self, wait: Duration) {
        self.wait = Some(self.wait.map_or(wait, |sooner| sooner.min(wait)));
    }

    pub fn at_once(&mut self) {
        self.after(Duration::ZERO);
    }

    /// Whether `time`, on the real clock, is still to come. If so there will be a frame then.
    pub fn is_before(&mut self, time: Duration) -> bool {
        if self.now < time {
            self.after(time - self.now);
        }
        self.now < time
    }
}

fn forget(time: Res<Time<Real>>, mut wake: ResMut<Wake>) {
    *wake = Wake { now: time.elapsed(), wait: None };
}
