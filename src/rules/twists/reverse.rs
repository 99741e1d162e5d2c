//! Head and tail swap at each food.

use bevy::prelude::*;

use crate::rules::{Aim, Grid, Snake, SnakeSegment, Step, StepSet, TurnQueue, Twist};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Step,
        reverse.run_if(Twist::Reverse.is_on()).in_set(Twist::Reverse.during(StepSet::Eaten)),
    );
}

fn reverse(
    mut snakes: Query<(&mut Snake, &mut TurnQueue, &Aim)>,
    mut segments: Query<&mut SnakeSegment>,
    mut grid: ResMut<Grid>,
) -> Result {
    for (mut snake, mut queue, aim) in &mut snakes {
        if aim.is_fed() {
            snake.reverse(&mut segments, &mut grid)?;
            *queue = TurnQueue::default();
        }
    }
    Ok(())
}
