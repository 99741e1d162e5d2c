//! What a headless `App` leaves out: the window, the renderer and the speaker.

#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod pacing;
#[cfg(target_family = "wasm")]
pub mod web;

use bevy::prelude::*;
#[cfg(not(target_family = "wasm"))]
use desktop as this;
#[cfg(target_family = "wasm")]
use web as this;

use crate::base::{Host, Language, Locale};
use crate::data::storage::Store;
use crate::ui::{GamePlugins, audio};

/// Has the game use the player's own data folder, language and clock. Add it before `GamePlugins`.
pub struct PlayersDataPlugin;

impl Plugin for PlayersDataPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Store::new(this::storage())).insert_resource(this::host());
    }
}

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
        bevy::gilrs::GilrsPlugin,
    ));
    app.add_plugins((PlayersDataPlugin, GamePlugins, audio::speaker::plugin, pacing::plugin));
    app.init_resource::<Fonts>();
    app.add_systems(First, |mut host: ResMut<Host>| _ = host.set_if_neq(this::host()));
    app.add_systems(PostUpdate, choose_font.before(bevy::ui::UiSystems::Prepare));
    app
}

/// The two scripts draw some of the same characters differently. Both have Latin.
#[derive(Resource)]
struct Fonts {
    simplified: Handle<Font>,
    traditional: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut add = |bytes: &[u8]| world.add_asset(Font::from_bytes(bytes.to_vec()));
        Self {
            simplified: add(include_bytes!("../../assets/fonts/blocksnake-sc.otf")),
            traditional: add(include_bytes!("../../assets/fonts/blocksnake-tc.otf")),
        }
    }
}

fn choose_font(
    mut texts: Query<&mut TextFont, Added<TextFont>>,
    fonts: Res<Fonts>,
    locale: Res<Locale>,
) {
    let font = match locale.language {
        Language::Traditional => &fonts.traditional,
        _ => &fonts.simplified,
    };
    texts.iter_mut().for_each(|mut text| text.font = font.clone().into());
}
