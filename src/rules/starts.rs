//! Where the snakes start.

use super::{Cell, Direction, Options};

pub(super) fn heads(options: &Options) -> Vec<(Cell, Direction)> {
    let rules = options.mode.rules();
    let board = options.board;
    let mut heads = match &options.maze {
        Some(maze) => maze.starts.clone(),
        None if options.snakes == 1 => vec![((rules.head)(board), rules.heading)],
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
