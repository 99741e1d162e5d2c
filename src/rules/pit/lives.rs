//! A life in the Pit: how it begins, its moment of protection, and its figures.

use std::cmp::Reverse;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::acts::{Act, Acted, Wishes};
use crate::rules::{
    Aim, Announcement, Cell, Crash, Direction, Game, Grid, Movement, Occupant, Placer, Snake,
    SnakeSegment, SnapshotPart, Status, TurnQueue,
};

/// About three seconds.
const PROTECTED_STEPS: u64 = 44;
/// A new head has no snake or wall within this many cells, if such a place is found.
const SAFE_REACH: i32 = 5;
/// Nor has it a wall this near ahead, which is further than it goes while it is protected.
const RUNWAY: i32 = 28;
/// The second seat starts longer by a half of this, the third by a third, and so on.
const HEAD_START: usize = 200;

/// The figures of a snake's present life, or of its last one while it is dead.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Life {
    /// The step in which it began.
    pub born: u64,
    /// Its greatest length.
    pub longest: usize,
    /// Its best place by length, from 1. It is 0 until the snake has been ranked.
    pub best_rank: usize,
    /// How many snakes have died by running into it.
    pub cut_off: u32,
    /// The id of the snake that it died by running into.
    pub ended_by: Option<usize>,
}

impl SnapshotPart for Life {
    const NAME: &str = "life";
}

impl Life {
    /// Whether in `step` the snake is stopped by what would otherwise kill it.
    pub fn is_protected_in(self, step: u64) -> bool {
        step.saturating_sub(self.born) <= PROTECTED_STEPS
    }
}

/// A snake died by running into another, which gets the credit.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CutOff {
    /// The id of the snake that died.
    pub snake: usize,
    /// The id of the one that it ran into.
    pub by: usize,
}

impl Announcement for CutOff {
    const IS_FINAL: bool = true;
}

/// The ids of the living snakes, the longest first. The first wears the crown.
pub fn ranking<'a>(snakes: impl IntoIterator<Item = &'a Snake>) -> Vec<usize> {
    let mut living: Vec<_> = snakes.into_iter().filter(|snake| snake.is_playing()).collect();
    // A tie goes to the later seat, so that a new pit does not open with its player in the lead.
    living.sort_by_key(|snake| Reverse((snake.length + snake.growing, snake.id)));
    living.iter().map(|snake| snake.id).collect()
}

/// A new pit has large snakes and small ones, as if it had been going for a while.
pub(super) fn give_head_starts(mut snakes: Query<&mut Snake>) {
    for mut snake in snakes.iter_mut().filter(|snake| snake.id > 0) {
        snake.growing += HEAD_START / (snake.id + 1);
    }
}

pub(super) fn protect(game: Res<Game>, mut snakes: Query<(&Life, &mut Aim)>) {
    for (life, mut aim) in &mut snakes {
        if aim.is_blocked() && life.is_protected_in(game.step) {
            aim.movement = Movement::Rests;
        }
    }
}

pub(super) fn give_credit(
    game: Res<Game>,
    aims: Query<&Aim>,
    mut lives: Query<&mut Life>,
    mut cut_off: MessageWriter<CutOff>,
) -> Result {
    for (snake, &entity) in game.snakes.iter().enumerate() {
        if let Movement::Blocked(Crash { other: Some(by), .. }) = aims.get(entity)?.movement {
            lives.get_mut(entity)?.ended_by = Some(by);
            let mut winner = lives.get_mut(game.snakes[by])?;
            winner.cut_off = winner.cut_off.saturating_add(1);
            cut_off.write(CutOff { snake, by });
        }
    }
    Ok(())
}

pub(super) fn keep_the_figures(
    game: Res<Game>,
    snakes: Query<&Snake>,
    mut lives: Query<&mut Life>,
) -> Result {
    for (rank, id) in (1..).zip(ranking(snakes)) {
        let mut life = lives.get_mut(game.snakes[id])?;
        life.longest = life.longest.max(snakes.get(game.snakes[id])?.length);
        if life.best_rank == 0 || rank < life.best_rank {
            life.best_rank = rank;
        }
    }
    Ok(())
}

pub(super) fn quit(
    game: Res<Game>,
    segments: Query<&SnakeSegment>,
    mut snakes: Query<(&mut Snake, &mut Wishes)>,
    mut grid: ResMut<Grid>,
    mut acted: MessageWriter<Acted>,
    mut commands: Commands,
) -> Result {
    for &entity in &game.snakes {
        let (mut snake, mut wishes) = snakes.get_mut(entity)?;
        if std::mem::take(&mut wishes.quit) && snake.is_playing() {
            snake.remove_the_body(&segments, &mut grid, &mut commands);
            snake.status = Status::Lost;
            acted.write(Acted { snake: snake.id, step: game.step, act: Act::Quit });
        }
    }
    Ok(())
}

/// A wish for a new life waits until the wreck is gone.
pub(super) fn begin_anew(
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &mut Wishes, &mut Life, &mut TurnQueue)>,
    mut placer: Placer,
    mut acted: MessageWriter<Acted>,
    mut commands: Commands,
) -> Result {
    for &entity in &game.snakes {
        let (mut snake, mut wishes, mut life, mut queue) = snakes.get_mut(entity)?;
        if !wishes.new_life || snake.is_a_wreck() {
            continue;
        }
        wishes.new_life = false;
        if snake.is_playing() {
            continue;
        }
        // The search draws by chance even when it fails, so a replay must know of it then too.
        acted.write(Acted { snake: snake.id, step: game.step, act: Act::NewLife });
        let length = game.options.first_length();
        let Some(head) = safe_cell(length as i32, &mut placer) else { continue };
        let heading = inwards(head, &placer.grid);
        let line = std::iter::successors(Some(head), |cell| Some(cell.beside(heading.opposite())));
        let cells: Vec<_> = line.take(length).collect();
        for &cell in &cells {
            placer.remove(cell);
        }
        snake.revive(&cells, heading, &mut placer.grid, &mut commands);
        *queue = TurnQueue::default();
        *life = Life { born: game.step, longest: length, ..default() };
    }
    Ok(())
}

fn inwards(head: Cell, grid: &Grid) -> Direction {
    let is_on_the_left = 2 * head.x < grid.terrain().board().width();
    if is_on_the_left { Direction::Right } else { Direction::Left }
}

/// A cell with nothing but food all round it, or in a crowded pit, at least to its left and right.
fn safe_cell(length: i32, placer: &mut Placer) -> Option<Cell> {
    let is_harmless = |grid: &Grid, cell| {
        !grid.terrain().is_wall(cell) && !matches!(grid.get(cell), Some(Occupant::Segment(_)))
    };
    let has_a_runway = |grid: &Grid, head: Cell| {
        let way = inwards(head, grid);
        let ahead = std::iter::successors(Some(head), |cell| Some(cell.beside(way)));
        let length = RUNWAY.min(grid.terrain().board().width() / 2);
        ahead.take(length as usize).all(|cell| !grid.terrain().is_wall(cell))
    };
    let is_safe = |grid: &Grid, head: Cell| {
        has_a_runway(grid, head) && head.around(SAFE_REACH).all(|cell| is_harmless(grid, cell))
    };
    let has_room = |grid: &Grid, head: Cell| {
        (-length..=length).all(|x| is_harmless(grid, Cell::new(head.x + x, head.y)))
    };
    placer.likely_cell_where(is_safe).or_else(|| placer.likely_cell_where(has_room))
}
