//! The rules of Snake, as Bevy systems. They know nothing of rendering, sound, files or clocks.
//!
//! A [`Snapshot`] puts a game into a `World`, [`press`] queues a turn, and [`step`] runs the
//! `Step` schedule once. What happened is reported in messages such as [`FoodEaten`].
#![warn(missing_docs)]

mod board;
mod collision;
mod food;
mod game;
mod grid;
mod mode;
mod movement;
mod options;
mod score;
mod simulation;
mod snake;
mod snapshot;
mod terrain;
mod turns;

use bevy::ecs::message::MessageRegistry;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub use board::{Board, Cell, Direction};
pub use collision::Collided;
pub use food::{Food, FoodEaten};
pub use game::{Game, Status};
pub use grid::{Grid, Occupant};
pub use mode::Mode;
pub use options::{Options, Pace};
pub use score::{LevelUp, ScoreChanged, Won};
pub use simulation::Simulation;
pub use snake::{Snake, SnakeSegment};
pub use snapshot::{SnakeState, Snapshot};
pub use terrain::Terrain;
pub use turns::{TurnQueue, Turned, press};

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Step;

/// Installs the rules into any `World`, with or without an `App` around it.
pub fn install(world: &mut World) {
    MessageRegistry::register_message::<Turned>(world);
    MessageRegistry::register_message::<Collided>(world);
    MessageRegistry::register_message::<FoodEaten>(world);
    MessageRegistry::register_message::<ScoreChanged>(world);
    MessageRegistry::register_message::<LevelUp>(world);
    MessageRegistry::register_message::<Won>(world);

    let mut schedule = Schedule::new(Step);
    schedule.set_executor(SingleThreadedExecutor::new());
    schedule.add_systems(
        (
            turns::steer,
            movement::aim,
            collision::collide,
            movement::advance,
            food::eat,
            score::score,
            score::level,
            score::win,
            food::place,
        )
            // No system reads an entity spawned in the same step, so one flush at the end is enough.
            .chain_ignore_deferred(),
    );
    world.add_schedule(schedule);
}

/// Makes one step, unless the game is over.
pub fn step(world: &mut World) {
    let mut game = world.resource_mut::<Game>();
    if game.status == Status::Playing {
        game.step += 1;
        world.run_schedule(Step);
    }
}
