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
    let shape = Shape::parse(&app.world().resource::<Settings>().window);
    let world = app.world_mut();
    if let Ok(mut window) = world.query::<&mut Window>().single_mut(world) {
        window.resolution = shape.size.into();
        if shape.is_full {
            window.mode = WindowMode::BorderlessFullscreen(MonitorSelection::Primary);
        }
    }
    app.add_systems(Update, remember.before(Phase::React));
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Shape {
    /// In logical pixels, when it does not fill the screen.
    size: UVec2,
    is_full: bool,
}

impl Shape {
    fn parse(setting: &str) -> Self {
        let sides = setting.split(' ').next().and_then(|size| size.split_once('x'));
        let size = sides.and_then(|(width, height)| {
            Some(UVec2::new(width.parse().ok()?, height.parse().ok()?))
        });
        Self {
            size: size.unwrap_or(USUAL_SIZE).clamp(SMALLEST_SIZE, LARGEST_SIZE),
            is_full: setting.ends_with("full"),
        }
    }

    fn to_setting(self) -> String {
        format!("{}x{}{}", self.size.x, self.size.y, if self.is_full { " full" } else { "" })
    }
}

#[derive(Default)]
struct LastChange {
    shape: Shape,
    /// It is written only once, so that two windows do not overwrite each other for ever.
    write_at: Option<Duration>,
}

fn remember(
    window: Single<&Window, With<PrimaryWindow>>,
    time: Res<Time<Real>>,
    mut settings: ResMut<Settings>,
    mut last: Local<LastChange>,
    mut next_frame: ResMut<NextFrame>,
) {
    let stored = Shape::parse(&settings.window);
    let is_full = window.mode != WindowMode::Windowed;
    let shape =
        Shape { size: if is_full { stored.size } else { window.size().as_uvec2() }, is_full };
    if shape != last.shape {
        *last = LastChange { shape, write_at: Some(time.elapsed() + SETTLING) };
    }
    let has_settled = last.write_at.take_if(|due| !next_frame.request_at(*due)).is_some();
    if has_settled && shape != stored && shape.size.cmpge(SMALLEST_SIZE).all() {
        settings.window = shape.to_setting();
    }
}
