//! Colours, by what they are for.

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Ground,
    /// The dots on empty cells, and the edges of cards.
    Faint,
    Wall,
    /// Hints and captions.
    Dim,
    Body,
    /// Text, and the head.
    Bright,
    /// Food, and whatever has the focus.
    Accent,
    Danger,
}

/// A colour for each [`Ink`], in order.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette([u32; 8]);

impl Default for Palette {
    fn default() -> Self {
        Self([0x000000, 0x2a2c33, 0x5c606b, 0x9a9ea8, 0xc9ccd3, 0xffffff, 0xffd23f, 0xff5a4d])
    }
}

impl Palette {
    pub fn color(&self, ink: Ink) -> Color {
        let [_, red, green, blue] = self.0[ink as usize].to_be_bytes();
        Color::srgb_u8(red, green, blue)
    }
}
