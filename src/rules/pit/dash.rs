//! Dashing. A snake moves in every second step, unless it dashes: then it moves in each, and sheds length.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::acts::{Act, Acted, Wishes};
use crate::rules::{Aim, FoodKind, Game, Placer, Snake, SnakeSegment, SnapshotPart};

/// A shorter snake has nothing to dash with.
pub const SHORTEST_DASHER: usize = 5;
/// A dash costs a segment for this many of the extra moves that it gives.
const EXTRA_MOVES_FOR_A_SEGMENT: u8 = 3;

/// A snake's dash.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Dash {
    /// Whether its player holds the dash down.
    pub is_held: bool,
    /// The extra moves that are not yet paid for. They carry over, so that tapping is not free.
    owed: u8,
}

impl SnapshotPart for Dash {
    const NAME: &str = "dash";
}

impl Dash {
    /// Whether `snake` goes at twice the speed.
    pub fn is_on(self, snake: &Snake) -> bool {
        self.is_held && snake.is_playing() && snake.length >= SHORTEST_DASHER
    }

    /// Whether `snake` moves in `step`.
    pub fn moves_in(self, snake: &Snake, step: u64) -> bool {
        is_for_everyone(step) || self.is_on(snake)
    }
}

fn is_for_everyone(step: u64) -> bool {
    step.is_multiple_of(2)
}

pub(super) fn start_or_stop(
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &mut Dash, &mut Wishes)>,
    mut acted: MessageWriter<Acted>,
) -> Result {
    for &entity in &game.snakes {
        let (mut snake, mut dash, mut wishes) = snakes.get_mut(entity)?;
        if let Some(is_held) = wishes.dash.take()
            && is_held != dash.is_held
        {
            dash.is_held = is_held;
            acted.write(Acted { snake: snake.id, step: game.step, act: Act::Dash(is_held) });
        }
        snake.rests = !dash.moves_in(&snake, game.step);
    }
    Ok(())
}

/// What a dasher sheds is left behind it as food.
pub(super) fn pay(
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &Aim, &mut Dash)>,
    mut segments: Query<&mut SnakeSegment>,
    mut placer: Placer,
    mut commands: Commands,
) -> Result {
    if is_for_everyone(game.step) {
        return Ok(());
    }
    for (mut snake, _, mut dash) in snakes.iter_mut().filter(|(_, aim, _)| aim.moves()) {
        dash.owed = dash.owed.saturating_add(1);
        if dash.owed >= EXTRA_MOVES_FOR_A_SEGMENT {
            dash.owed = 0;
            let tail = snake.tail.cell;
            let length = snake.length - 1;
            snake.shorten(length, &mut segments, &mut placer.grid, &mut commands)?;
            placer.put(tail, FoodKind::Remains);
        }
    }
    Ok(())
}
