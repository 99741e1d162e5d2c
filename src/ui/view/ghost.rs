//! The ghost, as rings under everything else.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, Shape};
use crate::play::{Ghost, PlayState};

#[derive(Component)]
pub(super) struct GhostSprite;

pub(super) fn draw(
    ghost: Res<Ghost>,
    state: Res<State<PlayState>>,
    old: Query<Entity, With<GhostSprite>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    if !ghost.is_changed() && !state.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    if !state.is_in_a_game() {
        return;
    }
    for (index, cell) in ghost.body().into_iter().enumerate() {
        let ink = if index == 0 { Ink::Bright } else { Ink::Dim };
        commands.spawn((
            GhostSprite,
            painter.on_cell((Shape::Picture("ghost"), ink), cell, Depth::Ghost),
        ));
    }
}
