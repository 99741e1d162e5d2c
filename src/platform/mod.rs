//! What a headless `App` leaves out: the window, the renderer and the speaker.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
#[cfg(target_family = "wasm")]
pub mod web;

use bevy::prelude::*;

use crate::{GamePlugins, audio};

/// The game in `window`. Plugins are listed because `DefaultPlugins` links even those it disables.
fn app(window: Window) -> App {
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { primary_window: Some(window), ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        bevy::winit::WinitPlugin::default(),
        bevy::state::app::StatesPlugin,
    ));
    app.add_plugins((
        bevy::render::RenderPlugin::default(),
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        bevy::core_pipeline::CorePipelinePlugin,
        bevy::sprite::SpritePlugin,
        bevy::sprite_render::SpriteRenderPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        bevy::ui_render::UiRenderPlugin,
        DefaultPickingPlugins,
    ));
    app.add_plugins((GamePlugins, audio::speaker::plugin));
    app.add_systems(Startup, install_font);
    app
}

/// Ours takes the place of Bevy's default font, so no text needs a handle.
fn install_font(mut fonts: ResMut<Assets<Font>>) -> Result {
    let font = include_bytes!("../../assets/fonts/blocksnake-sc.otf");
    Ok(fonts.insert(AssetId::default(), Font::from_bytes(font.to_vec()))?)
}
