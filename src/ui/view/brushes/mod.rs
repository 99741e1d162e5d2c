//! Paints a block at exactly the size of a cell, so that no sprite is ever blurred.

mod console;
mod place;
mod snake;
mod stamp;
#[cfg(test)]
mod tests;
mod things;

use std::collections::HashMap;

use bevy::prelude::*;
pub use stamp::Stamp;

use super::blocks::{Block, Shape, floor_block};
use super::theme::{Ink, Palette};
use crate::rules::{Cell, Place};

/// The places and their snakes are drawn with this many pixels to a cell, and then enlarged.
const GRAIN: i32 = 16;
/// Under this many pixels a picture would be noise, so a plain block stands for it.
const SMALLEST_PICTURE: i32 = 6;
/// What a snake or a thing is outlined with, so that it can be seen on a light floor.
const OUTLINE: Srgba = Srgba::rgb(0.07, 0.06, 0.11);

/// All that decides a block's pixels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Brush {
    pub palette: Palette,
    /// The side of a cell.
    pub size: i32,
    /// Whether the camera turns the board. Each picture is then turned back, to be seen upright.
    pub is_turned: bool,
    /// Which of its two poses the life in a place has.
    pub pose: usize,
}

impl Brush {
    pub fn paint(&self, (shape, ink): Block) -> Stamp {
        match shape {
            Shape::Patch(cells) => self.patch(cells),
            _ if self.is_turned => self.upright((shape.turned(), ink)).turned_back(),
            _ => self.upright((shape, ink)),
        }
    }

    fn upright(&self, block @ (shape, ink): Block) -> Stamp {
        let Self { ref palette, size, pose, .. } = *self;
        match (shape, ink) {
            (Shape::Solid, _) => Stamp::square(1, |_| palette.srgba(ink)).resized(size),
            (Shape::Tile, _) => things::paint(block, size, palette),
            _ if palette.place == Place::Console => console::paint(block, size, palette),
            (Shape::Floor { .. } | Shape::Wall { .. } | Shape::Gate, _) => {
                place::paint(block, palette.place, pose).resized(size)
            }
            (Shape::Body { .. } | Shape::Head { .. }, _) => {
                snake::paint(block, size.min(GRAIN), palette).resized(size)
            }
            _ => things::outlined(block, size, palette),
        }
    }

    fn patch(&self, cells: IVec2) -> Stamp {
        let mut patch = Stamp::empty(cells * self.size);
        let mut squares = HashMap::new();
        for y in 0..cells.y {
            for x in 0..cells.x {
                let block = floor_block(Cell::new(x, y));
                let square = squares.entry(block).or_insert_with(|| self.paint(block));
                patch.draw(square, IVec2::new(x, y) * self.size);
            }
        }
        patch
    }
}

/// A snake's main colour and its pattern's. A part that has turned to stone has no coat.
fn colors_of(ink: Ink, palette: &Palette) -> [Srgba; 2] {
    match ink {
        Ink::Coat(coat) => palette.coat_colors(coat),
        _ => [palette.srgba(ink); 2],
    }
}
