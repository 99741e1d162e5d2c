//! The grid-to-sprite system: one sprite for each occupied cell, and none on the rules' entities.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, Shape};
use crate::rules::{
    Cell, Food, FoodKind, Game, Grid, Ground, Mode, Occupant, Snake, SnakeSegment, Status,
    TurnQueue,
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
    segments: Query<&SnakeSegment>,
    foods: Query<&Food>,
    mut sprites: ResMut<Sprites>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let board = grid.terrain().board();
    let mut cells = grid.take_changed();
    // A head shows a queued turn at once, before the grid knows of it.
    cells.extend(snakes.iter().map(|(snake, _)| snake.head.cell));
    if grid.take_is_new() || painter.is_changed() {
        for (sprite, _) in sprites.0.drain(..).flatten() {
            commands.entity(sprite).despawn();
        }
        sprites.0.resize(board.area(), None);
        cells = board.cells().collect();
    }

    let look = |cell: Cell| {
        let (shape, ink) = match grid.get(cell) {
            None => match grid.terrain().ground(cell) {
                Ground::Open | Ground::DeadEnd => return None,
                Ground::Wall => (Shape::Wall, Ink::Wall),
                Ground::Sealed => (Shape::Wall, Ink::Faint),
                Ground::Portal { digit, .. } => (Shape::Portal(digit), Ink::Bright),
            },
            Some(Occupant::Food(entity)) => match foods.get(entity).ok()?.kind {
                FoodKind::Plain if game.options.mode == Mode::Classic => (Shape::Star, Ink::Accent),
                FoodKind::Plain => (Shape::Food, Ink::Accent),
                FoodKind::Pair(number) => (Shape::Pair(number), Ink::Accent),
                FoodKind::Bonus { .. } => (Shape::Bonus, Ink::Accent),
                FoodKind::Poison => (Shape::Poison, Ink::Danger),
            },
            Some(Occupant::Segment(entity)) => {
                let segment = segments.get(entity).ok()?;
                let (snake, queue) = snakes.get(game.snakes[segment.snake]).ok()?;
                if cell == snake.head.cell {
                    let facing = match snake.status {
                        Status::Playing => queue.facing(snake.heading),
                        _ => snake.heading,
                    };
                    let neck = segment.to_tail;
                    (Shape::Head { facing, neck }, Ink::Bright)
                } else {
                    (
                        Shape::body([segment.to_head, segment.to_tail], snake.id),
                        Ink::of_snake(snake.id),
                    )
                }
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
                let rect = painter.layout.rect(cell);
                let sprite = (look, painter.sprite(look.shape, look.ink, rect, Depth::Board));
                let entity = match shown {
                    Some((entity, _)) => commands.entity(entity).insert(sprite).id(),
                    None => commands.spawn(sprite).id(),
                };
                *slot = Some((entity, look));
            }
        }
    }
}
