//! A console's character cells: ■ with a gap around it, on the screen of the theme.

use bevy::prelude::*;

use super::stamp::Stamp;
use super::{GRAIN, SMALLEST_PICTURE, colors_of, things};
use crate::data::settings::Theme;
use crate::rules::{Cell, Direction};
use crate::ui::view::art::Art;
use crate::ui::view::blocks::{Block, Face, Shape};
use crate::ui::view::coat::Coat;
use crate::ui::view::theme::{Ink, Palette};

/// The pixels between a ■ and each edge of its cell. A small cell has a gap on two sides only.
fn margin(size: i32) -> i32 {
    if size < 8 { 0 } else { (size + 2) / 8 }
}

fn side_of_a_block(size: i32) -> i32 {
    if (4..8).contains(&size) { size - 1 } else { size - 2 * margin(size) }
}

pub fn paint(block @ (shape, ink): Block, size: i32, palette: &Palette) -> Stamp {
    let side = side_of_a_block(size);
    let mut stamp = Stamp::empty(IVec2::splat(size));
    let corner = IVec2::splat(margin(size));
    match shape {
        Shape::Floor { .. } => return floor(size, palette),
        Shape::Wall { .. } => stamp.draw(&square(side, palette.srgba(ink), palette), corner),
        Shape::Gate => stamp.draw(&things::paint((Shape::Ghost, ink), side, palette), corner),
        Shape::Picture("food") => stamp.draw(&food(side, palette), corner),
        Shape::Body { sides, .. } => {
            stamp = links(sides, size, ink, palette);
            stamp.draw(&segment(block, side, palette), corner);
        }
        Shape::Head { neck, .. } => {
            stamp = links([neck, None], size, ink, palette);
            stamp.draw(&segment(block, side, palette), corner);
        }
        Shape::Line(_) | Shape::Picture("star") => stamp = things::paint(block, size, palette),
        _ => stamp.draw(&things::paint(block, side, palette), corner),
    }
    match palette.theme {
        Theme::Phosphor | Theme::Amber => glowing(stamp, palette.srgba(ink)),
        // The crystal lies above its reflector, and casts a shadow on it.
        Theme::Lcd => {
            stamp.edged(Srgba::BLACK.with_alpha(0.25), &[IVec2::splat((size / 16).max(1))])
        }
        _ => stamp,
    }
}

/// A handheld's cells show faintly when they are off.
fn floor(size: i32, palette: &Palette) -> Stamp {
    let ground = palette.srgba(Ink::Ground);
    let mut stamp = Stamp::square(1, |_| ground).resized(size);
    if palette.theme == Theme::Lcd {
        let unlit = ground.mix(&palette.srgba(Ink::Wall), 0.09);
        stamp.draw(&square(side_of_a_block(size), unlit, palette), IVec2::splat(margin(size)));
    }
    stamp
}

/// A plain ■, or on a handheld, a frame round a smaller one.
fn square(side: i32, color: Srgba, palette: &Palette) -> Stamp {
    let line = (side / 8).max(1);
    let is_framed = palette.theme == Theme::Lcd && side >= 7;
    Stamp::square(side, |pixel| {
        let depth = pixel.min(side - 1 - pixel).min_element();
        if is_framed && depth / line == 1 { palette.srgba(Ink::Ground) } else { color }
    })
}

/// Arcade's food is a ■ like any other. It has a glint where there is colour, and on a screen of one
/// colour it is a ◆, so that it is not taken for a head.
fn food(side: i32, palette: &Palette) -> Stamp {
    let has_a_glint = !palette.is_bare() && side >= SMALLEST_PICTURE;
    if has_a_glint && !palette.has_colour() {
        return Stamp::square(side, |pixel| {
            let is_inside = (2 * pixel + 1 - side).abs().element_sum() <= side + 1;
            if is_inside { palette.srgba(Ink::Food) } else { Srgba::NONE }
        });
    }
    let glint = palette.srgba(Ink::Bright);
    Stamp::square(side, |pixel| {
        let sixths = pixel * 6 / side;
        let is_in_the_glint = sixths.min_element() >= 1 && sixths.max_element() <= 2;
        if has_a_glint && is_in_the_glint { glint } else { palette.srgba(Ink::Food) }
    })
}

/// Thin lines across the gaps, so that a coil can be read. The original had none.
fn links(sides: [Option<Direction>; 2], size: i32, ink: Ink, palette: &Palette) -> Stamp {
    if palette.is_bare() || margin(size) == 0 {
        return Stamp::empty(IVec2::splat(size));
    }
    let color = palette.srgba(ink).mix(&palette.srgba(Ink::Ground), 0.45);
    Stamp::square(size, |pixel| {
        let is_linked = things::is_on_a_line(sides, 2 * pixel + 1 - size, size / 5);
        if is_linked { color } else { Srgba::NONE }
    })
}

fn segment((shape, ink): Block, side: i32, palette: &Palette) -> Stamp {
    let [main, second] = colors_of(ink, palette);
    let ground = palette.srgba(Ink::Ground);
    // A dark coat has no floor to stand out on here.
    let main = if main.luminance() < 0.12 && ground.luminance() < 0.12 {
        main.lighter(0.12)
    } else {
        main
    };
    let (color, overlay) = match (shape, ink) {
        (Shape::Head { facing, face, .. }, _) if !palette.is_bare() => {
            let art = Art::named(if face == Face::Dead { "console-dead" } else { "console-face" });
            let bright = palette.srgba(Ink::Bright);
            let color = if palette.has_colour() { main.mix(&bright, 0.5) } else { bright };
            (color, Some((art, facing, ground)))
        }
        (Shape::Body { sides, .. }, Ink::Coat(coat)) if has_a_pattern(coat, palette) => {
            (main, Some((coat.pattern(), super::snake::heading(sides), second)))
        }
        _ => return square(side, main, palette),
    };
    Stamp::square(side, |pixel| match overlay {
        Some((art, facing, mark))
            if side >= SMALLEST_PICTURE && art.facing(facing, pixel, side) != b'.' =>
        {
            mark
        }
        _ => color,
    })
}

/// The originals had no skins, but several snakes must still be told apart.
fn has_a_pattern(coat: Coat, palette: &Palette) -> bool {
    let is_a_skin = matches!(coat, Coat::Skin(_));
    coat != Coat::of_seat(0) && !(is_a_skin && palette.is_bare())
}

/// Light that spills from a tube into the gap, and fades with the distance. The ■ itself stays sharp.
fn glowing(stamp: Stamp, color: Srgba) -> Stamp {
    // The search for the nearest lit pixel grows fast with the size, and a glow has no fine detail.
    let size = stamp.size.x;
    let small = stamp.clone().resized(size.min(2 * GRAIN));
    let reach = margin(small.size.x);
    let mut offsets: Vec<_> =
        Cell::default().around(reach).map(|cell| IVec2::new(cell.x, cell.y)).collect();
    offsets.sort_by_key(|offset| offset.length_squared());
    let glow = Stamp::square(small.size.x, |pixel| {
        let nearest = offsets.iter().find(|&&offset| small.at(pixel + offset)[3] == u8::MAX);
        let distance = nearest.map_or(f32::INFINITY, |offset| offset.as_vec2().length());
        // Bevy blends in linear light, where a little is already bright, so it falls steeply.
        let nearness = (1.0 - distance / (reach + 2) as f32).max(0.0);
        color.with_alpha(0.42 * nearness.powi(3))
    });
    let mut glow = glow.resized(size);
    glow.draw(&stamp, IVec2::ZERO);
    glow
}
