//! Judging where each snake has aimed.

use bevy::prelude::*;

use super::placing::Placer;
use super::snake::{Aim, End};
use super::{Cell, Game, Grid, Obstacle, ObstacleKind, Occupant, Snake, SnakeSegment, Status};

/// A snake ran into something.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Collided {
    /// The snake's id.
    pub snake: usize,
    /// The cell that killed it, which may be outside the board.
    pub cell: Cell,
    /// What was there.
    pub cause: Status,
    /// The id of the other snake, if it ran into one.
    pub other: Option<usize>,
}

/// Stops each snake that may not enter the cell that it has aimed at.
pub(super) fn block(
    game: Res<Game>,
    grid: Res<Grid>,
    mut snakes: Query<(&mut Snake, &mut Aim)>,
) -> Result {
    let is_blocked = |snake: &Snake, aim: &Aim, all: &Query<(&mut Snake, &mut Aim)>| {
        let tail_leaves =
            |(other, its): (&Snake, &Aim)| other.tail.cell == aim.cell && its.moves_tail();
        let meets = |(other, its): (&Snake, &Aim)| {
            other.id != snake.id && other.is_playing() && aim.meets(its)
        };
        match grid.get(aim.cell) {
            Some(Occupant::Segment(_)) if !all.iter().any(tail_leaves) => true,
            Some(Occupant::Obstacle(_)) => true,
            _ => {
                grid.terrain().is_wall(aim.cell) || (game.snakes.len() > 1 && all.iter().any(meets))
            }
        }
    };
    // A blocked snake keeps its tail where it is, which may block another.
    while let Some(id) = snakes
        .iter()
        .find_map(|(snake, aim)| (aim.moves && is_blocked(snake, aim, &snakes)).then_some(snake.id))
    {
        snakes.get_mut(game.snakes[id])?.1.moves = false;
    }

    Ok(())
}

/// A blocked snake has crashed, unless it waits.
pub(super) fn crash(
    game: Res<Game>,
    grid: Res<Grid>,
    obstacles: Query<&Obstacle>,
    segments: Query<&SnakeSegment>,
    mut snakes: Query<(&mut Snake, &Aim)>,
    mut collided: MessageWriter<Collided>,
) -> Result {
    for &entity in &game.snakes {
        let (snake, aim) = snakes.get(entity)?;
        if !aim.moves && snake.is_playing() && !snake.waits {
            let other = match grid.get(aim.cell) {
                Some(Occupant::Segment(it)) => Some(segments.get(it)?.snake),
                _ => snakes
                    .iter()
                    .find(|(other, its)| other.id != snake.id && other.length > 0 && aim.meets(its))
                    .map(|(other, _)| other.id),
            };
            let (mut snake, aim) = snakes.get_mut(entity)?;
            snake.status = match grid.get(aim.cell) {
                _ if other == Some(snake.id) => Status::HitSelf,
                Some(Occupant::Obstacle(it)) => match obstacles.get(it)?.kind {
                    ObstacleKind::Mine(_) => Status::Blasted,
                    _ => Status::HitObstacle,
                },
                _ if grid.terrain().is_wall(aim.cell) => Status::HitWall,
                _ => Status::HitSnake,
            };
            let other = other.filter(|_| snake.status == Status::HitSnake);
            collided.write(Collided {
                snake: snake.id,
                cell: aim.cell,
                cause: snake.status,
                other,
            });
        }
    }
    Ok(())
}

/// While others play on, a dead snake is shown until the next step, and then is gone.
pub(super) fn clear_away(
    mut snakes: Query<&mut Snake>,
    segments: Query<&SnakeSegment>,
    mut placer: Placer,
) {
    for mut snake in snakes.iter_mut().filter(|snake| snake.is_a_wreck()) {
        remove_the_body(&mut snake, &segments, &mut placer);
    }
}

/// Returns the cells that it was on, head first.
pub(super) fn remove_the_body(
    snake: &mut Snake,
    segments: &Query<&SnakeSegment>,
    placer: &mut Placer,
) -> Vec<Cell> {
    let (mut cells, mut next) = (Vec::new(), Some(snake.tail.entity));
    while let Some(entity) = next
        && let Ok(segment) = segments.get(entity)
    {
        placer.grid.set(segment.cell, None);
        placer.commands.entity(entity).despawn();
        cells.push(segment.cell);
        next = segment.ahead;
    }
    (snake.length, snake.head, snake.tail) = (0, End::NOWHERE, End::NOWHERE);
    cells.reverse();
    cells
}
