//! What the game looks like. Nothing here changes a game.
//!
//! The board is in world coordinates, one unit to a cell, and `camera.rs` puts it where the
//! [`Layout`] says. A sprite shows a block, which is a shape in an ink. `brushes/` paints each block's
//! picture at exactly the size of a cell, and `painter.rs` keeps those pictures up to date.

mod art;
mod blocks;
mod board;
mod brushes;
mod camera;
mod canvas;
mod coat;
mod effects;
mod floor;
mod following;
mod ghost;
mod layout;
mod marks;
mod painter;
mod path;
mod picture;
mod pit;
mod scanlines;
mod scene;
mod signs;
mod smooth;
mod text;
mod theme;

use bevy::asset::AssetEventSystems;
use bevy::core_pipeline::tonemapping::Tonemapping;
use bevy::prelude::*;
use bevy::ui::UiSystems;
use bevy::ui::update::update_clipping_system;

use crate::base::Phase;
use crate::play::GameStarted;

pub use art::Art;
pub use blocks::{Face, Shape};
pub use board::{BoardSprite, grid_to_sprites};
pub use coat::Coat;
pub use effects::{Bulge, Liveliness, Spark};
pub use following::follow;
pub use ghost::GhostSprite;
pub use layout::{GAP, Layout, MessageRoom, Panel, Zoom, fit};
pub use marks::crash_cell;
pub use path::PathSprite;
pub use picture::Picture;
pub use pit::PeoplesNames;
pub use scene::{Coats, place_of};
pub use signs::Sign;
pub use smooth::Sliding;
#[cfg(not(target_family = "wasm"))]
pub use text::lettering;
pub use text::{LINE, font_plugin, label};
pub use theme::{Ink, Palette, contrast};

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<PeoplesNames>()
        .init_resource::<Layout>()
        .init_resource::<Zoom>()
        .init_resource::<MessageRoom>();
    app.init_resource::<Palette>().init_resource::<Coats>().init_resource::<UiScale>();
    app.init_resource::<painter::Painted>().init_resource::<board::Sprites>();
    app.init_resource::<smooth::Slides>();
    app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None));
    app.add_observer(|_: On<GameStarted>, mut room: ResMut<MessageRoom>| *room = default());
    app.add_plugins((effects::plugin, canvas::plugin));
    app.add_systems(
        Update,
        (scene::choose_the_palette, scene::choose_the_coats).before(fit).in_set(Phase::Describe),
    );
    app.add_systems(
        Update,
        (
            camera::aim,
            painter::repaint,
            floor::draw,
            smooth::plan,
            grid_to_sprites,
            smooth::draw_the_heads,
            ghost::draw,
            path::draw,
            signs::draw,
            marks::draw,
            pit::draw_the_marks,
            pit::draw_the_names,
            scanlines::draw,
        )
            .chain()
            .in_set(Phase::Present),
    );
    app.add_systems(
        PostUpdate,
        (picture::play_the_preview, picture::paint)
            .chain()
            .in_set(UiSystems::PostLayout)
            .after(update_clipping_system)
            .before(AssetEventSystems),
    );
}
