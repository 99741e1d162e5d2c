//! The dark lines between the rows of a tube's picture.

use bevy::prelude::*;

use super::brushes::Stamp;
use super::layout::Layout;
use super::theme::{Ink, Palette};
use crate::data::settings::Theme;

const DARKNESS: f32 = 0.68;
/// A tube is never quite dark, and that is what lets its lines show where nothing is drawn.
const HAZE: f32 = 0.012;

#[derive(Component)]
pub(super) struct Scanlines;

pub(super) fn draw(
    layout: Res<Layout>,
    palette: Res<Palette>,
    old: Query<Entity, With<Scanlines>>,
    mut images: ResMut<Assets<Image>>,
    mut commands: Commands,
) {
    if !layout.is_changed() && !palette.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    if !matches!(palette.theme, Theme::Phosphor | Theme::Amber) {
        return;
    }
    // It is one pixel wide, and has a row for each of the window's, so that no line is blurred.
    let mut column = Stamp::empty(IVec2::new(1, layout.window.y));
    let period = layout.zoom.max(4) as usize;
    for (row, pixel) in column.pixels.iter_mut().enumerate() {
        let color = if row % period == 0 {
            Srgba::BLACK.with_alpha(DARKNESS)
        } else {
            palette.srgba(Ink::Dim).with_alpha(HAZE)
        };
        *pixel = color.to_u8_array();
    }
    let image = ImageNode::new(images.add(column.into_image())).with_mode(NodeImageMode::Stretch);
    let whole = layout.node(IRect::from_corners(IVec2::ZERO, layout.window));
    commands.spawn((Scanlines, image, whole, GlobalZIndex(1)));
}
