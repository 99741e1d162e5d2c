//! Sleeps between frames, for as long as [`NextFrame`] allows.

use std::time::Duration;

use bevy::diagnostic::FrameCount;
use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent};

use super::current::Alarm;
use crate::base::NextFrame;

/// The renderer takes a few frames to get a device and compile its shaders.
const FIRST_FRAMES: u32 = 8;
/// The game wakes at least this often, so that the date on the screen is never far behind.
const LONGEST_SLEEP: Duration = Duration::from_secs(3);

pub(super) fn plugin(app: &mut App) {
    // Any change to this wait costs a frame, so it is fixed and an alarm cuts it short.
    let mode = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: mode, unfocused_mode: mode });
    let proxy = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    // Sending fails only when the game is closing.
    app.insert_non_send(Alarm::new(move || _ = proxy.send_event(WinitUserEvent::WakeUp)));
    app.add_systems(First, read_the_clock.before(TimeSystems));
    app.add_systems(Last, set_the_alarm);
}

/// Bevy would use the time at which it last finished drawing, before the sleep.
fn read_the_clock(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

fn set_the_alarm(
    mut next_frame: ResMut<NextFrame>,
    time: Res<Time<Real>>,
    frames: Res<FrameCount>,
    alarm: NonSend<Alarm>,
) {
    if frames.0 < FIRST_FRAMES {
        next_frame.request_now();
    }

    let spent = time.last_update().map(|began| began.elapsed()).unwrap_or_default();
    alarm.set(next_frame.wait.map(|wait| wait.saturating_sub(spent)));
}
