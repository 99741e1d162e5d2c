//! What a headless `App` leaves out: the window, the renderer and the speaker.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod drawing;
mod pacing;
#[cfg(target_family = "wasm")]
pub mod web;

use bevy::prelude::*;

use crate::base::Host;
use crate::data::storage::Store;
use crate::ui::GamePlugins;
use crate::ui::view::font_plugin;

pub use drawing::drawing_plugin;

#[cfg(not(target_family = "wasm"))]
use desktop as current;
#[cfg(target_family = "wasm")]
use web as current;

/// Has the game use the player's own data folder, language and clock. Add it before `GamePlugins`.
pub struct PlayersDataPlugin;

impl Plugin for PlayersDataPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Store::new(current::storage())).insert_resource(current::host());
    }
}

/// Adds the game, in `window`. Plugins are listed because `DefaultPlugins` links even those it disables.
fn add_the_game(app: &mut App, window: Window) {
    app.add_plugins((
        TaskPoolPlugin::default(),
        bevy::diagnostic::FrameCountPlugin,
        bevy::time::TimePlugin,
        TransformPlugin,
        bevy::input::InputPlugin,
        // The game closes the window itself, once all is saved.
        WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() },
        bevy::a11y::AccessibilityPlugin,
        AssetPlugin::default(),
        bevy::winit::WinitPlugin::default(),
        bevy::state::app::StatesPlugin,
    ));
    drawing_plugin(app);
    app.add_plugins((bevy::gilrs::GilrsPlugin, GamePlugins, font_plugin, pacing::plugin));

    app.add_systems(First, refresh_host);
}

fn refresh_host(mut host: ResMut<Host>) {
    host.set_if_neq(current::host());
}
