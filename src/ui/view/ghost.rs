//! The ghost, as outlines under everything else.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, Shape};
use crate::play::Ghost;

#[derive(Component)]
pub(super) struct GhostSprite;

pub(super) fn draw(
    ghost: Res<Ghost>,
    old: Query<Entity, With<GhostSprite>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    if !ghost.is_changed() && !painter.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for (index, cell) in ghost.body().into_iter().enumerate() {
        let (ink, rect) =
            (if index == 0 { Ink::Bright } else { Ink::Wall }, painter.layout.rect(cell));
        commands.spawn((GhostSprite, painter.sprite(Shape::Ghost, ink, rect, Depth::Ghost)));
    }
}
