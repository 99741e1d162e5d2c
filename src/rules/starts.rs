//! Where the snakes start.

use super::{Cell, Direction, Options};

pub(super) fn heads(options: &Options) -> Vec<(Cell, Direction)> {
    let rules = options.mode.rules();
    let board = options.board;
    let mut heads = match &options.maze {
        Some(maze) => maze.starts.clone(),
        None if options.snakes == 1 => vec![((rules.head)(board), rules.heading)],
        None if options.is_a_pit() => return spread_out(options),
        // Each is a mirror image of the others.
        None => {
            let left = board.width() / 4;
            let top = board.height() / 4;
            let right = board.width() - 1 - left;
            let bottom = board.height() - 1 - top;
            vec![
                (Cell::new(left, top), Direction::Right),
                (Cell::new(right, bottom), Direction::Left),
                (Cell::new(right, top), Direction::Left),
                (Cell::new(left, bottom), Direction::Right),
            ]
        }
    };
    // A symmetric maze lists its opposite corners first and last.
    if options.maze.is_some() && options.snakes > 1 {
        heads[1..].rotate_right(1);
    }
    heads.truncate(options.snakes.into());
    // Three corners of a rectangle are not alike, so the seed deals them out.
    if heads.len() == 3 {
        heads.rotate_left((options.seed % 3) as usize);
    }
    heads
}

/// On an even lattice, with the first snake in its middle. Each row faces the other way from the last.
fn spread_out(options: &Options) -> Vec<(Cell, Direction)> {
    let count = i32::from(options.snakes);
    let width = options.board.width();
    let height = options.board.height();
    let columns = (count * width / height).isqrt().clamp(1, count);
    let rows = (count + columns - 1) / columns;
    let middle = rows / 2 * columns + columns / 2;
    let start = |seat: i32| {
        // The longest snakes have the next seats, and a stride keeps them apart.
        let stride = if count % 7 == 0 { 1 } else { 7 };
        let place = (middle + seat * stride) % count;
        let column = place % columns;
        let row = place / columns;
        let cell = Cell::new(
            (2 * column + 1) * width / (2 * columns),
            (2 * row + 1) * height / (2 * rows),
        );
        (cell, if row % 2 == 0 { Direction::Right } else { Direction::Left })
    };
    (0..count).map(start).collect()
}
