//! A notice across the top of the window, and the mark that stays while saving fails.

use bevy::prelude::*;

use super::{Ink, Palette, label};
use crate::base::{Banner, Locale};
use crate::data::storage::Store;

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

#[derive(Component)]
pub(super) struct UnsavedMark;

pub(super) fn draw_the_unsaved_mark(
    store: Res<Store>,
    locale: Res<Locale>,
    palette: Res<Palette>,
    old: Option<Single<Entity, With<UnsavedMark>>>,
    mut commands: Commands,
) {
    let is_wanted = store.failure().is_some();
    if is_wanted == old.is_some() && !locale.is_changed() && !palette.is_changed() {
        return;
    }
    if let Some(old) = old {
        commands.entity(*old).despawn();
    }
    if is_wanted {
        let node = Node {
            position_type: PositionType::Absolute,
            top: px(0),
            right: px(0),
            padding: UiRect::horizontal(px(4)),
            ..default()
        };
        commands.spawn((
            UnsavedMark,
            node,
            BackgroundColor(palette.color(Ink::Danger)),
            GlobalZIndex(2),
            children![label(&say!(locale, "unsaved-mark"), 1, palette.color(Ink::Ground))],
        ));
    }
}
