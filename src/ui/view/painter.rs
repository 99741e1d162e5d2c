//! Turns a block on a cell into the components of a sprite.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::blocks;
use super::blocks::Block;
use super::layout::Layout;
use super::theme::Palette;
use crate::rules::Cell;

/// From the back to the front.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    Floor,
    Ghost,
    Board,
    Cover,
    Sliding,
    Head,
    /// A head that slides into a portal, or out over the edge, goes under it.
    Wall,
    Effect,
}

/// The images of the blocks that have been needed, at one size and in one palette.
#[derive(Resource, Default)]
pub(super) struct Painted {
    with: (i32, Palette),
    /// Each has a depth of its own, under 1, which keeps equal pictures in one draw call.
    images: HashMap<Block, (Handle<Image>, f32)>,
}

#[derive(SystemParam)]
pub struct Painter<'w> {
    pub layout: Res<'w, Layout>,
    pub palette: Res<'w, Palette>,
    pub images: ResMut<'w, Assets<Image>>,
    painted: ResMut<'w, Painted>,
}

impl Painter<'_> {
    /// Whether sprites from earlier frames have the wrong size or colour.
    pub fn is_changed(&self) -> bool {
        self.layout.is_changed() || self.palette.is_changed()
    }

    pub fn sprite(
        &mut self,
        (shape, ink): Block,
        rect: IRect,
        depth: Depth,
    ) -> (Sprite, Transform) {
        let (block, size) = ((shape.on_screen(&self.layout), ink), self.layout.cell);
        if self.painted.with != (size, *self.palette) {
            *self.painted = Painted { with: (size, *self.palette), images: default() };
        }
        let batch = self.painted.images.len() as f32 / 1024.0;
        let (image, batch) = self.painted.images.entry(block).or_insert_with(|| {
            (
                self.images.add(blocks::image(
                    IVec2::splat(size),
                    blocks::paint(block, size, &self.palette),
                )),
                batch,
            )
        });
        sprite(image.clone(), rect, f32::from(depth as u8) + *batch)
    }

    pub fn on_cell(&mut self, block: Block, cell: Cell, depth: Depth) -> (Sprite, Transform) {
        self.sprite(block, self.layout.rect(cell), depth)
    }
}

pub(super) fn sprite(image: Handle<Image>, rect: IRect, depth: f32) -> (Sprite, Transform) {
    let centre = rect.as_rect().center();
    let sprite = Sprite { image, custom_size: Some(rect.size().as_vec2()), ..default() };
    (sprite, Transform::from_xyz(centre.x, -centre.y, depth))
}
