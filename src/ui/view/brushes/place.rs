//! The floors and walls of the places. Their pictures are in `assets/places.txt`.

use bevy::prelude::*;

use super::GRAIN;
use super::stamp::Stamp;
use crate::rules::Place;
use crate::ui::view::art::Art;
use crate::ui::view::blocks::{Block, Shape};
use crate::ui::view::coat::rgb;
use crate::ui::view::theme::Ink;

/// How many pictures of a tuft, a shell or a crack each place has.
const DETAILS: u8 = 3;

struct Materials {
    /// The two squares, and then the marks `a`, `b` and `c` of the pictures on them.
    floor: [u32; 5],
    /// The marks `0` to `5`: the edge, three shades from dark to light, and two highlights.
    wall: [u32; 6],
    /// How many pixels are cut from a wall's outer corner.
    roundness: i32,
    /// Whether a wall lies below the floor, so that it is its far bank that shows.
    is_sunken: bool,
}

#[rustfmt::skip]
fn materials(place: Place) -> Materials {
    let (floor, wall, roundness) = match place {
        Place::Harbour => (
            [0xecd9a4, 0xe6d198, 0xd6be82, 0xf6e9c2, 0xe8bfa0],
            [0xeaf8ff, 0x1f649f, 0x2a7bbb, 0x4d9bd6, 0xbfe6ff, 0xb3965a], 3,
        ),
        Place::Warehouse => (
            [0xb08450, 0xa97d4a, 0x92693c, 0xbc915c, 0x7c5832],
            [0x24130f, 0x4a231b, 0x6e3426, 0x884430, 0xffcf6b, 0xfff3c4], 0,
        ),
        Place::Ruins => (
            [0x768c70, 0x6f8569, 0x5f745c, 0x879d7d, 0x8fc060],
            [0x33362b, 0x9c8f68, 0xdcd0a4, 0xf5edcc, 0x5cae45, 0xffa23f], 1,
        ),
        Place::Foundry => (
            [0x3f3236, 0x382c31, 0x2a2126, 0x4d3d40, 0x8a4422],
            [0x15131a, 0x525a72, 0x8e99b3, 0xc2cbe0, 0xff7a1f, 0xffd76b], 0,
        ),
        Place::Circuit => (
            [0x0d2830, 0x0b232b, 0x11333d, 0x1b606c, 0x2a8c90],
            [0x7af4ff, 0x0f3550, 0x1a6f9c, 0x45d4f0, 0xffd95c, 0xb8fff0], 1,
        ),
        _ => (
            [0xb9df78, 0xb0d86e, 0x96c458, 0xcbea90, 0xfbffdc],
            [0x143a22, 0x1f5a30, 0x2c7a3d, 0x4a9c4c, 0xffffff, 0xffc9e3], 3,
        ),
    };
    Materials { floor, wall, roundness, is_sunken: place == Place::Harbour }
}

pub fn paint((shape, ink): Block, place: Place, pose: usize) -> Stamp {
    let materials = materials(place);
    let art = |part: &str| Art::named(&format!("{place}-{part}"));
    match shape {
        Shape::Floor { is_odd, detail } => {
            let detail = (detail < DETAILS).then(|| art(&format!("detail-{}", detail + 1)));
            floor(&materials, is_odd, [detail, Some(art("floor"))])
        }
        Shape::Wall { is_open, is_alive } => {
            let life = is_alive.then(|| art(&format!("life-{}", pose + 1)));
            let mut stamp = wall(&materials, is_open, art("side"), [life, Some(art("top"))]);
            if ink == Ink::Faint {
                stamp.tint(Srgba::BLACK, 110);
            }
            stamp
        }
        // A snake is seen to go under it, and to come out on the other side.
        _ => Stamp::square(GRAIN, |pixel| {
            let is_a_dash = (pixel.x + pixel.y) % 8 < 2;
            Srgba::BLACK.with_alpha(if is_a_dash { 0.55 } else { 0.75 })
        }),
    }
}

/// The first mark that any of these pictures has for `pixel`.
fn mark_at(pixel: IVec2, layers: [Option<Art>; 2]) -> Option<u8> {
    layers.into_iter().flatten().map(|art| art.tiled(pixel)).find(|&mark| mark != b'.')
}

fn floor(materials: &Materials, is_odd: bool, layers: [Option<Art>; 2]) -> Stamp {
    Stamp::square(GRAIN, |pixel| {
        let index = mark_at(pixel, layers).map_or(u8::from(is_odd), |mark| 2 + mark - b'a');
        rgb(materials.floor[usize::from(index)])
    })
}

/// A wall has an edge only on its open sides, so it joins its neighbours on the others.
fn wall(materials: &Materials, is_open: [bool; 4], side: Art, top: [Option<Art>; 2]) -> Stamp {
    Stamp::square(GRAIN, |pixel| {
        let last = GRAIN - 1;
        let to_the_edges = [pixel.y, last - pixel.x, last - pixel.y, pixel.x];
        let [above, right, below, left] =
            [0, 1, 2, 3].map(|way| if is_open[way] { to_the_edges[way] } else { GRAIN });
        let across = left.min(right);
        let down = above.min(below);
        let into_the_corner = across + down - materials.roundness;
        let to_the_side = if materials.is_sunken { above } else { below };
        let mark = if into_the_corner < 0 {
            return Srgba::NONE;
        } else if materials.is_sunken && to_the_side < side.size().y {
            side.tiled(pixel)
        } else if across == 0 || down == 0 || into_the_corner == 0 {
            b'0'
        } else if to_the_side <= side.size().y {
            side.tiled(pixel.with_y(side.size().y - to_the_side))
        } else if above == 1 {
            b'3'
        } else {
            mark_at(pixel, top).unwrap_or(b'2')
        };
        rgb(materials.wall[usize::from(mark - b'0')])
    })
}
