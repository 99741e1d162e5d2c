//! What was eaten, on its way down the body.

use bevy::prelude::*;

use super::Life;
use crate::play::Ownership;
use crate::rules::{FoodEaten, Grid, Occupant, Snake, SnakeSegment};
use crate::ui::view::blocks::Shape;
use crate::ui::view::painter::{Depth, Painter, centre_of};
use crate::ui::view::scene::Coats;

const SEGMENTS_A_SECOND: f32 = 16.0;
/// How much wider than the body it is at first.
const SWELLING: f32 = 0.3;

#[derive(Component)]
pub struct Bulge {
    snake: usize,
}

pub(super) fn answer(
    mut eaten: MessageReader<FoodEaten>,
    ownership: Ownership,
    mut commands: Commands,
) {
    for food in
        eaten.read().filter(|food| food.kind.nourishes() && ownership.is_followed(food.snake))
    {
        commands.spawn((Bulge { snake: food.snake }, Life::of(1500)));
    }
}

pub(super) fn travel(
    bulges: Query<(Entity, &Bulge, &Life)>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    segments: Query<&SnakeSegment>,
    coats: Res<Coats>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let behind = |segment: &&SnakeSegment| {
        let cell = grid.terrain().next(segment.cell, segment.to_tail?);
        let Occupant::Segment(entity) = grid.get(cell)? else { return None };
        segments.get(entity).ok().filter(|next| next.snake == segment.snake)
    };
    for (entity, bulge, life) in &bulges {
        let snake = snakes.iter().find(|snake| snake.id == bulge.snake);
        let head = snake.and_then(|snake| segments.get(snake.head.entity).ok());
        let place = 1 + (life.seconds() * SEGMENTS_A_SECOND) as usize;
        let segment = std::iter::successors(head, behind).nth(place);
        let Some(segment) = segment.filter(|segment| segment.to_tail.is_some()) else {
            commands.entity(entity).despawn();
            continue;
        };
        let ball = (Shape::Body { sides: [None; 2], tip: None }, coats.ink(bulge.snake));
        let size = Vec2::splat(1.0 + SWELLING * (1.0 - life.age));
        commands.entity(entity).insert(painter.sprite(
            ball,
            centre_of(segment.cell),
            size,
            Depth::Bulge,
        ));
    }
}
