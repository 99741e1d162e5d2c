//! Where the snakes start.

use std::iter::successors;

use super::{Cell, Direction, Options, SnakeState, Status, Terrain, Tile};

pub(super) fn snakes(options: &Options) -> Vec<SnakeState> {
    let (terrain, length) = (
        Terrain::new(options),
        options.maze.as_ref().and_then(|maze| maze.length).unwrap_or(options.mode.rules().length),
    );
    let heads = heads(options);
    let behind = |&(head, heading): &(Cell, Direction)| {
        let cells = successors(Some(head), |&cell| Some(terrain.next(cell, heading.opposite())));
        let is_floor =
            |cell| options.maze.as_ref().is_none_or(|maze| maze.tile(cell) == Some(Tile::Floor));
        cells.take_while(|&cell| !terrain.is_wall(cell) && is_floor(cell)).take(length).collect()
    };
    let wanted: Vec<Vec<Cell>> = heads.iter().map(behind).collect();
    let is_wanted_once =
        |cell: &Cell| wanted.iter().flatten().filter(|it| *it == cell).count() == 1;

    let snake = |(cells, &(head, heading)): (&Vec<Cell>, _)| {
        let mut body = vec![head];
        body.extend(cells[1..].iter().copied().take_while(is_wanted_once));
        SnakeState {
            growing: length - body.len(),
            waits: terrain.faces_a_wall(head, heading),
            body,
            heading,
            score: 0,
            bonus: 0,
            status: Status::Playing,
            queue: Default::default(),
            back: None,
            power: None,
            statue: 0,
            jumps: Vec::new(),
        }
    };
    wanted.iter().zip(&heads).map(snake).collect()
}

pub(super) fn heads(options: &Options) -> Vec<(Cell, Direction)> {
    let (rules, board) = (options.mode.rules(), options.board);
    let mut heads = match &options.maze {
        Some(maze) => maze.starts.clone(),
        None if options.snakes == 1 => vec![((rules.head)(board), rules.heading)],
        // Each is a mirror image of the others.
        None => {
            let (left, top) = (board.width() / 4, board.height() / 4);
            let (right, bottom) = (board.width() - 1 - left, board.height() - 1 - top);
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
