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
    if !game.is_changed() && !hint.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let mut signs: Vec<_> = grid.marks.iter().map(|&cell| (cell, MARK)).collect();
    if let (Task::Exit(goal), Some(maze)) = (game.task, &game.options.maze) {
        let exit = exit_block(snakes.iter().any(|snake| snake.score >= goal));
        let exits = maze.things().filter(|&(_, thing)| thing == Thing::Exit);
        signs.extend(exits.map(|(cell, _)| (cell, exit)));
    }
    for mine in
        obstacles.iter().filter(|obstacle| matches!(obstacle.kind, ObstacleKind::Mine(Some(_))))
    {
        let zone = blast_zone(mine.cell).filter(|&cell| !grid.terrain().is_wall(cell));
        signs.extend(zone.map(|cell| (cell, (Shape::Picture("hazard"), Ink::Danger))));
    }
    if game.options.twists.has(Twist::Roam) {
        let stops = foods.iter().filter_map(|&food| next_stop(food, &grid));
        signs.extend(stops.map(|(cell, _)| (cell, (Shape::Picture("dot"), Ink::Food))));
    }
    for (cell, block) in signs {
        commands.spawn((Sign, painter.on_cell(block, cell, Depth::Ghost)));
    }
    if let Hint::Way(cells) = &*hint {
        for (cell, shape) in path::line(cells, grid.terrain()) {
            commands.spawn((Sign, painter.on_cell((shape, Ink::Bright), cell, Depth::Bulge)));
        }
    }
}
