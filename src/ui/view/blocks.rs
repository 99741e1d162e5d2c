//! The pictures of blocks, painted at exactly the size of a cell so that none is ever scaled.

use std::f32::consts::TAU;

use bevy::asset::RenderAssetUsages;
use bevy::image::ImageSampler;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::Layout;
use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Dot,
    /// The whole cell, gap and all.
    Solid,
    Ghost,
    Wall,
    Food,
    Star,
    /// One of a pair of foods, with its number cut out.
    Pair(u8),
    /// A diamond.
    Bonus,
    /// A thin cross.
    Poison,
    /// A frame round its digit.
    Portal(u8),
    /// The body of the snake with this id, from 1, each with a pattern of its own cut out.
    Patterned([Option<Direction>; 2], u8),
    /// A block, bridged to its neighbours on these sides so that a coil can be read.
    Body([Option<Direction>; 2]),
    Head {
        facing: Direction,
        neck: Option<Direction>,
    },
    /// A thin line from the centre to these sides.
    Line([Option<Direction>; 2]),
    /// A block with a cross cut out of it.
    Crash,
}

#[derive(Resource, Default)]
pub struct Blocks {
    size: i32,
    painted: HashMap<Shape, (Handle<Image>, f32)>,
}

impl Blocks {
    /// A white picture of `shape`, and a depth under 1 that keeps equal pictures in one draw call.
    pub fn get(
        &mut self,
        shape: Shape,
        size: i32,
        images: &mut Assets<Image>,
    ) -> (Handle<Image>, f32) {
        if std::mem::replace(&mut self.size, size) != size {
            self.painted.clear();
        }
        let depth = self.painted.len() as f32 / 1024.0;
        let entry = self.painted.entry(shape);
        entry.or_insert_with(|| (images.add(paint(shape, size)), depth)).clone()
    }
}

fn paint(shape: Shape, size: i32) -> Image {
    let pixels = (0..size * size).flat_map(|index| {
        let covered = shape.covers(IVec2::new(index % size, index / size), size);
        [255, 255, 255, 255 * u8::from(covered)]
    });
    let side = size as u32;
    let mut image = Image::new(
        Extent3d { width: side, height: side, depth_or_array_layers: 1 },
        TextureDimension::D2,
        pixels.collect(),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    );
    image.sampler = ImageSampler::nearest();
    image
}

impl Shape {
    /// Smaller cells would be more dot than ground.
    pub const SMALLEST_DOTTED: i32 = 10;

    pub fn body(sides: [Option<Direction>; 2], snake: usize) -> Self {
        if snake == 0 { Self::Body(sides) } else { Self::Patterned(sides, snake as u8) }
    }

    /// The shape as the screen shows it, on a board that may be turned.
    pub(super) fn on_screen(self, layout: &Layout) -> Self {
        let turn = |side| layout.on_screen(side);
        match self {
            Self::Body(sides) => Self::Body(sides.map(|side| side.map(turn))),
            Self::Patterned(sides, id) => Self::Patterned(sides.map(|side| side.map(turn)), id),
            Self::Line(sides) => Self::Line(sides.map(|side| side.map(turn))),
            Self::Head { facing, neck } => {
                Self::Head { facing: turn(facing), neck: neck.map(turn) }
            }
            other => other,
        }
    }

    fn covers(self, pixel: IVec2, size: i32) -> bool {
        let gap = if size < 3 { 0 } else { (size / 6).max(1) };
        let block = size - gap;
        // In half pixels from the block's centre, so that its edges are at `block` either way.
        let at = 2 * (pixel - gap / 2) + 1 - block;
        let reach = at.abs().max_element();
        let in_block = reach < block;
        let along_and_across = |side: Direction| {
            let forward = IVec2::from(side.offset());
            (at.dot(forward), at.perp_dot(forward).abs())
        };
        let in_bridge = |side: Option<Direction>| {
            side.map(along_and_across)
                .is_some_and(|(along, across)| along > 0 && across * 5 <= block * 3)
        };

        match self {
            Self::Dot => reach <= (size / 12).max(1),
            Self::Wall => in_block,
            Self::Solid => true,
            Self::Ghost => in_block && reach >= block - 2 * (block / 12).max(1),
            Self::Food | Self::Star if size < 7 => in_block,
            Self::Food => reach * 4 < block * 3,
            Self::Star => in_star(at.as_vec2() / size as f32),
            Self::Pair(digit) => in_block && !in_digit(digit, at, block),
            Self::Portal(digit) => Self::Ghost.covers(pixel, size) || in_digit(digit, at, block),
            Self::Bonus => at.abs().element_sum() <= block + 1,
            Self::Poison => in_block && (at.x.abs() - at.y.abs()).abs() <= block / 3,
            Self::Patterned(sides, id) => {
                let is_inside = reach * 10 <= block * 7;
                let is_cut = match id {
                    1 => reach * 20 <= block * 9,
                    2 => is_inside && (at.x + at.y).abs() * 3 <= block,
                    _ => is_inside && (at.x > 0) == (at.y > 0),
                };
                Self::Body(sides).covers(pixel, size) && !(is_cut && block >= 3)
            }
            Self::Body(sides) => in_block || sides.into_iter().any(in_bridge),
            Self::Head { facing, neck } => {
                let (along, across) = along_and_across(facing);
                let eye = (block / 5).max(1);
                let in_eye = |offset: i32, centre: i32| (-eye..eye).contains(&(offset - centre));
                let is_eye =
                    block >= 5 && in_eye(along, block / 3) && in_eye(across, block * 2 / 5);
                let is_corner = block >= 3 && along.min(across) >= block - 2 * (block / 7).max(1);
                (in_block && !is_eye && !is_corner) || (!in_block && in_bridge(neck))
            }
            Self::Line(sides) => {
                let thickness = (size / 8).max(1);
                let mut arms = sides.into_iter().flatten().map(along_and_across);
                reach <= thickness || arms.any(|(along, across)| along > 0 && across <= thickness)
            }
            Self::Crash => {
                let on_diagonal = (at.x.abs() - at.y.abs()).abs() <= block / 5;
                in_block && !(block >= 5 && on_diagonal && reach * 4 < block * 3)
            }
        }
    }
}

/// Whether a point, in half pixels from the centre of a block, is in a digit of 3 × 5 dots.
fn in_digit(digit: u8, at: IVec2, block: i32) -> bool {
    /// An octal digit is a row.
    const DOTS: [u16; 10] =
        [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
    let dot = 2 * (block / 8).max(1);
    let place = (at + IVec2::new(3, 5) * dot / 2).div_euclid(IVec2::splat(dot));
    let is_inside = (0..3).contains(&place.x) && (0..5).contains(&place.y);
    block >= 7
        && is_inside
        && DOTS[usize::from(digit % 10)] >> (14 - 3 * place.y - place.x) & 1 == 1
}

/// Whether a point of the square from -1 to 1 is in a five-pointed star: inside four of its lines.
fn in_star(point: Vec2) -> bool {
    let point = point - Vec2::new(0.0, 0.1);
    let normals = (0..5).map(|side| Vec2::from_angle(TAU * (0.25 + side as f32 / 5.0)));
    normals.filter(|normal| point.dot(-*normal) > 0.35).count() < 2
}
