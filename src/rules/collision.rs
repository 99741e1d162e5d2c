//! Judging where each snake has aimed, before anything moves.

use bevy::prelude::*;

use super::snake::Aim;
use super::{Cell, Game, Grid, Occupant, Snake, Status};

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
}

pub(super) fn collide(
    mut game: ResMut<Game>,
    grid: Res<Grid>,
    mut snakes: Query<(&Snake, &mut Aim)>,
    mut collided: MessageWriter<Collided>,
) -> Result {
    for id in 0..game.snakes.len() {
        let (_, &Aim { cell, .. }) = snakes.get(game.snakes[id])?;
        let tail_leaves =
            |(snake, aim): (&Snake, &Aim)| snake.tail.cell == cell && aim.moves_tail();

        let cause = if grid.terrain().is_wall(cell) {
            Status::HitWall
        } else if matches!(grid.get(cell), Some(Occupant::Segment(_)))
            && !snakes.iter().any(tail_leaves)
        {
            Status::HitSelf
        } else {
            continue;
        };
        snakes.get_mut(game.snakes[id])?.1.blocked = true;
        game.status = cause;
        collided.write(Collided { snake: id, cell, cause });
    }
    Ok(())
}
