//! What the game looks like. Nothing here changes a game.

mod art;
mod banner;
mod blocks;
mod board;
mod camera;
mod canvas;
mod effects;
mod frame;
mod ghost;
mod layout;
mod marks;
mod painter;
mod path;
mod picture;
mod signs;
mod smooth;
mod text;
mod theme;

use bevy::asset::AssetEventSystems;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::ui::UiSystems;

use crate::base::Phase;

pub use art::Art;
pub use blocks::{Face, Shape};
pub use board::{BoardSprite, grid_to_sprites};
pub use camera::Covered;
pub use effects::{Bulge, Liveliness, Spark};
pub use layout::{GAP, Layout, Panel, Zoom, fit};
pub use path::PathSprite;
pub use picture::Picture;
pub use signs::Sign;
pub use smooth::Sliding;
#[cfg(not(target_family = "wasm"))]
pub use text::lettering;
pub use text::{LINE, font_plugin, label};
pub use theme::{Ink, Palette, Scene};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .init_resource::<Palette>()
        .init_resource::<Zoom>()
        .init_resource::<UiScale>();
    app.init_resource::<camera::Covered>()
        .init_resource::<painter::Painted>()
        .init_resource::<board::Sprites>();
    app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None));
    app.add_plugins((effects::plugin, canvas::plugin));
    app.add_systems(Update, theme::follow_settings.after(Phase::Describe).before(Phase::Present));
    app.add_systems(
        Update,
        (
            (camera::aim, frame::draw)
                .run_if(resource_changed::<Layout>.or_eager(resource_changed::<Palette>)),
            camera::follow,
            grid_to_sprites,
            ghost::draw,
            path::draw,
            signs::draw,
            smooth::draw,
            marks::draw,
            banner::draw,
            banner::draw_the_unsaved_mark,
        )
            .chain()
            .in_set(Phase::Present),
    );
    app.add_systems(
        PostUpdate,
        (picture::play_the_preview, picture::paint)
            .chain()
            .in_set(UiSystems::PostLayout)
            .before(AssetEventSystems),
    );
}
