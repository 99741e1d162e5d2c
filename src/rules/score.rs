//! What follows from eating: score, level, pace and the win.

use bevy::prelude::*;

use super::{Cell, FoodEaten, Game, Grid, Snake, Status};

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
    mut eaten: PopulatedMessageReader<FoodEaten>,
    game: Res<Game>,
    mut snakes: Query<&mut Snake>,
    mut changed: MessageWriter<ScoreChanged>,
) -> Result {
    for &FoodEaten { snake, cell } in eaten.read() {
        let score = &mut snakes.get_mut(game.snakes[snake])?.score;
        *score += 1;
        changed.write(ScoreChanged { snake, cell, score: *score });
    }
    Ok(())
}

pub(super) fn level(
    mut changed: PopulatedMessageReader<ScoreChanged>,
    mut game: ResMut<Game>,
    snakes: Query<&Snake>,
    mut level_up: MessageWriter<LevelUp>,
) -> Result {
    for &ScoreChanged { snake, cell, score } in changed.read() {
        let level = game.options.level_at(score);
        if level > game.level {
            game.level = level;
            level_up.write(LevelUp { snake, cell, level });
        }
        let length = snakes.get(game.snakes[snake])?.length;
        game.step_time = game.options.step_time(length, game.level);
    }
    Ok(())
}

pub(super) fn win(
    mut changed: PopulatedMessageReader<ScoreChanged>,
    mut game: ResMut<Game>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    mut won: MessageWriter<Won>,
) -> Result {
    let full = grid.terrain().board().area();
    let goal = game.options.mode.rules().winning_length.unwrap_or(full);
    for &ScoreChanged { snake, cell, .. } in changed.read() {
        if snakes.get(game.snakes[snake])?.length >= goal.min(full) {
            game.status = Status::Won;
            won.write(Won { snake, cell });
        }
    }
    Ok(())
}
