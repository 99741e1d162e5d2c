//! The snakes as a game begins.

use super::SnakeState;
use crate::rules::{Cell, Direction, Options, Terrain, Tile, starts};

pub(super) fn of(options: &Options, terrain: &Terrain) -> Vec<SnakeState> {
    let length = options.first_length();
    let heads = starts::heads(options);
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
