//! Small pictures drawn as text, in `assets/`. Each is a `[name]` and then its rows.

use std::collections::HashMap;
use std::sync::LazyLock;

use bevy::prelude::*;

use crate::rules::Direction;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Art(&'static [&'static [u8]]);

static ALL: LazyLock<HashMap<&str, Vec<&[u8]>>> = LazyLock::new(|| {
    let files = [
        include_str!("../../../assets/blocks.txt"),
        include_str!("../../../assets/icons.txt"),
        include_str!("../../../assets/places.txt"),
        include_str!("../../../assets/snakes.txt"),
    ];
    let named = files
        .into_iter()
        .flat_map(|file| file.split("\n[").skip(1))
        .filter_map(|picture| picture.split_once(']'));
    let all = named.chain([("logo", include_str!("../../../assets/logo.txt"))]);
    let mut pictures = HashMap::new();
    for (name, rows) in all {
        let other = pictures.insert(name, rows.split_whitespace().map(str::as_bytes).collect());
        debug_assert!(other.is_none(), "two pictures are called {name}");
    }
    pictures
});

impl Art {
    pub fn named(name: &str) -> Self {
        debug_assert!(ALL.contains_key(name), "no picture is called {name}");
        Self(ALL.get(name).map_or(&[b"."], Vec::as_slice))
    }

    pub(super) fn size(self) -> IVec2 {
        IVec2::new(self.0[0].len() as i32, self.0.len() as i32)
    }

    pub(super) fn at(self, place: IVec2) -> u8 {
        self.0[place.y as usize][place.x as usize]
    }

    /// The mark at `pixel`, when the picture is repeated in both directions.
    pub(super) fn tiled(self, pixel: IVec2) -> u8 {
        self.at(pixel.rem_euclid(self.size()))
    }

    /// As [`Self::stretched`], when a picture that faces right is turned to face `way`.
    pub(super) fn facing(self, way: Direction, IVec2 { x, y }: IVec2, side: i32) -> u8 {
        let last = side - 1;
        let turned = match way {
            Direction::Up => (last - y, x),
            Direction::Right => (x, y),
            Direction::Down => (y, last - x),
            Direction::Left => (last - x, y),
        };
        self.stretched(turned.into(), side)
    }

    /// The mark at `pixel`, when the picture is stretched over a square with this `side`.
    pub(super) fn stretched(self, pixel: IVec2, side: i32) -> u8 {
        self.at((2 * pixel + 1) * self.size() / (2 * side))
    }
}
