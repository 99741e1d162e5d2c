//! The turn queue, which is why no key is lost.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Announcement, Direction, Game, Snake};

pub(crate) const MOST_QUEUED: usize = 3;

/// Turns that wait for their step, oldest first.
#[derive(Component, Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnQueue(Vec<Direction>);

impl TurnQueue {
    /// The waiting turns, oldest first.
    pub fn turns(&self) -> &[Direction] {
        &self.0
    }

    /// The way that a snake with this `heading` will go in its next step.
    pub fn facing(&self, heading: Direction) -> Direction {
        self.0.first().copied().unwrap_or(heading)
    }

    /// Adds `turn`, unless it is no turn, would reverse `snake`, or finds the queue full.
    pub fn press(&mut self, snake: &Snake, turn: Direction) {
        let is_a_turn = match self.0.last() {
            Some(&before) => turn != before && turn != before.opposite(),
            None => snake.may_turn(turn),
        };
        if is_a_turn && self.0.len() < MOST_QUEUED && snake.is_playing() {
            self.0.push(turn);
        }
    }
}

/// A snake took a turn from its queue.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Turned {
    /// The snake's id.
    pub snake: usize,
    /// The step that the turn was part of, from 1.
    pub step: u64,
    /// The new heading.
    pub heading: Direction,
}

impl Announcement for Turned {}

/// Offers a turn to the snake with this id. Keys, replays and bots all steer through here.
pub fn press(world: &mut World, snake: usize, turn: Direction) {
    let Some(&entity) = world.resource::<Game>().snakes.get(snake) else {
        return;
    };
    let mut entity = world.entity_mut(entity);
    if let Ok((snake, mut queue)) = entity.get_components_mut::<(&Snake, &mut TurnQueue)>() {
        queue.press(snake, turn);
    }
}

/// Whether every snake stands at an obstacle, with no turn to take.
pub(crate) fn all_are_waiting(world: &World) -> bool {
    world.resource::<Game>().snakes.iter().all(|&snake| {
        let parts = world.entity(snake).get_components::<(&Snake, &TurnQueue)>();
        parts.is_ok_and(|(snake, queue)| !snake.is_playing() || (snake.waits && queue.0.is_empty()))
    })
}

pub(super) fn steer(
    game: Res<Game>,
    mut snakes: Query<(&mut Snake, &mut TurnQueue)>,
    mut turned: MessageWriter<Turned>,
) {
    let mut snakes = snakes.iter_many_mut(&game.snakes);
    while let Some((mut snake, mut queue)) = snakes.fetch_next() {
        if queue.0.is_empty() || snake.rests {
            continue;
        }
        let turn = queue.0.remove(0);
        // A turn can have gone stale, if the step before it was blocked.
        if snake.may_turn(turn) && snake.is_playing() {
            snake.heading = turn;
            snake.waits = false;
            turned.write(Turned { snake: snake.id, step: game.step, heading: turn });
        }
    }
}
