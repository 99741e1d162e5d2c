//! Bevy with no window and no renderer, which still lays nodes and text out.

use bevy::camera::RenderTargetInfo;
use bevy::prelude::*;

/// What `GamePlugins` needs, and what anything that draws does.
pub fn bare_app() -> App {
    let mut app = App::new();
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::time::TimePlugin,
        bevy::state::app::StatesPlugin,
        bevy::input::InputPlugin,
        WindowPlugin { close_when_requested: false, ..default() },
        AssetPlugin::default(),
    ));
    app
}

pub fn app() -> App {
    let mut app = bare_app();
    app.init_asset::<Image>().init_asset::<TextureAtlasLayout>();
    app.add_plugins((
        bevy::picking::PickingPlugin,
        bevy::picking::InteractionPlugin,
        bevy::text::TextPlugin,
        bevy::ui::UiPlugin,
    ));
    app.add_systems(Update, size_the_camera);
    app
}

/// The renderer's job.
fn size_the_camera(window: Single<&Window>, mut camera: Single<&mut Camera>) {
    let (physical_size, scale_factor) = (window.physical_size(), window.scale_factor());
    camera.computed.target_info = Some(RenderTargetInfo { physical_size, scale_factor });
}
