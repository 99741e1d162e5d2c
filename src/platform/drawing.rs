//! The parts of Bevy that lay a frame out and draw it.

use std::path::{Path, PathBuf};

use bevy::asset::io::embedded::EmbeddedAssetRegistry;
use bevy::core_pipeline::schedule::camera_driver;
use bevy::core_pipeline::{FullscreenShader, blit, core_2d, tonemapping, upscaling};
use bevy::picking::events::PointerState;
use bevy::picking::hover::HoverMap;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::renderer::{PendingCommandBuffers, RenderGraph, RenderGraphSystems, RenderQueue};

/// Where `FullscreenShader` looks for its source.
const FULLSCREEN_SHADER: &str = "bevy_core_pipeline/fullscreen_vertex_shader/fullscreen.wgsl";

pub fn drawing_plugin(app: &mut App) {
    app.add_plugins((
        bevy::render::RenderPlugin::default(),
        ImagePlugin::default(),
        bevy::mesh::MeshPlugin,
        bevy::camera::CameraPlugin,
        flat_pipeline_plugin,
        bevy::sprite_render::SpriteRenderPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
        bevy::ui_render::UiRenderPlugin,
        bevy::picking::input::PointerInputPlugin,
        bevy::picking::PickingPlugin,
    ));
    // Widgets read pointers themselves. `UiPlugin` needs only this much of `InteractionPlugin`.
    app.init_resource::<HoverMap>().init_resource::<PointerState>();
}

/// The 2D half of `CorePipelinePlugin`. The other half is more to download, and delays the first frame.
fn flat_pipeline_plugin(app: &mut App) {
    app.world().resource::<EmbeddedAssetRegistry>().insert_asset(
        PathBuf::new(),
        Path::new(FULLSCREEN_SHADER),
        include_bytes!("fullscreen.wgsl"),
    );
    app.add_plugins((
        core_2d::Core2dPlugin,
        blit::BlitPlugin,
        tonemapping::TonemappingPlugin,
        upscaling::UpscalingPlugin,
    ));
    app.sub_app_mut(RenderApp).init_resource::<FullscreenShader>().add_systems(
        RenderGraph,
        (
            camera_driver.in_set(RenderGraphSystems::Render),
            submit.in_set(RenderGraphSystems::Submit),
        ),
    );
}

fn submit(mut pending: ResMut<PendingCommandBuffers>, queue: Res<RenderQueue>) {
    queue.submit(pending.take());
}
