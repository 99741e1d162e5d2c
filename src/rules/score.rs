//! What follows from eating: score, level, pace and the win.

use bevy::prelude::*;

use super::twists::bonus_worth;
use super::{Cell, FoodEaten, FoodKind, Game, Grid, Power, Snake, Status, Task};

/// A snake's score went up.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ScoreChanged {
    /// The snake's id.
    pub snake: usize,
    /// Where it scored.
    pub cell: Cell,
    /// The new score.
    pub score: u32,
}

/// The game reached a new level.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LevelUp {
    /// The id of the snake that earned it.
    pub snake: usize,
    /// Where it did.
    pub cell: Cell,
    /// The new level.
    pub level: u32,
}

/// A snake reached the goal.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Won {
    /// The snake's id.
    pub snake: usize,
    /// Where its head is.
    pub cell: Cell,
}

pub(super) fn score(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    mut snakes: Query<&mut Snake>,
    mut changed: MessageWriter<ScoreChanged>,
) -> Result {
    for &FoodEaten { snake: id, cell, kind } in eaten.read() {
        let mut snake = snakes.get_mut(game.snakes[id])?;
        snake.foods += u32::from(kind.nourishes());
        snake.score += match kind {
            FoodKind::Bonus { until } => bonus_worth(until, game.step, game.options.board),
            _ if kind.nourishes() => 1,
            _ => continue,
        };
        changed.write(ScoreChanged { snake: id, cell, score: snake.score });
    }
    Ok(())
}

pub(super) fn level(
    mut changed: MessageReader<ScoreChanged>,
    mut game: ResMut<Game>,
    snakes: Query<&Snake>,
    mut level_up: MessageWriter<LevelUp>,
) -> Result {
    for &ScoreChanged { snake, cell, .. } in changed.read() {
        let level = game.options.level_at(snakes.get(game.snakes[snake])?.foods);
        if level > game.level {
            game.level = level;
            level_up.write(LevelUp { snake, cell, level });
        }
    }
    let length = Game::pacing_length(
        snakes.iter().map(|snake| (snake.status, snake.length + snake.growing)),
    );
    let is_slowed = snakes.iter().any(|snake| snake.has(Power::Slow));
    game.step_time = Power::pace(game.options.step_time(length, game.level), is_slowed);
    Ok(())
}

/// Ends the game when a snake reaches the goal, or too few are left.
pub(super) fn judge(
    mut game: ResMut<Game>,
    grid: Res<Grid>,
    mut snakes: Query<&mut Snake>,
    mut won: MessageWriter<Won>,
) -> Result {
    let living = || snakes.iter().filter(|snake| snake.is_playing());
    let is_at_the_goal = |snake: &Snake| game.is_done_by(snake);
    let is_full = living().map(|snake| snake.length).sum::<usize>() == grid.floor_cells();
    // A maze's rivals are there only to play the first snake.
    let is_a_lost_duel = !game.options.rivals().is_empty() && living().all(|snake| snake.id != 0);
    let is_a_rout = is_a_lost_duel || living().count() < game.snakes.len().min(2);
    // Placed food that is shared may take nobody to the goal.
    let is_eaten_up = game.is_laid_out
        && game.snakes.len() > 1
        && matches!(game.task, Task::Score(_))
        && game.options.maze.as_ref().is_some_and(|maze| {
            snakes.iter().map(|snake| snake.foods).sum::<u32>() >= maze.placed_foods()
        });
    if !(is_full || is_eaten_up || is_a_rout || living().any(is_at_the_goal)) {
        return Ok(());
    }

    let standing = |snake: &Snake| (is_at_the_goal(snake), snake.score);
    let best = living().map(standing).max();
    let leaders = living().filter(|snake| Some(standing(snake)) == best).count();
    for mut snake in snakes.iter_mut().filter(|snake| snake.is_playing()) {
        snake.status = match (Some(standing(&snake)) == best, leaders) {
            (true, 1) => Status::Won,
            (true, _) => Status::Draw,
            (false, _) => Status::Lost,
        };
        if snake.status == Status::Won {
            won.write(Won { snake: snake.id, cell: snake.head.cell });
        }
    }
    game.status = snakes.get(game.snakes[0])?.status;
    Ok(())
}
