//! At each food the body leaves its shape in stone, which later crumbles.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on};
use crate::rules::placing::Placer;
use crate::rules::snake::Aim;
use crate::rules::{
    FoodEaten, Game, Grid, Happened, Happening, Obstacle, ObstacleKind, Snake, SnakeSegment,
};

const STEPS_STANDING: u64 = 60;

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Aimed, note_the_tails.run_if(is_on(Twist::Statue)));
    hooks.add(Hook::Moved, (crumble, leave_stones).chain().run_if(is_on(Twist::Statue)));
    hooks.add(Hook::Eaten, petrify.run_if(is_on(Twist::Statue)));
}

fn petrify(
    mut eaten: MessageReader<FoodEaten>,
    mut grid: ResMut<Grid>,
    mut segments: Query<&mut SnakeSegment>,
    mut happened: MessageWriter<Happened>,
) {
    for food in eaten.read().filter(|food| food.kind.nourishes()) {
        let has_room = !grid.is_crowded();
        for mut segment in segments.iter_mut().filter(|segment| segment.snake == food.snake) {
            segment.is_a_statue = has_room;
            grid.touch(segment.cell);
        }
        happened.write_batch(has_room.then(|| Happening::Statue.at(food.cell)));
    }
}

fn note_the_tails(mut snakes: Query<(&Snake, &mut Aim)>, segments: Query<&SnakeSegment>) {
    for (snake, mut aim) in &mut snakes {
        aim.statue = segments
            .get(snake.tail.entity)
            .ok()
            .filter(|tail| tail.is_a_statue)
            .map(|tail| tail.cell);
    }
}

/// A head that follows a tail at once gets there first.
fn leave_stones(game: Res<Game>, aims: Query<&Aim>, mut placer: Placer) {
    for cell in aims.iter().filter(|aim| aim.moves_tail()).filter_map(|aim| aim.statue) {
        if placer.grid.is_free(cell) {
            placer.put_obstacle(cell, ObstacleKind::Stone(Some(game.step + STEPS_STANDING)));
        }
    }
}

fn crumble(game: Res<Game>, obstacles: Query<&Obstacle>, mut placer: Placer) {
    for stone in obstacles.iter().filter(|it| it.kind == ObstacleKind::Stone(Some(game.step))) {
        placer.remove(stone.cell);
    }
}
