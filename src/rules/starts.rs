//! Where the snakes start.

use super::{Cell, Direction, Options, SnakeState, Terrain, Tile};

pub(super) fn snakes(options: &Options, terrain: &Terrain) -> Vec<SnakeState> {
    let mazes_length = options.maze.as_ref().and_then(|maze| maze.length);
    let length = mazes_length.unwrap_or(options.mode.rules().length);
    let heads = heads(options);
    let bodies: Vec<_> =
        heads.iter().map(|&start| cells_behind(start, length, options, terrain)).collect();
    let is_wanted_once =
        |cell: &Cell| bodies.iter().flatten().filter(|&other| other == cell).count() == 1;

    let mut snakes = Vec::new();
    for (cells, &(head, heading)) in bodies.iter().zip(&heads) {
        let mut body = vec![head];
        body.extend(cells[1..].iter().copied().take_while(is_wanted_once));
        let mut snake = SnakeState::new(body, heading);
        snake.growing = length - snake.body.len();
        snake.waits = terrain.faces_a_wall(head, heading);
        snakes.push(snake);
    }
    snakes
}

/// The head's cell, and the bare floor in a line behind it, up to `length` cells in all.
fn cells_behind(
    (head, heading): (Cell, Direction),
    length: usize,
    options: &Options,
    terrain: &Terrain,
) -> Vec<Cell> {
    let is_bare =
        |cell| options.maze.as_ref().is_none_or(|maze| maze.tile(cell) == Some(Tile::Floor));
    let line =
        std::iter::successors(Some(head), |&cell| Some(terrain.next(cell, heading.opposite())));
    line.take_while(|&cell| !terrain.is_wall(cell) && is_bare(cell)).take(length).collect()
}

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
