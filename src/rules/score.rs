//! What follows from eating: score, level, pace and the win.

use bevy::prelude::*;

use super::{Aim, Announcement, Board, Cell, FoodKind, Game, Grid, Snake, Status, Task};

const BEST_BONUS: u64 = 5;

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

impl Announcement for ScoreChanged {}

impl Announcement for LevelUp {}

impl Announcement for Won {
    const IS_FINAL: bool = true;
}

/// What a bonus is worth to a snake that eats it in `step`.
pub(crate) fn bonus_worth(until: u64, step: u64, board: Board) -> u32 {
    (BEST_BONUS * (until + 1).saturating_sub(step)).div_ceil(board.crossing_time()) as u32
}

pub(super) fn score(
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &Aim)>,
    mut changed: MessageWriter<ScoreChanged>,
) -> Result {
    for &entity in &game.snakes {
        let (mut snake, aim) = snakes.get_mut(entity)?;
        if aim.is_fed() {
            snake.foods += 1;
            snake.score += 1;
        } else if let Some(FoodKind::Bonus { until }) = aim.meal() {
            snake.score += bonus_worth(until, game.step, game.options.board);
        } else {
            continue;
        }
        changed.write(ScoreChanged { snake: snake.id, cell: aim.landing, score: snake.score });
    }
    Ok(())
}

pub(super) fn level(
    mut game: ResMut<Game>,
    snakes: Query<(&Snake, &Aim)>,
    mut level_up: MessageWriter<LevelUp>,
) {
    let game = &mut *game;
    for (snake, aim) in snakes.iter_many(&game.snakes) {
        let level = game.options.level_at(snake.foods);
        if level > game.level {
            game.level = level;
            level_up.write(LevelUp { snake: snake.id, cell: aim.landing, level });
        }
    }
    let lengths = snakes.iter().map(|(snake, _)| (snake.status, snake.length + snake.growing));
    let length = Game::pacing_length(lengths);
    game.step_time = game.options.step_time(length, game.level, game.time_percent);
}

/// Ends the game when it is over. Of the living, one at the goal wins, or else the highest score.
pub(super) fn judge(
    mut game: ResMut<Game>,
    grid: Res<Grid>,
    mut snakes: Query<&mut Snake>,
    mut won: MessageWriter<Won>,
) -> Result {
    if !is_over(&game, &grid, snakes.iter()) {
        return Ok(());
    }
    let rank = |snake: &Snake| (is_at_the_goal(&game, snake), snake.score);
    let ranks: Vec<_> = snakes.iter().filter(|snake| snake.is_playing()).map(rank).collect();
    let best = ranks.iter().max();
    let leaders = ranks.iter().filter(|&rank| Some(rank) == best).count();
    for mut snake in snakes.iter_mut().filter(|snake| snake.is_playing()) {
        if Some(&rank(&snake)) != best {
            snake.status = Status::Lost;
        } else if leaders > 1 {
            snake.status = Status::Draw;
        } else {
            snake.status = Status::Won;
            won.write(Won { snake: snake.id, cell: snake.head.cell });
        }
    }
    game.status = snakes.get(game.snakes[0])?.status;
    Ok(())
}

fn is_over<'a>(game: &Game, grid: &Grid, snakes: impl Iterator<Item = &'a Snake>) -> bool {
    // A maze's rivals are there only to play the first snake.
    let is_a_duel = !game.options.rivals().is_empty();
    let mut living = 0;
    let mut cells_filled = 0;
    let mut foods_eaten = 0;
    for snake in snakes {
        foods_eaten += snake.foods;
        if snake.is_playing() {
            living += 1;
            cells_filled += snake.length;
            if is_at_the_goal(game, snake) {
                return true;
            }
        } else if is_a_duel && snake.id == 0 {
            return true;
        }
    }
    // Placed food that is shared may take nobody to the goal.
    let is_eaten_up = game.snakes.len() > 1
        && matches!(game.task, Task::Score(_))
        && game.placed_foods.is_some_and(|placed| foods_eaten >= placed);
    let fewest_alive = game.options.mode.rules().contest.fewest_alive.min(game.snakes.len());
    living < fewest_alive || cells_filled == grid.floor_cells() || is_eaten_up
}

pub(super) fn is_at_the_goal(game: &Game, snake: &Snake) -> bool {
    let [done, all] = game.task.progress(game.step, snake.score, snake.length, usize::MAX);
    let needs_an_exit = matches!(game.task, Task::Exit(_));
    done == all && (!needs_an_exit || game.options.is_an_exit(snake.head.cell))
}
