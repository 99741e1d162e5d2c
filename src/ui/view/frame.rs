//! The wall around the field and the panel, and the dots that help the eye along a row.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, Shape};
use crate::rules::Cell;

#[derive(Component)]
pub(super) struct Frame;

pub(super) fn draw(old: Query<Entity, With<Frame>>, mut painter: Painter, mut commands: Commands) {
    for entity in &old {
        commands.entity(entity).despawn();
    }

    let (board, last) = (painter.layout.board, painter.layout.frame - 2);
    let rows = (-1..=last.x).flat_map(|x| [-1, last.y].map(|y| Cell::new(x, y)));
    let mut columns = vec![-1, board.x, last.x];
    columns.dedup();
    let columns = columns.into_iter().flat_map(|x| (0..last.y).map(move |y| Cell::new(x, y)));
    for cell in rows.chain(columns) {
        let rect = painter.layout.rect(cell);
        let is_open = painter.layout.wraps && cell.x <= board.x;
        let shape = if is_open { Shape::Ghost } else { Shape::Wall };
        commands.spawn((Frame, painter.sprite(shape, Ink::Wall, rect, Depth::Frame)));
    }

    if painter.layout.cell >= Shape::SMALLEST_DOTTED {
        let field = painter.layout.field();
        let (mut dots, place) = painter.sprite(Shape::Dot, Ink::Faint, field, Depth::Frame);
        dots.image_mode = SpriteImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 1.0 };
        commands.spawn((Frame, dots, place));
    }
}
