//! The floor, in patches, and the blocks round a console's panel.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use super::blocks::{PATCH, Shape};
use super::canvas;
use super::layout::Layout;
use super::painter::{Depth, Painter};
use super::theme::Ink;
use crate::rules::Cell;

/// It is under the game, and under the editor's maze too.
#[derive(Component)]
#[require(RenderLayers = RenderLayers::default().with(canvas::LAYER))]
pub(super) struct Floor;

pub(super) fn draw(
    layout: Res<Layout>,
    old: Query<Entity, With<Floor>>,
    mut drawn: Local<(IVec2, Option<i32>)>,
    mut painter: Painter,
    mut commands: Commands,
) {
    if *drawn == (layout.board, layout.panel_blocks) {
        return;
    }
    *drawn = (layout.board, layout.panel_blocks);
    for entity in &old {
        commands.entity(entity).despawn();
    }
    // The floor goes on under the frame, whose walls may have round corners.
    let end = layout.board + 1;
    for y in (-1..end.y).step_by(PATCH as usize) {
        for x in (-1..end.x).step_by(PATCH as usize) {
            let corner = IVec2::new(x, y);
            let cells = (end - corner).min(IVec2::splat(PATCH));
            let centre = corner.as_vec2() + cells.as_vec2() / 2.0;
            let block = (Shape::Patch(cells), Ink::Ground);
            commands.spawn((Floor, painter.sprite(block, centre, cells.as_vec2(), Depth::Floor)));
        }
    }
    if let Some(width) = layout.panel_blocks {
        let wall = (Shape::Wall { is_open: [true; 4], is_alive: false }, Ink::Wall);
        let last = end.x + width;
        let rows = (end.x..=last).flat_map(|x| [-1, layout.board.y].map(|y| Cell::new(x, y)));
        for cell in rows.chain((0..layout.board.y).map(|y| Cell::new(last, y))) {
            commands.spawn((Floor, painter.on_cell(wall, cell, Depth::Wall)));
        }
    }
}
