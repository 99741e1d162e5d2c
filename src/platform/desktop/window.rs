//! Opens the window as the player left it.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};

use crate::base::{NextFrame, Phase};
use crate::data::settings::Settings;

pub(super) const USUAL_SIZE: UVec2 = UVec2::new(1280, 720);
pub(super) const SMALLEST_SIZE: UVec2 = UVec2::new(360, 320);
const LARGEST_SIZE: UVec2 = UVec2::splat(8192);
/// A size is kept once it has lasted this long, so that a drag does not write the settings at each pixel.
const SETTLING: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    let (size, is_full) = parse(&app.world().resource::<Settings>().window);
    let world = app.world_mut();
    if let Ok(mut window) = world.query::<&mut Window>().single_mut(world) {
        window.resolution = size.into();
        if is_full {
            window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Primary);
        }
    }
    app.add_systems(Update, remember.before(Phase::React));
}

/// The size in logical pixels, and whether the window fills the screen.
fn parse(setting: &str) -> (UVec2, bool) {
    let size = setting.split(' ').next().and_then(|size| size.split_once('x'));
    let size = size
        .and_then(|(width, height)| Some(UVec2::new(width.parse().ok()?, height.parse().ok()?)));
    (size.unwrap_or(USUAL_SIZE).clamp(SMALLEST_SIZE, LARGEST_SIZE), setting.ends_with("full"))
}

fn remember(
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut settings: ResMut<Settings>,
    mut last_change: Local<((UVec2, bool), Duration)>,
    mut next_frame: ResMut<NextFrame>,
) {
    let stored = parse(&settings.window);
    let is_full = window.mode != WindowMode::Windowed;
    let shape = (if is_full { stored.0 } else { window.size().as_uvec2() }, is_full);
    let (last_shape, due) = &mut *last_change;
    if shape != *last_shape {
        *last_shape = shape;
        *due = time.elapsed() + SETTLING;
    } else if *due == Duration::ZERO {
        return;
    }
    if !next_frame.request_at(*due) {
        // It is written once for each change, so that two windows do not overwrite each other for ever.
        *due = Duration::ZERO;
        if shape != stored && shape.0.cmpge(SMALLEST_SIZE).all() {
            settings.window =
                format!("{}x{}{}", shape.0.x, shape.0.y, if is_full { " full" } else { "" });
        }
    }
}
