//! Small pictures drawn as text, in `assets/`. Each is a `[name]` and then its rows.

use std::collections::HashMap;
use std::sync::LazyLock;

use bevy::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Art(&'static [&'static [u8]]);

static ALL: LazyLock<HashMap<&str, Vec<&[u8]>>> = LazyLock::new(|| {
    let files =
        [include_str!("../../../assets/blocks.txt"), include_str!("../../../assets/icons.txt")];
    let named = files
        .into_iter()
        .flat_map(|file| file.split("\n[").skip(1))
        .filter_map(|it| it.split_once(']'));
    let all = named.chain([("logo", include_str!("../../../assets/logo.txt"))]);
    all.map(|(name, rows)| (name, rows.split_whitespace().map(str::as_bytes).collect())).collect()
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

    /// The mark at `pixel`, when the picture is stretched over a square with this `side`.
    pub(super) fn stretched(self, pixel: IVec2, side: i32) -> u8 {
        self.at((2 * pixel + 1) * self.size() / (2 * side))
    }
}
