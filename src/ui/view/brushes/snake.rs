//! A snake outside the console: a tube round a line, which bends in a quarter circle.
//!
//! A point is measured in cells from the cell's centre. The shape is given by how far outside the tube a
//! point is, so the outline, the shading and the shadow all come from one function.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::stamp::Stamp;
use super::{OUTLINE, colors_of};
use crate::rules::Direction;
use crate::ui::view::art::Art;
use crate::ui::view::blocks::{Block, PARTS, Shape, TAPER};
use crate::ui::view::coat::rgb;
use crate::ui::view::theme::{Ink, Palette};

/// Half the width of the body and of the head, with their outline.
const BODY: f32 = 0.4;
const HEAD: f32 = 0.5;
/// Half the width of the tail's tip.
const TIP: f32 = 0.13;
/// Under this many pixels there is no room for an outline or a face.
const SMALLEST_OUTLINED: i32 = 7;

/// The way that a segment with these sides is going.
pub fn heading([ahead, behind]: [Option<Direction>; 2]) -> Direction {
    ahead.or(behind.map(Direction::opposite)).unwrap_or(Direction::Right)
}

fn unit(way: Direction) -> Vec2 {
    IVec2::from(way.offset()).as_vec2()
}

/// Where `point` would be, if its segment were straight and faced right.
fn straighten(point: Vec2, sides: [Option<Direction>; 2]) -> Vec2 {
    let forward = unit(heading(sides));
    match sides {
        [Some(ahead), Some(behind)] if behind != ahead.opposite() => {
            let backward = unit(behind);
            let from_the_corner = point - (forward + backward) / 2.0;
            let angle = (-from_the_corner.dot(backward)).atan2(-from_the_corner.dot(forward));
            let across = (from_the_corner.length() - 0.5) * -forward.perp_dot(backward);
            Vec2::new(angle / FRAC_PI_2 - 0.5, across)
        }
        _ => Vec2::new(point.dot(forward), forward.perp_dot(point)),
    }
}

/// How far `point` is outside a segment. Inside, it is negative.
fn outside_the_body(point: Vec2, sides: [Option<Direction>; 2], tip: Option<i8>) -> f32 {
    let [ahead, behind] = sides;
    let point = straighten(point, sides);
    let tip = tip.map(|tip| f32::from(tip) / f32::from(PARTS) - 0.5);
    let rear = tip.unwrap_or(if behind.is_some() { f32::MIN } else { 0.0 });
    let front = if ahead.is_some() { f32::MAX } else { 0.0 };
    let nearest = point.x.min(front).max(rear);
    let grown =
        tip.map_or(1.0, |tip| ((nearest - tip) * f32::from(PARTS) / f32::from(TAPER)).min(1.0));
    point.distance(Vec2::X * nearest) - TIP.lerp(BODY, grown.powf(0.75))
}

fn outside_the_head(point: Vec2, facing: Direction, neck: Option<Direction>) -> f32 {
    // It is a little squarer than a circle, and narrows towards the nose.
    let along = point.dot(unit(facing));
    let across = point.perp_dot(unit(facing)).abs() * (1.0 + 0.25 * along.max(0.0));
    let skull = (along.abs().powf(2.8) + across.powf(2.8)).powf(1.0 / 2.8) - HEAD;
    skull.min(outside_the_body(point, [None, neck], None))
}

pub fn paint((shape, ink): Block, size: i32, palette: &Palette) -> Stamp {
    let [main, second] = colors_of(ink, palette);
    let coat = if let Ink::Coat(coat) = ink { Some(coat) } else { None };
    let (facing, layers) = match shape {
        Shape::Head { facing, face, .. } => {
            (facing, [Some(Art::named(face.word())), coat.and_then(|coat| coat.mask())])
        }
        Shape::Body { sides, .. } => (heading(sides), [coat.map(|coat| coat.pattern()), None]),
        _ => (Direction::Right, [None; 2]),
    };
    let outside = |point| match shape {
        Shape::Head { neck, .. } => outside_the_head(point, facing, neck),
        Shape::Body { sides, tip } => outside_the_body(point, sides, tip),
        _ => 0.0,
    };
    // A dark snake has a light outline, which shows on the dark floors too.
    let outline = if main.luminance() < 0.1 {
        main.mix(&Srgba::WHITE, 0.7)
    } else {
        OUTLINE.mix(&main, 0.12)
    };
    let pixel_size = 1.0 / size as f32;
    Stamp::square(size, |pixel| {
        let point = (pixel.as_vec2() + 0.5) * pixel_size - 0.5;
        let distance = outside(point);
        if size < SMALLEST_OUTLINED {
            return if distance < pixel_size / 2.0 { main } else { Srgba::NONE };
        }
        let mut marks = layers.iter().rev().flatten().map(|art| match shape {
            // A pattern follows its bend.
            Shape::Body { sides, .. } => {
                let place = ((straighten(point, sides) + 0.5) * size as f32).as_ivec2();
                art.stretched(place.clamp(IVec2::ZERO, IVec2::splat(size - 1)), size)
            }
            _ => art.facing(facing, pixel, size),
        });
        let mark = marks.find(|&mark| mark != b'.');
        let is_the_outline = distance > -pixel_size;
        // A head that is sliding has no neck, and must melt into the body behind it.
        let is_a_seam =
            matches!(shape, Shape::Head { neck: None, .. }) && point.dot(unit(facing)) < -0.2;
        let skin = match mark {
            Some(b'y') => return rgb(0xffd23f),
            Some(b't') => return rgb(0xff6f9c),
            _ if distance > 0.0 && outside(point - Vec2::Y * pixel_size) < 0.0 && !is_a_seam => {
                return Srgba::BLACK.with_alpha(0.22);
            }
            _ if distance > 0.0 || (is_the_outline && is_a_seam) => return Srgba::NONE,
            _ if is_the_outline => return outline,
            Some(b'w') => return Srgba::WHITE,
            Some(b'k') => return OUTLINE,
            Some(b'r') => return rgb(0x8c1630),
            Some(_) => second,
            None => main,
        };
        if outside(point + Vec2::Y * 2.0 * pixel_size) > -pixel_size {
            skin.mix(&OUTLINE, 0.22)
        } else if outside(point - Vec2::Y * pixel_size) > -pixel_size {
            skin.mix(&Srgba::WHITE, 0.4)
        } else {
            skin
        }
    })
}
