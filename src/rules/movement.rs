//! Moving snakes. A step costs the same at any length: the tail's entity becomes the new head.

use bevy::prelude::*;

use super::snake::{Aim, End};
use super::{Game, Grid, Occupant, Snake, SnakeSegment};

pub(super) fn aim(grid: Res<Grid>, mut snakes: Query<(&Snake, &mut Aim)>) {
    for (snake, mut aim) in &mut snakes {
        let cell = grid.terrain().next(snake.head.cell, snake.heading);
        let food = match grid.get(cell) {
            Some(Occupant::Food(food)) => Some(food),
            _ => None,
        };
        *aim = Aim { cell, food, blocked: false };
    }
}

pub(super) fn advance(
    game: Res<Game>,
    mut grid: ResMut<Grid>,
    mut snakes: Query<(&mut Snake, &Aim)>,
    mut segments: Query<&mut SnakeSegment>,
    mut commands: Commands,
) -> Result {
    // All tails leave before any head arrives, so a head may follow a tail at once.
    for (snake, aim) in &snakes {
        if aim.moves_tail() {
            grid.set(snake.tail.cell, None);
        }
    }

    for &entity in &game.snakes {
        let (mut snake, aim) = snakes.get_mut(entity)?;
        if aim.blocked {
            continue;
        }
        let head = SnakeSegment {
            snake: snake.id,
            cell: aim.cell,
            to_head: None,
            to_tail: Some(snake.heading.opposite()),
            ahead: None,
        };
        let entity = if aim.moves_tail() {
            let recycled = snake.tail.entity;
            let old_tail = std::mem::replace(&mut *segments.get_mut(recycled)?, head);
            let entity = old_tail.ahead.ok_or("a snake has two segments or more")?;
            let mut tail = segments.get_mut(entity)?;
            tail.to_tail = None;
            grid.touch(tail.cell);
            let cell = tail.cell;
            snake.tail = End { entity, cell };
            recycled
        } else {
            snake.length += 1;
            commands.spawn(head).id()
        };

        let mut neck = segments.get_mut(snake.head.entity)?;
        neck.to_head = Some(snake.heading);
        neck.ahead = Some(entity);
        grid.touch(neck.cell);

        let cell = aim.cell;
        snake.head = End { entity, cell };
        grid.set(cell, Some(Occupant::Segment(entity)));
    }
    Ok(())
}
