//! The Pit's rocks, which show how fast the view moves and give a hunter something to trap against.

use bevy::prelude::*;

use crate::rules::{Cell, Game, Grid, Placer, Snake};

const CELLS_FOR_A_ROCK: usize = 500;
/// Widths and heights.
const SIZES: [(i32, i32); 4] = [(2, 2), (4, 1), (1, 4), (3, 2)];
/// The open floor all round a rock, so that it shuts nothing off.
const LANE: i32 = 3;
/// No rock is nearer than this to a head.
const HEAD_ROOM: u32 = 9;

pub(super) fn scatter(game: Res<Game>, snakes: Query<&Snake>, mut placer: Placer) {
    for _ in 0..game.options.board.area() / CELLS_FOR_A_ROCK {
        let (width, height) = placer.one_of(&SIZES);
        let cells = |corner: Cell, margin: i32| {
            let row = move |y| {
                (-margin..width + margin).map(move |x| Cell::new(corner.x + x, corner.y + y))
            };
            (-margin..height + margin).flat_map(row)
        };
        let has_room = |grid: &Grid, corner: Cell| {
            snakes.iter().all(|snake| snake.head().distance(corner) >= HEAD_ROOM)
                && cells(corner, LANE).all(|cell| grid.is_clear(cell))
        };
        let Some(corner) = placer.cell_where(has_room) else { return };
        for cell in cells(corner, 0) {
            placer.grid.raise_a_wall(cell);
        }
    }
}
