//! What the game looks like. Nothing here changes a game.

mod banner;
mod blocks;
mod board;
mod effects;
mod frame;
mod ghost;
mod hud;
mod layout;
mod marks;
mod painter;
mod path;
mod smooth;
mod text;
mod theme;

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
pub use blocks::Shape;
pub use board::{BoardSprite, grid_to_sprites};
pub use layout::{Footer, Layout};
pub use path::PathSprite;
pub use smooth::Sliding;
pub use text::{LINE, cut_to, label, text_width};
pub use theme::{Ink, Palette};

use crate::base::Phase;

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Palette>()
        .init_resource::<Footer>()
        .init_resource::<UiScale>()
        .init_resource::<blocks::Blocks>()
        .init_resource::<board::Sprites>();
    app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None));
    app.add_systems(Update, (layout::fit, theme::follow_settings).in_set(Phase::Fit));
    app.add_systems(
        Update,
        (
            (aim_camera, frame::draw)
                .run_if(resource_changed::<Layout>.or_eager(resource_changed::<Palette>)),
            grid_to_sprites,
            ghost::draw,
            path::draw,
            smooth::draw,
            effects::mark_the_crash,
            effects::start_ripples,
            effects::spread_ripples,
            marks::draw,
            hud::draw,
            banner::draw,
        )
            .chain()
            .in_set(Phase::Present),
    );
}

/// One world unit is one physical pixel, from the top-left corner, at any scale factor.
fn aim_camera(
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
