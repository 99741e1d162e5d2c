//! The camera. It shows the board where the layout has it, and shakes at the player's own crash.

use std::f32::consts::FRAC_PI_2;
use std::time::Duration;

use bevy::camera::ScalingMode;
use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use super::canvas;
use super::effects::{FRAME, Liveliness};
use super::layout::Layout;
use super::theme::{Ink, Palette};
use crate::base::NextFrame;
use crate::play::{Ownership, PlayState};
use crate::rules::{Collided, Game};

const SHAKE_TIME: Duration = Duration::from_millis(280);
/// In pixels of the font.
const SHAKE_REACH: f32 = 4.0;

pub(super) fn aim(
    layout: Res<Layout>,
    palette: Res<Palette>,
    state: Res<State<PlayState>>,
    game: Res<Game>,
    time: Res<Time<Real>>,
    liveliness: Liveliness,
    ownership: Ownership,
    camera: Single<(Entity, &mut Camera, &mut Projection, &mut Transform)>,
    mut crashes: MessageReader<Collided>,
    mut shaken_until: Local<Duration>,
    mut next_frame: ResMut<NextFrame>,
    mut commands: Commands,
) {
    let (entity, mut camera, mut projection, mut transform) = camera.into_inner();
    if palette.is_changed() {
        camera.clear_color = palette.color(Ink::Ground).into();
    }
    if state.is_changed() {
        commands.entity(entity).insert(match **state {
            PlayState::Idle => RenderLayers::none(),
            // A pause must not be time to plan in.
            PlayState::Paused if game.options.is_timed() => RenderLayers::none(),
            PlayState::Editing => RenderLayers::layer(canvas::LAYER),
            _ => RenderLayers::default(),
        });
    }
    if layout.is_changed() {
        let Vec2 { x: width, y: height } = layout.window.as_vec2() / layout.cell as f32;
        *projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::Fixed { width, height },
            ..OrthographicProjection::default_2d()
        });
    }

    let own_crashes = crashes.read().filter(|crash| ownership.is_own(crash.snake)).count();
    if own_crashes > 0 && liveliness.is_on() {
        *shaken_until = time.elapsed() + SHAKE_TIME;
    }
    let left = shaken_until.saturating_sub(time.elapsed()).div_duration_f32(SHAKE_TIME);
    if left > 0.0 {
        next_frame.request_in(FRAME);
    }
    let wobble = Vec2::new((left * 23.0).sin(), (left * 31.0).sin());
    let shake = (wobble * left * SHAKE_REACH * layout.zoom as f32).round();

    let centre = layout.point_at(layout.window.as_vec2() / 2.0 + shake);
    let rotation = Quat::from_rotation_z(if layout.turned { FRAC_PI_2 } else { 0.0 });
    transform.set_if_neq(Transform::from_xyz(centre.x, -centre.y, 0.0).with_rotation(rotation));
}
