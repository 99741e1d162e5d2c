//! Colours, by what they are for.

use bevy::prelude::*;

use crate::data::settings::{Settings, Theme};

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
    /// The second, third and fourth snakes.
    Second,
    Third,
    Fourth,
}

impl Ink {
    pub fn of_snake(id: usize) -> Self {
        [Self::Body, Self::Second, Self::Third, Self::Fourth][id % 4]
    }
}

/// A colour for each [`Ink`], in order.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Palette([u32; 11]);

impl From<Theme> for Palette {
    fn from(theme: Theme) -> Self {
        Self(match theme {
            Theme::Console => [
                0x000000, 0x2a2c33, 0x5c606b, 0x9a9ea8, 0xc9ccd3, 0xffffff, 0xffd23f, 0xff5a4d,
                0x56b4e9, 0xe879c0, 0x2fc493,
            ],
            Theme::Phosphor => [
                0x020a04, 0x0d2f17, 0x1d7038, 0x35b05c, 0x3fdd72, 0xd6ffe0, 0xeaff8a, 0xffffff,
                0xa6f0e0, 0x9fcf3a, 0x2fae8f,
            ],
            Theme::Amber => [
                0x0c0600, 0x38210a, 0x8f5a14, 0xd08c2a, 0xffb02e, 0xffecc4, 0xfff27a, 0xffffff,
                0xffdf9e, 0xf07a22, 0xc9a85a,
            ],
            Theme::Lcd => [
                0xb7c79a, 0x9fb083, 0x5c6c49, 0x3c4a2f, 0x35422a, 0x10170b, 0x1a2612, 0x000000,
                0x1d3a44, 0x4a3422, 0x23481f,
            ],
            Theme::Contrast => [
                0x000000, 0x404040, 0x9c9c9c, 0xe0e0e0, 0xffffff, 0xffffff, 0xffff00, 0xff8ad8,
                0x5fd7ff, 0xffa64d, 0x6dff9e,
            ],
        })
    }
}

impl Default for Palette {
    fn default() -> Self {
        Theme::default().into()
    }
}

pub(super) fn follow_settings(settings: Res<Settings>, mut palette: ResMut<Palette>) {
    palette.set_if_neq(settings.theme.into());
}

impl Palette {
    /// The ground, thin enough to show a game dimly. Blending is linear, which favours light.
    pub fn veil(&self) -> Color {
        let ground = self.color(Ink::Ground);
        ground.with_alpha(if ground.luminance() < 0.1 { 0.975 } else { 0.8 })
    }

    pub fn color(&self, ink: Ink) -> Color {
        let [_, red, green, blue] = self.0[ink as usize].to_be_bytes();
        Color::srgb_u8(red, green, blue)
    }
}
