//! Judging where each snake has aimed. Its cost grows only in step with the number of snakes.

use bevy::prelude::*;

use super::{
    Aim, Announcement, Cell, Crash, Game, Grid, Movement, Obstacle, ObstacleKind, Occupant, Snake,
    SnakeSegment, Status,
};

/// A snake ran into something.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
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

impl Announcement for Collided {
    const IS_FINAL: bool = true;
}

impl Crash {
    fn into_a_thing(cause: Status) -> Self {
        Self { cause, other: None }
    }

    fn into_a_snake(own: usize, other: usize) -> Self {
        if own == other {
            Self::into_a_thing(Status::HitSelf)
        } else {
            Self { cause: Status::HitSnake, other: Some(other) }
        }
    }
}

/// Stops each snake that may not enter the cell that it has aimed at.
pub(super) fn block(
    game: Res<Game>,
    obstacles: Query<&Obstacle>,
    segments: Query<&SnakeSegment>,
    mut grid: ResMut<Grid>,
    mut snakes: Query<(&Snake, &mut Aim)>,
) -> Result {
    // Every crash is found before any snake is stopped, so their order decides nothing.
    let mut crashes = Vec::new();
    for (id, &entity) in game.snakes.iter().enumerate() {
        let aim = *snakes.get(entity)?.1;
        if !aim.moves() {
            continue;
        }
        if grid.terrain().is_wall(aim.cell) {
            crashes.push((id, Crash::into_a_thing(Status::HitWall)));
            continue;
        }
        match grid.get(aim.cell) {
            Some(Occupant::Obstacle(obstacle)) => {
                let is_a_mine = matches!(obstacles.get(obstacle)?.kind, ObstacleKind::Mine(_));
                let cause = if is_a_mine { Status::Blasted } else { Status::HitObstacle };
                crashes.push((id, Crash::into_a_thing(cause)));
                continue;
            }
            Some(Occupant::Segment(segment)) => {
                let owner = segments.get(segment)?.snake;
                let (_, mut owners_aim) = snakes.get_mut(game.snakes[owner])?;
                if owners_aim.tail != aim.cell || !owners_aim.moves_tail() {
                    crashes.push((id, Crash::into_a_snake(id, owner)));
                    continue;
                }
                owners_aim.follower = Some(id);
            }
            Some(Occupant::Food(_)) | None => {}
        }
        // The two foods of a pair count as one cell, so a head claims both.
        for cell in [aim.cell, aim.landing] {
            if let Some(other) = grid.claim(cell, id, game.step) {
                crashes.push((id, Crash::into_a_snake(id, other)));
                crashes.push((other, Crash::into_a_snake(other, id)));
            }
        }
    }

    // A snake that is stopped keeps its tail where it is, which stops the one that follows it.
    let mut next = 0;
    while let Some(&(id, crash)) = crashes.get(next) {
        next += 1;
        let (snake, mut aim) = snakes.get_mut(game.snakes[id])?;
        if aim.moves() {
            aim.movement = if snake.waits { Movement::Rests } else { Movement::Blocked(crash) };
            if let Some(follower) = aim.follower {
                crashes.push((follower, Crash::into_a_snake(follower, id)));
            }
        }
    }
    Ok(())
}

pub(super) fn crash(
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &Aim)>,
    mut collided: MessageWriter<Collided>,
) -> Result {
    for &entity in &game.snakes {
        let (mut snake, aim) = snakes.get_mut(entity)?;
        if let Movement::Blocked(Crash { cause, other }) = aim.movement
            && snake.is_playing()
        {
            snake.status = cause;
            collided.write(Collided { snake: snake.id, cell: aim.cell, cause, other });
        }
    }
    Ok(())
}

/// While others play on, a dead snake is shown until the next step, and then is gone.
pub(super) fn clear_wrecks(
    segments: Query<&SnakeSegment>,
    mut snakes: Query<&mut Snake>,
    mut grid: ResMut<Grid>,
    mut commands: Commands,
) {
    for mut snake in &mut snakes {
        if snake.is_a_wreck() {
            snake.remove_the_body(&segments, &mut grid, &mut commands);
        }
    }
}
