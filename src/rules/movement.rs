//! Moving snakes. A step costs the same at any length: the tail's entity becomes the new head.

use bevy::prelude::*;

use super::schedule::Tally;
use super::snake::{Aim, End};
use super::{Food, Grid, Occupant, Snake, SnakeSegment};

pub(super) fn aim(
    grid: Res<Grid>,
    foods: Query<&Food>,
    mut snakes: Query<(&Snake, &mut Aim)>,
    mut tally: ResMut<Tally>,
) {
    *tally = Tally::of(&grid, snakes.iter().map(|(snake, _)| snake));
    for (snake, mut aim) in &mut snakes {
        let cell = grid.terrain().next(snake.head.cell, snake.heading);
        let food = match grid.get(cell) {
            Some(Occupant::Food(food)) => foods.get(food).ok().copied(),
            _ => None,
        };
        *aim = Aim {
            cell,
            landing: food.and_then(|food| food.partner(foods)).unwrap_or(cell),
            food,
            grows: snake.growing > 0 || food.is_some_and(|food| food.kind.nourishes()),
            moves: snake.is_playing(),
            statue: None,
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
    for (snake, _) in snakes.iter().filter(|(_, aim)| aim.moves_tail()) {
        grid.set(snake.tail.cell, None);
    }

    // No two of them enter the same cell, so their order decides nothing.
    for (mut snake, aim) in snakes.iter_mut().filter(|(_, aim)| aim.moves) {
        let (cell, back) = (aim.landing, snake.heading.opposite());
        let head = SnakeSegment {
            snake: snake.id,
            cell,
            to_head: None,
            to_tail: Some(back),
            ahead: None,
            is_a_statue: false,
        };
        let entity = if aim.grows {
            snake.length += 1;
            let is_fed = aim.food.is_some_and(|food| food.kind.nourishes());
            snake.growing = snake.growing.saturating_sub(usize::from(!is_fed));
            commands.spawn(head).id()
        } else {
            let recycled = snake.shed_the_tail(&mut segments, &mut grid)?;
            *segments.get_mut(recycled)? = head;
            recycled
        };

        let mut neck = segments.get_mut(snake.head.entity)?;
        neck.to_head = Some(snake.heading);
        neck.ahead = Some(entity);
        grid.touch(neck.cell);

        snake.waits = cell != aim.cell && grid.terrain().faces_a_wall(cell, snake.heading);
        (snake.head, snake.back) = (End { entity, cell }, back);
        grid.set(cell, Some(Occupant::Segment(entity)));
    }
    Ok(())
}
