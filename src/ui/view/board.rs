//! The grid-to-sprite system: one sprite for each occupied cell, and none on the rules' entities.

use bevy::prelude::*;

use super::blocks::{Face, food_block, ground_block, obstacle_block};
use super::painter::{Depth, Painter};
use super::{Ink, Shape};
use crate::rules::{
    Cell, Direction, Food, Game, Grid, Obstacle, Occupant, Snake, SnakeSegment, Statue, TurnQueue,
};

/// What a sprite of the board shows.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardSprite {
    pub cell: Cell,
    pub shape: Shape,
    pub ink: Ink,
}

/// For each cell, in row order.
#[derive(Resource, Default)]
pub struct Sprites(Vec<Option<(Entity, BoardSprite)>>);

/// Redraws the cells that changed, so its cost does not grow with the snake.
pub fn grid_to_sprites(
    mut grid: ResMut<Grid>,
    game: Res<Game>,
    snakes: Query<(&Snake, &TurnQueue)>,
    statues: Query<&Statue>,
    segments: Query<&SnakeSegment>,
    foods: Query<&Food>,
    obstacles: Query<&Obstacle>,
    mut sprites: ResMut<Sprites>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let board = grid.terrain().board();
    let mut cells = grid.take_changed();
    // A head shows a queued turn at once, before the grid knows of it.
    cells.extend(snakes.iter().map(|(snake, _)| snake.head.cell));
    // What counts down changes with no change to the grid.
    cells.extend(obstacles.iter().filter(|it| it.kind.until().is_some()).map(|it| it.cell));
    if grid.take_is_new() || painter.is_changed() {
        for (sprite, _) in sprites.0.drain(..).flatten() {
            commands.entity(sprite).despawn();
        }
        sprites.0.resize(board.area(), None);
        cells = board.cells().collect();
    }

    let look = |cell: Cell| {
        let (shape, ink) = match grid.get(cell) {
            None => ground_block(grid.terrain().ground(cell))?,
            Some(Occupant::Food(entity)) => {
                food_block(foods.get(entity).ok()?.kind, game.options.mode)
            }
            Some(Occupant::Obstacle(entity)) => {
                obstacle_block(obstacles.get(entity).ok()?.kind, game.step)
            }
            Some(Occupant::Segment(entity)) => {
                let segment = segments.get(entity).ok()?;
                let (snake, queue) = snakes.get(game.snakes[segment.snake]).ok()?;
                let facing =
                    if snake.is_playing() { queue.facing(snake.heading) } else { snake.heading };
                let shape = match cell == snake.head.cell {
                    true => Shape::Head {
                        facing,
                        neck: segment.to_tail,
                        face: face(snake, facing, &grid),
                    },
                    false => Shape::Body([segment.to_head, segment.to_tail]),
                };
                let statue = statues.get(game.snakes[snake.id]);
                let is_grey = statue.is_ok_and(|statue| statue.0.contains(&cell));
                (
                    shape,
                    if is_grey && cell != snake.head.cell {
                        Ink::Dim
                    } else {
                        Ink::of_snake(snake.id)
                    },
                )
            }
        };
        Some(BoardSprite { cell, shape, ink })
    };

    for cell in cells {
        let slot = &mut sprites.0[board.index(cell)];
        let shown = *slot;
        match (shown, look(cell)) {
            (None, None) => {}
            (Some((_, shown)), Some(look)) if shown == look => {}
            (Some((entity, _)), None) => {
                commands.entity(entity).despawn();
                *slot = None;
            }
            (_, Some(look)) => {
                let depth = if grid.get(cell).is_some() { Depth::Board } else { Depth::Wall };
                let sprite = (look, painter.on_cell((look.shape, look.ink), cell, depth));
                let entity = match shown {
                    Some((entity, _)) => commands.entity(entity).insert(sprite).id(),
                    None => commands.spawn(sprite).id(),
                };
                *slot = Some((entity, look));
            }
        }
    }
}

/// Its mouth opens as it comes up to food.
pub(super) fn face(snake: &Snake, facing: Direction, grid: &Grid) -> Face {
    let next = grid.terrain().next(snake.head.cell, facing);
    let is_food = |cell| matches!(grid.get(cell), Some(Occupant::Food(_)));
    match snake.status.is_a_crash() {
        true => Face::Dead,
        false if is_food(next) || is_food(next.beside(facing)) => Face::Hungry,
        false => Face::Calm,
    }
}
