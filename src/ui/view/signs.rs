//! What is painted on the floor: marks, exits, where a blast will reach and where food will go.

use bevy::prelude::*;

use super::blocks::{MARK, exit_block};
use super::painter::{Depth, Painter};
use super::{Ink, Shape, path};
use crate::play::puzzle::Hint;
use crate::rules::{
    Food, Game, Grid, Obstacle, ObstacleKind, Snake, Task, Thing, Twist, blast_zone, next_stop,
};

#[derive(Component)]
pub struct Sign;

pub(super) fn draw(
    game: Res<Game>,
    grid: Res<Grid>,
    hint: Res<Hint>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    obstacles: Query<&Obstacle>,
    old: Query<Entity, With<Sign>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    if !game.is_changed() && !hint.is_changed() && !painter.is_changed() {
        return;
    }
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let mut signs: Vec<_> = grid.marks.iter().map(|&cell| (cell, MARK)).collect();
    if let (Task::Exit(goal), Some(maze)) = (game.task, &game.options.maze) {
        let exit = exit_block(snakes.iter().any(|snake| snake.score >= goal));
        signs.extend(maze.things().filter(|it| it.1 == Thing::Exit).map(|(cell, _)| (cell, exit)));
    }
    let lit = obstacles.iter().filter(|it| matches!(it.kind, ObstacleKind::Mine(Some(_))));
    let zone =
        lit.flat_map(|mine| blast_zone(mine.cell)).filter(|&cell| !grid.terrain().is_wall(cell));
    signs.extend(zone.map(|cell| (cell, (Shape::Picture("hazard"), Ink::Danger))));
    let stops = foods
        .iter()
        .filter(|_| game.options.twists.has(Twist::Roam))
        .filter_map(|&food| next_stop(food, &grid));
    signs.extend(stops.map(|(cell, _)| (cell, (Shape::Picture("dot"), Ink::Food))));
    for (cell, block) in signs {
        commands.spawn((Sign, painter.on_cell(block, cell, Depth::Ghost)));
    }
    if let Hint::Way(cells) = &*hint {
        for (cell, shape) in path::line(cells, grid.terrain()) {
            commands.spawn((Sign, painter.on_cell((shape, Ink::Bright), cell, Depth::Sliding)));
        }
    }
}
