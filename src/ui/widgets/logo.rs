//! The block logo.

use bevy::prelude::*;

use crate::ui::view::{Ink, Palette};

const PICTURE: &str = include_str!("../../../assets/logo.txt");

/// The logo's columns and rows, and the side of a block that suits a page of this size.
fn measure(page: IVec2) -> (i32, i32, i32) {
    let columns = PICTURE.lines().map(str::len).max().unwrap_or(1) as i32;
    let rows = PICTURE.lines().count() as i32;
    (columns, rows, ((page.x - 16) / columns).min(page.y / 7 / rows).max(2))
}

pub(super) fn height(page: IVec2) -> i32 {
    let (_, rows, side) = measure(page);
    (rows + 1) * side
}

pub(super) fn logo(page: IVec2, palette: Palette) -> impl Bundle {
    let (columns, rows, side) = measure(page);

    let blocks = (0..).zip(PICTURE.lines()).flat_map(move |(y, line)| {
        (0..).zip(line.chars()).filter_map(move |(x, mark)| {
            let ink = match mark {
                '#' => Ink::Bright,
                'o' => Ink::Accent,
                _ => return None,
            };
            let node = Node {
                position_type: PositionType::Absolute,
                left: px(x * side),
                top: px(y * side),
                width: px(side - 1),
                height: px(side - 1),
                ..default()
            };
            Some((node, BackgroundColor(palette.color(ink))))
        })
    });
    let node = Node {
        width: px(columns * side),
        height: px(rows * side),
        margin: UiRect::bottom(px(side)),
        flex_shrink: 0.0,
        ..default()
    };
    (node, Children::spawn(SpawnIter(blocks)))
}
