//! Moving snakes. A step costs the same at any length: the tail's entity becomes the new head.

use bevy::prelude::*;

use super::snake::End;
use super::{Aim, Food, Grid, Movement, Occupant, Snake, SnakeSegment};

pub(super) fn aim(grid: Res<Grid>, foods: Query<&Food>, mut snakes: Query<(&Snake, &mut Aim)>) {
    for (snake, mut aim) in &mut snakes {
        let cell = grid.terrain().next(snake.head.cell, snake.heading);
        let food = match grid.get(cell) {
            Some(Occupant::Food(food)) => foods.get(food).ok().copied(),
            _ => None,
        };
        *aim = Aim {
            cell,
            landing: food.and_then(|food| food.partner(foods)).unwrap_or(cell),
            tail: snake.tail.cell,
            food,
            grows: snake.growing > 0 || food.is_some_and(|food| food.kind.nourishes()),
            movement: if snake.is_playing() && !snake.rests {
                Movement::Moves
            } else {
                Movement::Rests
            },
            follower: None,
        };
    }
}

pub(super) fn advance(
    mut grid: ResMut<Grid>,
    mut snakes: Query<(&mut Snake, &Aim)>,
    mut segments: Query<&mut SnakeSegment>,
    mut commands: Commands,
) -> Result {
    // All tails leave before any head arrives, so a head may follow a tail at once.
    for (_, aim) in &snakes {
        if aim.moves_tail() {
            grid.set(aim.tail, None);
        }
    }

    // No two of them enter the same cell, so their order decides nothing.
    for (mut snake, aim) in &mut snakes {
        if !aim.moves() {
            continue;
        }
        let cell = aim.landing;
        let back = snake.heading.opposite();
        let head =
            SnakeSegment { snake: snake.id, cell, to_head: None, to_tail: Some(back), ahead: None };
        let entity = if aim.grows {
            snake.length += 1;
            // A food pays for its own segment. Any other comes out of what the snake still has to grow.
            if !aim.is_fed() {
                snake.growing = snake.growing.saturating_sub(1);
            }
            commands.spawn(head).id()
        } else {
            let recycled = snake.unlink_the_tail(&mut segments, &mut grid)?;
            *segments.get_mut(recycled)? = head;
            recycled
        };

        let mut neck = segments.get_mut(snake.head.entity)?;
        neck.to_head = Some(snake.heading);
        neck.ahead = Some(entity);
        grid.touch(neck.cell);

        // A head that has jumped to face a wall gave its player no time to turn, so it waits.
        let has_jumped = cell != aim.cell;
        snake.waits = has_jumped && grid.terrain().faces_a_wall(cell, snake.heading);
        snake.head = End { entity, cell };
        snake.back = back;
        grid.set(cell, Some(Occupant::Segment(entity)));
    }
    Ok(())
}
