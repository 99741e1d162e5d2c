//! The wall around the field, and the chequered floor that helps the eye along a row.

use bevy::camera::visibility::RenderLayers;
use bevy::prelude::*;

use super::blocks::border_block;
use super::painter::{Depth, Painter};
use super::theme::Ink;
use super::{blocks, canvas, painter};
use crate::rules::Cell;

/// It is round the game, and round the editor's maze too.
#[derive(Component)]
#[require(RenderLayers = RenderLayers::default().with(canvas::LAYER))]
pub(super) struct Frame;

pub(super) fn draw(old: Query<Entity, With<Frame>>, mut painter: Painter, mut commands: Commands) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let layout = painter.layout.clone();
    for cell in border(layout.board) {
        commands.spawn((Frame, painter.on_cell(border_block(layout.wraps), cell, Depth::Wall)));
    }
    // One pixel for each cell.
    let (field, size) = (layout.field(), layout.field().size() / layout.cell);
    let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
    let inks = cells.map(|at| Ink::of_floor(layout.cell_at(field.min + at * layout.cell)));
    let pixels = inks.map(|ink| painter.palette.color(ink).to_srgba().to_u8_array()).collect();
    let floor = painter.images.add(blocks::image(size, pixels));
    commands.spawn((Frame, painter::sprite(floor, field, f32::from(Depth::Floor as u8))));
}

/// The cells round a board of this size.
pub(super) fn border(board: IVec2) -> impl Iterator<Item = Cell> {
    let rows = (-1..=board.x).flat_map(move |x| [-1, board.y].map(|y| Cell::new(x, y)));
    rows.chain((0..board.y).flat_map(move |y| [-1, board.x].map(|x| Cell::new(x, y))))
}
