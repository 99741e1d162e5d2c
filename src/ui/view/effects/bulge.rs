//! What was eaten, on its way down the body.

use bevy::prelude::*;

use super::Life;
use crate::rules::{FoodEaten, Grid, Occupant, Snake, SnakeSegment};
use crate::ui::view::blocks::Shape;
use crate::ui::view::painter::{Depth, Painter};
use crate::ui::view::theme::Ink;

const SEGMENTS_A_SECOND: f32 = 16.0;

#[derive(Component)]
pub struct Bulge {
    snake: usize,
}

pub(super) fn answer(mut eaten: MessageReader<FoodEaten>, mut commands: Commands) {
    for food in eaten.read().filter(|food| food.kind.nourishes()) {
        commands.spawn((Bulge { snake: food.snake }, Life::of(1500)));
    }
}

pub(super) fn travel(
    bulges: Query<(Entity, &Bulge, &Life)>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    segments: Query<&SnakeSegment>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let behind = |segment: &&SnakeSegment| match grid
        .get(grid.terrain().next(segment.cell, segment.to_tail?))?
    {
        Occupant::Segment(entity) => {
            segments.get(entity).ok().filter(|it| it.snake == segment.snake)
        }
        _ => None,
    };
    for (entity, bulge, life) in &bulges {
        let snake = snakes.iter().find(|snake| snake.id == bulge.snake);
        let head = snake.and_then(|snake| segments.get(snake.head.entity).ok());
        let place = 1 + (life.seconds() * SEGMENTS_A_SECOND) as usize;
        match std::iter::successors(head, behind).nth(place).filter(|it| it.to_tail.is_some()) {
            Some(segment) => {
                let swell = (painter.layout.cell as f32 * 0.12 * (1.0 - life.age)).ceil() as i32;
                let rect = painter.layout.rect(segment.cell).inflate(swell);
                commands.entity(entity).insert(painter.sprite(
                    (Shape::Wall, Ink::of_snake(bulge.snake)),
                    rect,
                    Depth::Wall,
                ));
            }
            None => commands.entity(entity).despawn(),
        }
    }
}
