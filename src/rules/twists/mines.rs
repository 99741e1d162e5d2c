//! A mine that a head passes counts down, and then blasts the cells around it.

use std::collections::HashSet;

use bevy::prelude::*;

use super::shared::{at_the_start_and_each_meal, is_roomy, just_ahead};
use crate::rules::{
    Aim, Cell, Collided, Game, Grid, Happened, Happening, HeldPower, Movement, Obstacle,
    ObstacleKind, Occupant, Placer, Power, Revision, Snake, Status, Step, StepSet, Twist,
};

const FUSE: u64 = 6;
const MINES_AT_FIRST: usize = 4;
const FLOOR_PER_MINE: usize = 24;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        (blast_heads.run_if(not(Twist::Zen.is_on())), blast_obstacles, light)
            .chain()
            .run_if(Twist::Mines.is_on())
            .in_set(Twist::Mines.during(StepSet::Moved)),
    );
    app.add_systems(
        Step,
        lay.run_if(Twist::Mines.is_on().and_then(at_the_start_and_each_meal))
            .in_set(Twist::Mines.during(StepSet::AfterFood)),
    );
}

/// The cells in which a mine on `cell` kills a head.
pub(crate) fn blast_zone(cell: Cell) -> impl Iterator<Item = Cell> {
    cell.around(ObstacleKind::BLAST_REACH)
}

/// How many mines there are after so many foods, on a floor of so many cells.
pub(crate) fn most_mines(foods: usize, floor: usize) -> usize {
    (MINES_AT_FIRST + foods / 2).min(floor / FLOOR_PER_MINE)
}

fn lay(game: Res<Game>, snakes: Query<&Snake>, obstacles: Query<&Obstacle>, mut placer: Placer) {
    let is_a_mine = |obstacle: &&Obstacle| matches!(obstacle.kind, ObstacleKind::Mine(_));
    let mines: Vec<_> = obstacles.iter().filter(is_a_mine).collect();
    if placer.grid.is_crowded() {
        for mine in mines {
            placer.remove(mine.cell);
        }
        return;
    }
    let foods: usize = snakes.iter().map(|snake| snake.foods as usize).sum();
    let wanted = most_mines(foods, placer.grid.floor_cells());
    let mut spared = just_ahead(&snakes, &placer.grid);
    spared.extend(snakes.iter().flat_map(|snake| blast_zone(snake.head())));
    let is_allowed = |grid: &Grid, cell: Cell| {
        let is_apart =
            cell.around(1).all(|near| !matches!(grid.get(near), Some(Occupant::Obstacle(_))));
        is_roomy(&game, grid, cell) && is_apart && !spared.contains(&cell)
    };
    for _ in mines.len()..wanted {
        let Some(cell) = placer.cell_where(is_allowed) else { break };
        placer.put_obstacle(cell, ObstacleKind::Mine(None));
    }
}

fn light(
    game: Res<Game>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    mut obstacles: Query<&mut Obstacle>,
    mut happened: MessageWriter<Happened>,
) {
    for snake in snakes.iter().filter(|snake| snake.is_playing()) {
        for cell in snake.head().around(1) {
            if let Some(Occupant::Obstacle(entity)) = grid.get(cell)
                && let Ok(mut mine) = obstacles.get_mut(entity)
                && mine.kind == ObstacleKind::Mine(None)
            {
                mine.kind = ObstacleKind::Mine(Some(game.step + FUSE));
                happened.write(Happening::Fuse.at(cell));
            }
        }
    }
}

/// The cells of the mines that go off in `step`, in row order.
fn going_off<'a>(step: u64, obstacles: impl Iterator<Item = &'a Obstacle>) -> Vec<Cell> {
    let due = obstacles.filter(|obstacle| obstacle.kind == ObstacleKind::Mine(Some(step)));
    Obstacle::in_order(due).iter().map(|mine| mine.cell).collect()
}

/// A blast spares every part of a snake but the head.
fn blast_heads(
    game: Res<Game>,
    obstacles: Query<&Obstacle>,
    mut snakes: Query<(&mut Snake, &mut Aim, Option<&mut HeldPower>)>,
    mut happened: MessageWriter<Happened>,
    mut collided: MessageWriter<Collided>,
) {
    let mines = going_off(game.step, obstacles.iter());
    let zone: HashSet<_> = mines.iter().copied().flat_map(blast_zone).collect();
    for (mut snake, mut aim, held) in &mut snakes {
        if !snake.is_playing() || !zone.contains(&snake.head()) {
            continue;
        }
        if let Some(mut shield) = held.filter(|held| held.is(Power::Shield)) {
            shield.0 = None;
            happened.write(Happening::Shield.at(snake.head()));
            // To run into a mine as it goes off is one mishap, so one shield covers it.
            if aim.is_blocked() && mines.contains(&aim.cell) && game.revision > Revision::FIRST {
                aim.movement = Movement::Rests;
            }
        } else {
            snake.status = Status::Blasted;
            let cell = snake.head();
            collided.write(Collided { snake: snake.id, cell, cause: Status::Blasted, other: None });
        }
    }
}

/// A blast lights other mines, and clears stones.
fn blast_obstacles(
    game: Res<Game>,
    mut obstacles: Query<&mut Obstacle>,
    mut placer: Placer,
    mut happened: MessageWriter<Happened>,
) {
    let mines = going_off(game.step, obstacles.iter());
    if mines.is_empty() {
        return;
    }
    happened.write_batch(mines.iter().map(|&cell| Happening::Blast.at(cell)));
    let zone: HashSet<_> = mines.into_iter().flat_map(blast_zone).collect();
    for mut hit in obstacles.iter_mut().filter(|obstacle| zone.contains(&obstacle.cell)) {
        match hit.kind {
            ObstacleKind::Mine(None) => hit.kind = ObstacleKind::Mine(Some(game.step + FUSE)),
            ObstacleKind::Mine(Some(later)) if later > game.step => {}
            ObstacleKind::Crate => {}
            ObstacleKind::Mine(Some(_)) | ObstacleKind::Stone(_) => placer.remove(hit.cell),
        }
    }
}
