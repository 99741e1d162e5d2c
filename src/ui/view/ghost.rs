//! The ghost, as rings under everything else.

use std::collections::HashSet;

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, Shape};
use crate::play::{Ghost, PlayState};
use crate::rules::SnakeSegment;

#[derive(Component)]
pub struct GhostSprite;

pub(super) fn draw(
    ghost: Res<Ghost>,
    state: Res<State<PlayState>>,
    segments: Query<&SnakeSegment>,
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
    // A ring would show round the edges of a snake.
    let covered: HashSet<_> = segments.iter().map(|segment| segment.cell).collect();
    for (index, cell) in ghost.body().into_iter().enumerate() {
        if covered.contains(&cell) {
            continue;
        }
        let ink = if index == 0 { Ink::Bright } else { Ink::Dim };
        commands.spawn((
            GhostSprite,
            painter.on_cell((Shape::Picture("ghost"), ink), cell, Depth::Ghost),
        ));
    }
}
