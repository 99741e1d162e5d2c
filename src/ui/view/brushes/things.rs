//! Food, obstacles, portals and signs, which are the same in every place.

use bevy::prelude::*;

use super::stamp::Stamp;
use super::{GRAIN, OUTLINE, SMALLEST_PICTURE};
use crate::rules::{Direction, Place};
use crate::ui::view::art::Art;
use crate::ui::view::blocks::{Block, Shape};
use crate::ui::view::theme::{Ink, Palette};

/// The block, a little smaller, inside a dark line.
pub fn outlined(block: Block, size: i32, palette: &Palette) -> Stamp {
    if size < SMALLEST_PICTURE + 2 {
        return paint(block, size, palette);
    }
    let width = (size / GRAIN).max(1);
    let margin = if matches!(block.0, Shape::Line(_)) { 0 } else { width };
    let mut stamp = Stamp::empty(IVec2::splat(size));
    stamp.draw(&paint(block, size - 2 * margin, palette), IVec2::splat(margin));
    for _ in 0..width {
        stamp = stamp.edged(OUTLINE, &[IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y]);
    }
    stamp
}

pub fn paint((shape, ink): Block, size: i32, palette: &Palette) -> Stamp {
    let own = palette.srgba(ink);
    let depth = if palette.has_colour() { 1.0 } else { 0.0 };
    let lighter = own.mix(&palette.srgba(Ink::Bright), 0.35 * depth);
    let darker =
        own.mix(&palette.srgba(Ink::Ground), if palette.has_colour() { 0.34 } else { 0.5 });
    let darker = if shape == Shape::Tile && !palette.has_colour() { own } else { darker };
    let white = palette.srgba(if palette.has_colour() { Ink::Bright } else { Ink::Ground });
    let art = match shape {
        Shape::Picture(name) if size >= SMALLEST_PICTURE => Some(Art::named(name)),
        // Outside the console, one of a pair of foods is a food with its number on it.
        Shape::Numbered(_)
            if ink == Ink::Food && palette.place != Place::Console && size >= GRAIN =>
        {
            Some(Art::named("food-twin"))
        }
        _ => None,
    };
    Stamp::square(size, |pixel| {
        let plain = mark(shape, pixel, size);
        let is_in_the_number = plain == b'w';
        match art.filter(|_| !is_in_the_number).map_or(plain, |art| art.stretched(pixel, size)) {
            b'#' => own,
            b'+' => lighter,
            b'-' => darker,
            b'w' => white,
            b'k' => palette.srgba(Ink::Ground),
            b'g' => palette.srgba(Ink::Good),
            _ => Srgba::NONE,
        }
    })
}

/// What colours a pixel of a shape that has no picture, as a mark of `assets/blocks.txt`.
fn mark(shape: Shape, pixel: IVec2, size: i32) -> u8 {
    let gap = if shape == Shape::Tile && size >= 4 { (size / 14).max(1) } else { 0 };
    let side = size - gap;
    // In half pixels from the block's centre, so that its edges are at `side` either way.
    let at = 2 * (pixel - gap / 2) + 1 - side;
    let reach = at.abs().max_element();
    let is_rim = reach >= side - 2 * (side / 10).max(1);
    let mark_if = |is_marked: bool| if is_marked { b'#' } else { b'.' };
    match shape {
        _ if reach >= side => b'.',
        Shape::Ghost => mark_if(is_rim),
        Shape::Line(sides) => mark_if(is_on_a_line(sides, at, (size / 8).max(1))),
        Shape::Portal(digit) if is_rim || is_in_a_digit(digit, at, side) => b'#',
        Shape::Portal(_) => b'k',
        Shape::Numbered(number) if is_in_a_number(number, at, side) => b'w',
        _ if !is_rim || size < SMALLEST_PICTURE || at.y.abs() < at.x.abs() => b'#',
        _ if at.y < 0 => b'+',
        _ => b'-',
    }
}

/// Whether a point, in half pixels from a cell's centre, is on a line from there to one of `sides`.
pub fn is_on_a_line(sides: [Option<Direction>; 2], at: IVec2, thickness: i32) -> bool {
    let mut ways = sides.into_iter().flatten().map(|side| IVec2::from(side.offset()));
    at.abs().max_element() <= thickness
        || ways.any(|way| at.dot(way) > 0 && at.perp_dot(way).abs() <= thickness)
}

/// The same as [`is_in_a_digit`], for one digit or two.
fn is_in_a_number(number: u8, at: IVec2, side: i32) -> bool {
    if number < 10 {
        return is_in_a_digit(number, at, side);
    }
    let aside = IVec2::X * 4 * (side / 8).max(1);
    is_in_a_digit(number / 10, at + aside, side) || is_in_a_digit(number, at - aside, side)
}

/// Whether a point, in half pixels from the centre of a block, is in a digit of 3 × 5 dots.
fn is_in_a_digit(digit: u8, at: IVec2, side: i32) -> bool {
    /// An octal digit is a row.
    const DOTS: [u16; 10] =
        [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
    let dot = 2 * (side / 8).max(1);
    let place = (at + IVec2::new(3, 5) * dot / 2).div_euclid(IVec2::splat(dot));
    let is_inside = (0..3).contains(&place.x) && (0..5).contains(&place.y);
    side >= 7 && is_inside && DOTS[usize::from(digit % 10)] >> (14 - 3 * place.y - place.x) & 1 == 1
}
