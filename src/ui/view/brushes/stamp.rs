//! A small picture, as pixels.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

const CLEAR: [u8; 4] = [0; 4];

#[derive(Clone, PartialEq)]
pub struct Stamp {
    pub size: IVec2,
    /// In row order.
    pub pixels: Vec<[u8; 4]>,
}

impl Stamp {
    pub fn empty(size: IVec2) -> Self {
        Self { size, pixels: vec![CLEAR; size.element_product() as usize] }
    }

    /// A square, with the colour that `color` gives each pixel.
    pub fn square(side: i32, color: impl Fn(IVec2) -> Srgba) -> Self {
        Self::from_bytes(side, |pixel| color(pixel).to_u8_array())
    }

    fn from_bytes(side: i32, bytes: impl Fn(IVec2) -> [u8; 4]) -> Self {
        let pixels = (0..side * side).map(|index| bytes(IVec2::new(index % side, index / side)));
        Self { size: IVec2::splat(side), pixels: pixels.collect() }
    }

    /// Outside the picture, it is clear.
    pub fn at(&self, IVec2 { x, y }: IVec2) -> [u8; 4] {
        let is_inside = x >= 0 && y >= 0 && x < self.size.x && y < self.size.y;
        if is_inside { self.pixels[(y * self.size.x + x) as usize] } else { CLEAR }
    }

    /// A square made larger or smaller, with no blur. Its outermost pixels are always kept.
    pub fn resized(self, side: i32) -> Self {
        let old = self.size.x;
        let source = |index: i32| match side {
            1 => old / 2,
            _ if side < old => index * (old - 1) / (side - 1),
            _ => (2 * index + 1) * old / (2 * side),
        };
        let sources: Vec<_> = (0..side).map(|index| source(index) as usize).collect();
        let mut pixels = Vec::with_capacity((side * side) as usize);
        for &y in &sources {
            let row = &self.pixels[y * old as usize..];
            pixels.extend(sources.iter().map(|&x| row[x]));
        }
        Self { size: IVec2::splat(side), pixels }
    }

    /// A square, turned a quarter anticlockwise.
    pub fn turned_back(&self) -> Self {
        Self::from_bytes(self.size.x, |pixel| {
            self.at(IVec2::new(self.size.x - 1 - pixel.y, pixel.x))
        })
    }

    /// A square, with `color` in each clear pixel that is at one of `offsets` from a solid one.
    pub fn edged(&self, color: Srgba, offsets: &[IVec2]) -> Self {
        let color = color.to_u8_array();
        Self::from_bytes(self.size.x, |pixel| {
            let is_beside = || offsets.iter().any(|&offset| self.at(pixel - offset)[3] == u8::MAX);
            if self.at(pixel) == CLEAR && is_beside() { color } else { self.at(pixel) }
        })
    }

    /// Lays `other` over this, with its corner at `corner`. It must fit.
    pub fn draw(&mut self, other: &Self, corner: IVec2) {
        for (y, row) in (corner.y..).zip(other.pixels.chunks(other.size.x as usize)) {
            let under = &mut self.pixels[(y * self.size.x + corner.x) as usize..][..row.len()];
            for (old, new) in under.iter_mut().zip(row) {
                match (old[3], new[3]) {
                    (_, 0) => {}
                    (0, _) | (_, u8::MAX) => *old = *new,
                    (_, alpha) => blend(old, *new, alpha),
                }
            }
        }
    }

    /// Mixes this much of `color`, out of 255, into every pixel.
    pub fn tint(&mut self, color: Srgba, share: u8) {
        let color = color.to_u8_array();
        for pixel in self.pixels.iter_mut().filter(|pixel| pixel[3] > 0) {
            blend(pixel, color, share);
        }
    }

    pub fn into_image(self) -> Image {
        let [width, height] = self.size.as_uvec2().to_array();
        let size = Extent3d { width, height, depth_or_array_layers: 1 };
        let bytes = self.pixels.into_flattened();
        let format = TextureFormat::Rgba8UnormSrgb;
        let mut image = Image::new(size, TextureDimension::D2, bytes, format, default());
        image.sampler = ImageSampler::nearest();
        image
    }
}

fn blend(pixel: &mut [u8; 4], color: [u8; 4], share: u8) {
    let share = u16::from(share);
    for (old, new) in pixel.iter_mut().zip(color).take(3) {
        *old = ((u16::from(*old) * (255 - share) + u16::from(new) * share) / 255) as u8;
    }
}
