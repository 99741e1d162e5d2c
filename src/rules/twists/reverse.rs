//! Head and tail swap at each food.

use bevy::prelude::*;

use super::{Hook, Hooks, Twist, is_on};
use crate::rules::{FoodEaten, Game, Grid, Snake, SnakeSegment, TurnQueue};

pub(super) fn install(hooks: &mut Hooks) {
    hooks.add(Hook::Eaten, reverse.run_if(is_on(Twist::Reverse)));
}

fn reverse(
    mut eaten: MessageReader<FoodEaten>,
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &mut TurnQueue)>,
    mut segments: Query<&mut SnakeSegment>,
    mut grid: ResMut<Grid>,
) -> Result {
    for food in eaten.read().filter(|food| food.kind.nourishes()) {
        let (mut snake, mut queue) = snakes.get_mut(game.snakes[food.snake])?;
        let (head, tail) = (snake.tail, snake.head);
        let (mut next, mut before) = (Some(head.entity), None);
        while let Some(entity) = next {
            let mut segment = segments.get_mut(entity)?;
            (segment.to_head, segment.to_tail) = (segment.to_tail, segment.to_head);
            (next, before) = (std::mem::replace(&mut segment.ahead, before), Some(entity));
            grid.touch(segment.cell);
        }
        let back = segments.get(head.entity)?.to_tail.ok_or("a snake that has eaten has a neck")?;
        (snake.head, snake.tail, snake.back, snake.heading) = (head, tail, back, back.opposite());
        snake.waits = grid.terrain().faces_a_wall(head.cell, snake.heading);
        *queue = default();
    }
    Ok(())
}
