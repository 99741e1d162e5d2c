//! A notice, across the top of the window.

use bevy::prelude::*;

use super::{Ink, Palette, label};
use crate::base::Banner;

#[derive(Component)]
pub(super) struct BannerNode;

pub(super) fn draw(
    banner: Res<Banner>,
    palette: Res<Palette>,
    old: Query<Entity, With<BannerNode>>,
    mut commands: Commands,
) {
    if !banner.is_changed() && !palette.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if banner.text.is_empty() {
        return;
    }
    let node = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        padding: UiRect::axes(px(6), px(1)),
        flex_direction: FlexDirection::Column,
        ..default()
    };
    commands.spawn((
        BannerNode,
        node,
        BackgroundColor(palette.color(Ink::Bright)),
        GlobalZIndex(1),
        Pickable::IGNORE,
        children![label(&banner.text, 1, palette.color(Ink::Ground))],
    ));
}
