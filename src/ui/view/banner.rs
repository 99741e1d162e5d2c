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
        top: px(4),
        max_width: percent(96),
        justify_self: JustifySelf::Center,
        margin: UiRect::horizontal(Val::Auto),
        padding: UiRect::axes(px(10), px(4)),
        flex_direction: FlexDirection::Column,
        ..default()
    };
    commands.spawn((
        BannerNode,
        node,
        BackgroundColor(palette.color(Ink::Bright)),
        GlobalZIndex(1),
        children![label(&banner.text, 1, palette.color(Ink::Ground))],
    ));
}
