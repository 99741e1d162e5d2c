//! A mine that a head passes counts down, and then blasts the cells around it.

use std::collections::HashSet;

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on, is_roomy, just_ahead};
use crate::rules::placing::Placer;
use crate::rules::{
    Cell, Collided, FoodEaten, Game, Grid, Happened, Happening, Obstacle, ObstacleKind, Occupant,
    Power, Snake, Status,
};

const FUSE: u64 = 6;
const REACH: i32 = 2;
const MINES_AT_FIRST: usize = 4;
const FLOOR_PER_MINE: usize = 24;

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Moved, (blast, light).chain().run_if(is_on(Twist::Mines)));
    hooks.add(Hook::AfterFood, lay.run_if(is_on(Twist::Mines)));
}

/// The cells in which a mine on `cell` kills a head.
pub(crate) fn blast_zone(cell: Cell) -> impl Iterator<Item = Cell> {
    cell.around(REACH)
}

fn lay(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    obstacles: Query<&Obstacle>,
    mut placer: Placer,
) {
    if eaten.read().count() == 0 && game.step > 0 {
        return;
    }
    let mines: Vec<_> =
        obstacles.iter().filter(|it| matches!(it.kind, ObstacleKind::Mine(_))).collect();
    if placer.grid.is_crowded() {
        return mines.iter().for_each(|mine| placer.remove(mine.cell));
    }
    let foods: usize = snakes.iter().map(|snake| snake.foods as usize).sum();
    let wanted = (MINES_AT_FIRST + foods / 2).min(placer.grid.floor_cells() / FLOOR_PER_MINE);
    let mut spared = just_ahead(&snakes, &placer.grid);
    spared.extend(snakes.iter().flat_map(|snake| blast_zone(snake.head.cell)));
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
    for cell in snakes.iter().filter(|it| it.is_playing()).flat_map(|it| it.head.cell.around(1)) {
        if let Some(Occupant::Obstacle(entity)) = grid.get(cell)
            && let Ok(mut mine) = obstacles.get_mut(entity)
            && mine.kind == ObstacleKind::Mine(None)
        {
            mine.kind = ObstacleKind::Mine(Some(game.step + FUSE));
            happened.write(Happening::Fuse.at(cell));
        }
    }
}

/// A blast lights other mines, and clears stones. It spares every part of a snake but the head.
fn blast(
    game: Res<Game>,
    mut snakes: Query<&mut Snake>,
    mut obstacles: Query<&mut Obstacle>,
    mut placer: Placer,
    mut happened: MessageWriter<Happened>,
    mut collided: MessageWriter<Collided>,
) {
    let mut due = Obstacle::in_order(&obstacles);
    due.retain(|it| it.kind == ObstacleKind::Mine(Some(game.step)));
    happened.write_batch(due.iter().map(|mine| Happening::Blast.at(mine.cell)));
    let zone: HashSet<_> = due.iter().flat_map(|mine| blast_zone(mine.cell)).collect();
    for mut hit in obstacles.iter_mut().filter(|it| zone.contains(&it.cell)) {
        match hit.kind {
            ObstacleKind::Mine(None) => hit.kind = ObstacleKind::Mine(Some(game.step + FUSE)),
            ObstacleKind::Mine(Some(later)) if later > game.step => {}
            ObstacleKind::Crate => {}
            _ => placer.remove(hit.cell),
        }
    }
    let is_hit = |snake: &Snake| {
        snake.is_playing()
            && zone.contains(&snake.head.cell)
            && !game.options.twists.has(Twist::Zen)
    };
    for mut snake in snakes.iter_mut().filter(|snake| is_hit(snake)) {
        if snake.has(Power::Shield) {
            snake.power = None;
            happened.write(Happening::Shield.at(snake.head.cell));
        } else {
            snake.status = Status::Blasted;
            collided.write(Collided {
                snake: snake.id,
                cell: snake.head.cell,
                cause: snake.status,
                other: None,
            });
        }
    }
}
