//! The schedule that makes a step, and its parts.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

use super::{Game, Status, Twist};

/// The schedule that makes a step. Add a system of your own to it, in a [`StepSet`].
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step;

/// The parts of [`Step`], in order. Those that a twist or a rule of your own would add to say so.
///
/// The last three also run once before the first step, to put the first things on the board. They
/// do not run once the game is over, or in a maze that [places everything](Game::is_laid_out).
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepSet {
    /// For twists. Snakes that died in the step before are still on the board.
    Start,
    /// Wrecks are cleared away, and each snake takes a turn from its queue and aims.
    Aim,
    /// For twists. Change an [`Aim`](super::Aim) here, or what is on the cell that it aims at.
    Aimed,
    /// Each snake moves, unless it is blocked.
    Move,
    /// For twists. Heads are on their new cells, and nothing has been eaten or judged. A change to a
    /// score or a status here counts in this step.
    Moved,
    /// For twists. A blocked snake that is made to rest here does not crash.
    Blocked,
    /// Blocked snakes crash, and the others eat.
    Eat,
    /// For twists. [`Aim::meal`](super::Aim::meal) says what each snake has eaten.
    Eaten,
    /// The score, the level, the pace and the win.
    Judge,
    /// For twists. What is placed here may stand in for plain food.
    BeforeFood,
    /// Plain food is topped up.
    PlaceFood,
    /// For twists. Place other things here, with a [`Placer`](super::Placer).
    AfterFood,
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct TwistSet(Twist, StepSet);

impl Twist {
    /// This twist's systems in one part of a step. A rule of your own can run before or after them.
    pub fn during(self, part: StepSet) -> impl SystemSet {
        TwistSet(self, part)
    }

    /// A run condition: whether the game has this twist.
    pub fn is_on(self) -> impl Fn(Res<Game>) -> bool + Copy {
        move |game| game.options.twists.has(self)
    }
}

/// Makes one step, unless the game is over.
pub fn step(world: &mut World) {
    let mut game = world.resource_mut::<Game>();
    if game.status == Status::Playing {
        game.step += 1;
        if game.options.steady {
            game.elapsed = game.elapsed.saturating_add(game.step_time);
        }
        world.run_schedule(Step);
    }
}
