//! The pictures of blocks, painted at exactly the size of a cell so that none is ever scaled.

use bevy::image::ImageSampler;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

use super::art::Art;
use super::layout::Layout;
use super::theme::{Ink, Palette};
use crate::rules::{Direction, FoodKind, Ground, Mode, ObstacleKind, Power};

/// Under this many pixels a picture would be noise, so a plain block stands for it.
const SMALLEST_PICTURE: i32 = 6;
const CRACKED_STEPS: u64 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// The whole cell, gap and all.
    Solid,
    /// An outline.
    Ghost,
    Wall,
    /// The picture with this name in `assets/blocks.txt`.
    Picture(&'static str),
    /// A block with a number: one of a pair of foods, or a lit mine.
    Numbered(u8),
    /// A frame round its digit.
    Portal(u8),
    /// A block, joined to its neighbours towards the head and the tail so that a coil can be read.
    Body([Option<Direction>; 2]),
    Head {
        facing: Direction,
        neck: Option<Direction>,
        face: Face,
    },
    /// A thin line from the centre to these sides.
    Line([Option<Direction>; 2]),
}

words!(
    pub enum Face {
        Calm = "face-calm",
        Hungry = "face-hungry",
        Dead = "face-dead",
    }
);

/// A shape in a colour.
pub type Block = (Shape, Ink);

pub(super) fn food_block(kind: FoodKind, mode: Mode) -> Block {
    match kind {
        FoodKind::Power(power) => (Shape::Picture(power.word()), power_ink(power)),
        FoodKind::Remains => (Shape::Picture("remains"), Ink::Fourth),
        FoodKind::Plain | FoodKind::Roaming(_) if mode == Mode::Classic => {
            (Shape::Picture("star"), Ink::Accent)
        }
        FoodKind::Plain | FoodKind::Roaming(_) => (Shape::Picture("food"), Ink::Food),
        FoodKind::Pair(number) => (Shape::Numbered(number), Ink::Food),
        FoodKind::Bonus { .. } => (Shape::Picture("bonus"), Ink::Accent),
        FoodKind::Poison => (Shape::Picture("poison"), Ink::Poison),
    }
}

pub(super) fn power_ink(power: Power) -> Ink {
    match power {
        Power::Shield => Ink::Third,
        Power::Slow => Ink::Accent,
        Power::Magnet => Ink::Second,
    }
}

/// How it looks after `step`: a lit mine counts down, and a stone cracks before it goes.
pub(super) fn obstacle_block(kind: ObstacleKind, step: u64) -> Block {
    match kind {
        ObstacleKind::Crate => (Shape::Picture("crate"), Ink::Accent),
        ObstacleKind::Stone(Some(until)) if until <= step + CRACKED_STEPS => {
            (Shape::Picture("rubble"), Ink::Dim)
        }
        ObstacleKind::Stone(_) => (Shape::Picture("stone"), Ink::Dim),
        ObstacleKind::Mine(None) => (Shape::Picture("mine"), Ink::Dim),
        ObstacleKind::Mine(Some(until)) => {
            (Shape::Numbered(until.saturating_sub(step) as u8), Ink::Danger)
        }
    }
}

pub(super) const MARK: Block = (Shape::Picture("mark"), Ink::Accent);

pub(super) fn exit_block(is_open: bool) -> Block {
    if is_open {
        (Shape::Picture("exit"), Ink::Good)
    } else {
        (Shape::Picture("exit-shut"), Ink::Dim)
    }
}

pub(super) fn ground_block(ground: Ground) -> Option<Block> {
    match ground {
        Ground::Open | Ground::DeadEnd | Ground::BehindStones => None,
        Ground::Wall => Some((Shape::Wall, Ink::Wall)),
        Ground::Sealed => Some((Shape::Wall, Ink::Faint)),
        Ground::Portal { digit, .. } => Some((
            Shape::Portal(digit),
            [Ink::Third, Ink::Fourth, Ink::Second][usize::from(digit % 3)],
        )),
    }
}

/// The block of the wall round the field, which is hollow where snakes pass through.
pub(super) fn border_block(wraps: bool) -> Block {
    (if wraps { Shape::Ghost } else { Shape::Wall }, Ink::Wall)
}

/// The pixels of a block, in row order.
pub(super) fn paint((shape, ink): Block, size: i32, palette: &Palette) -> Vec<[u8; 4]> {
    let pattern = Art::named(&match (1..4).find(|&id| Ink::of_snake(id) == ink) {
        Some(id) => format!("rival-{id}"),
        None => format!("skin-{}", palette.skin),
    });
    let depth = if palette.is_flat { 0.0 } else { 1.0 };
    let color = |mark| match mark {
        b'#' => palette.color(ink),
        b'+' => palette.mix(ink, Ink::Bright, 0.3 * depth),
        b'-' => palette.mix(ink, Ink::Ground, 0.34 * depth),
        b'h' if palette.is_flat && ink == Ink::Body => palette.color(Ink::Bright),
        b'h' => palette.mix(ink, Ink::Bright, 0.25),
        b'o' => palette.color(Ink::Pattern),
        b'w' if !palette.is_flat => palette.color(Ink::Bright),
        b'w' | b'k' => palette.color(Ink::Ground),
        b'g' => palette.color(Ink::Good),
        _ => Color::NONE,
    };
    let colors: [[u8; 4]; 128] =
        std::array::from_fn(|mark| color(mark as u8).to_srgba().to_u8_array());
    let art = match shape {
        Shape::Picture(name) => Art::named(name),
        Shape::Head { face, .. } => Art::named(face.word()),
        _ => pattern,
    };
    let pixels = (0..size * size).map(|index| IVec2::new(index % size, index / size));
    pixels.map(|pixel| colors[usize::from(shape.mark(pixel, size, art))]).collect()
}

pub(super) fn image(size: IVec2, pixels: Vec<[u8; 4]>) -> Image {
    let size = Extent3d { width: size.x as u32, height: size.y as u32, depth_or_array_layers: 1 };
    let mut image = Image::new(
        size,
        TextureDimension::D2,
        pixels.into_flattened(),
        TextureFormat::Rgba8UnormSrgb,
        default(),
    );
    image.sampler = ImageSampler::nearest();
    image
}

impl Shape {
    /// The shape as the screen shows it, on a board that may be turned.
    pub(super) fn on_screen(self, layout: &Layout) -> Self {
        let turn = |side| layout.on_screen(side);
        match self {
            Self::Body(sides) => Self::Body(sides.map(|side| side.map(turn))),
            Self::Line(sides) => Self::Line(sides.map(|side| side.map(turn))),
            Self::Head { facing, neck, face } => {
                Self::Head { facing: turn(facing), neck: neck.map(turn), face }
            }
            other => other,
        }
    }

    /// What colours a pixel, as a mark of `assets/blocks.txt`.
    fn mark(self, pixel: IVec2, size: i32, art: Art) -> u8 {
        let gap = if size < 4 { 0 } else { (size / 14).max(1) };
        let block = size - gap;
        // In half pixels from the block's centre, so that its edges are at `block` either way.
        let at = 2 * (pixel - gap / 2) + 1 - block;
        let reach = at.abs().max_element();
        let is_rim = reach < block && reach >= block - 2 * (block / 10).max(1);
        let mark_if = |is_marked: bool| if is_marked { b'#' } else { b'.' };
        match self {
            Self::Solid => b'#',
            Self::Ghost => mark_if(is_rim),
            Self::Picture(_) if size >= SMALLEST_PICTURE => art.stretched(pixel, size),
            Self::Numbered(digit) if in_digit(digit, at, block) => b'w',
            Self::Portal(digit) => mark_if(is_rim || in_digit(digit, at, block)),
            Self::Wall | Self::Numbered(_) | Self::Picture(_) if reach >= block => b'.',
            Self::Wall | Self::Numbered(_) | Self::Picture(_) => {
                match is_rim && size >= SMALLEST_PICTURE {
                    true if at.y.abs() < at.x.abs() => b'#',
                    true if at.y < 0 => b'+',
                    true => b'-',
                    false => b'#',
                }
            }
            Self::Body(sides) => {
                let facing =
                    sides[0].or(sides[1].map(Direction::opposite)).unwrap_or(Direction::Right);
                overlay(tube(pixel, size, sides), art, pixel, size, facing)
            }
            Self::Head { facing, neck, .. } => {
                let (along, across) = along_and_across(2 * pixel + 1 - size, facing);
                let mark = match tube(pixel, size, [Some(facing), neck]) {
                    _ if size >= SMALLEST_PICTURE && along.min(across) > size * 5 / 8 => b'.',
                    b'.' => b'.',
                    _ => b'h',
                };
                overlay(mark, art, pixel, size, facing)
            }
            Self::Line(sides) => {
                let thickness = (size / 8).max(1);
                let mut arms = sides.into_iter().flatten().map(|side| along_and_across(at, side));
                mark_if(
                    reach <= thickness
                        || arms.any(|(along, across)| along > 0 && across <= thickness),
                )
            }
        }
    }
}

fn along_and_across(at: IVec2, side: Direction) -> (i32, i32) {
    let forward = IVec2::from(side.offset());
    (at.dot(forward), at.perp_dot(forward).abs())
}

/// A block that stands back from each side of its cell, except for a seam where it is joined.
fn tube(pixel: IVec2, size: i32, joined: [Option<Direction>; 2]) -> u8 {
    let (inset, bevel) = (if size < 5 { 0 } else { (size / 9).max(1) }, size / 10);
    let from =
        |side: Direction| [pixel.y, size - 1 - pixel.x, size - 1 - pixel.y, pixel.x][side as usize];
    let is_within = |side, depth| !joined.contains(&Some(side)) && from(side) < depth;
    if Direction::ALL.iter().any(|&side| is_within(side, inset)) {
        b'.'
    } else if is_within(Direction::Down, inset + bevel)
        || joined[1].is_some_and(|side| from(side) < (size / 14).max(inset.min(1)))
    {
        b'-'
    } else if is_within(Direction::Up, inset + bevel) {
        b'+'
    } else {
        b'#'
    }
}

/// `art`, which faces right, turned to face `facing` and laid over `under`.
fn overlay(under: u8, art: Art, pixel: IVec2, size: i32, facing: Direction) -> u8 {
    let (IVec2 { x, y }, last) = (pixel, size - 1);
    let turned = [(last - y, x), (x, y), (y, last - x), (last - x, y)][facing as usize];
    match art.stretched(turned.into(), size) {
        mark if mark != b'.' && under != b'.' && size >= SMALLEST_PICTURE => mark,
        _ => under,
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
