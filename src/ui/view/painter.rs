//! Turns a shape on a cell into the components of a sprite.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::blocks::Blocks;
use super::{Ink, Layout, Palette, Shape};

/// From the back to the front.
#[derive(Clone, Copy)]
pub enum Depth {
    Frame,
    Ghost,
    Board,
    Cover,
    Sliding,
    Effect,
}

#[derive(SystemParam)]
pub struct Painter<'w> {
    pub layout: Res<'w, Layout>,
    pub palette: Res<'w, Palette>,
    blocks: ResMut<'w, Blocks>,
    images: ResMut<'w, Assets<Image>>,
}

impl Painter<'_> {
    /// Whether sprites from earlier frames have the wrong size or colour.
    pub fn is_changed(&self) -> bool {
        self.layout.is_changed() || self.palette.is_changed()
    }

    pub fn image(&mut self, shape: Shape) -> Handle<Image> {
        self.blocks.get(shape, self.layout.cell, &mut self.images).0
    }

    pub fn sprite(
        &mut self,
        shape: Shape,
        ink: Ink,
        rect: IRect,
        depth: Depth,
    ) -> (Sprite, Transform) {
        let shape = shape.on_screen(&self.layout);
        let (image, batch) = self.blocks.get(shape, self.layout.cell, &mut self.images);
        let centre = rect.as_rect().center();
        let sprite = Sprite {
            image,
            color: self.palette.color(ink),
            custom_size: Some(rect.size().as_vec2()),
            ..default()
        };
        let depth = f32::from(depth as u8) + batch;
        (sprite, Transform::from_xyz(centre.x, -centre.y, depth))
    }
}
