//! The camera. It shakes at a crash, and moves the crash out from under a card.

use std::time::Duration;

use bevy::camera::ScalingMode;
use bevy::prelude::*;

use super::effects::{FRAME, Liveliness};
use super::layout::Layout;
use super::marks::crash_cell;
use super::theme::{Ink, Palette};
use crate::base::NextFrame;
use crate::play::PlayState;
use crate::rules::Status;
use crate::rules::{Collided, Grid, Snake};

const SHAKE: Duration = Duration::from_millis(280);
/// The share of its way that the board has left to slide after a second.
const SLIDE: f32 = 0.000_001;

/// The pixels that a card hides.
#[derive(Resource, Default, PartialEq)]
pub struct Covered(pub Option<IRect>);

/// One world unit is one physical pixel, from the top-left corner, at any scale factor.
pub(super) fn aim(
    layout: Res<Layout>,
    palette: Res<Palette>,
    camera: Single<(&mut Camera, &mut Projection)>,
) {
    let (mut camera, mut projection) = camera.into_inner();
    let Vec2 { x: width, y: height } = layout.window.as_vec2();
    camera.clear_color = palette.color(Ink::Ground).into();
    *projection = Projection::Orthographic(OrthographicProjection {
        scaling_mode: ScalingMode::Fixed { width, height },
        viewport_origin: Vec2::Y,
        ..OrthographicProjection::default_2d()
    });
}

/// How far down the board must go, for `keep` to be clear of `card`.
fn way_out(keep: IRect, card: IRect) -> i32 {
    let (up, down) = (card.min.y - keep.max.y, card.max.y - keep.min.y);
    if keep.intersect(card).is_empty() {
        0
    } else if -up <= down {
        up
    } else {
        down
    }
}

pub(super) fn follow(
    mut crashes: MessageReader<Collided>,
    layout: Res<Layout>,
    covered: Res<Covered>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    state: Res<State<PlayState>>,
    liveliness: Liveliness,
    time: Res<Time<Real>>,
    mut next_frame: ResMut<NextFrame>,
    mut camera: Single<&mut Transform, With<Camera>>,
    mut shaken_until: Local<Duration>,
    mut slid: Local<f32>,
) {
    let shown = snakes
        .iter()
        .filter(|snake| snake.length > 0 && snake.status != Status::Won)
        .min_by_key(|it| (!it.is_a_wreck(), it.id));
    let keep = shown.map(|it| {
        layout.rect(it.head.cell).union(layout.rect(crash_cell(it, &grid).unwrap_or(it.head.cell)))
    });
    let wanted =
        covered.0.zip(keep).map_or(0, |(card, keep)| way_out(keep.inflate(layout.cell / 2), card))
            as f32;
    *slid = wanted + (*slid - wanted) * SLIDE.powf(time.delta().min(4 * FRAME).as_secs_f32());
    if (*slid - wanted).abs() < 1.0 || !liveliness.is_on() || covered.0.is_none() {
        *slid = wanted;
    }
    if crashes.read().count() > 0 && liveliness.is_on() {
        *shaken_until = time.elapsed() + SHAKE;
    }
    let left = shaken_until.saturating_sub(time.elapsed()).div_duration_f32(SHAKE);
    let shake =
        Vec2::new((left * 23.0).sin(), (left * 31.0).sin()) * left * 4.0 * layout.zoom as f32;
    if left > 0.0 || *slid != wanted {
        next_frame.request_in(FRAME);
    }
    // Menus have no board, so the camera looks away from it.
    let away = if **state == PlayState::Idle { -2.0 * layout.window.x as f32 } else { 0.0 };
    camera.set_if_neq(Transform::from_translation(
        (shake + Vec2::new(away, *slid)).round().extend(0.0),
    ));
}
