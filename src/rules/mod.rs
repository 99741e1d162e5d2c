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
mod maze;
mod mode;
mod movement;
mod options;
mod placing;
mod score;
mod simulation;
mod snake;
mod snapshot;
mod starts;
mod terrain;
mod turns;
mod twists;

use bevy::ecs::message::MessageRegistry;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;

pub use board::{Board, Cell, Direction};
pub use collision::Collided;
pub use food::{Food, FoodEaten, FoodKind};
pub use game::{Game, Status};
pub use grid::{Grid, Occupant};
pub use maze::{Maze, Tile};
pub use mode::Mode;
pub use options::{Options, Pace};
pub use score::{LevelUp, ScoreChanged, Won};
pub use simulation::Simulation;
pub use snake::{Snake, SnakeSegment};
pub use snapshot::{SnakeState, Snapshot};
pub(crate) use terrain::Ground;
pub use terrain::Terrain;
pub(crate) use turns::all_are_waiting;
pub use turns::{TurnQueue, Turned, press};
pub(crate) use twists::bonus_worth;
pub use twists::{Twist, Twists};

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
    let every_step = (
        collision::clear_away.run_if(|snakes: Query<&Snake>| snakes.iter().any(Snake::is_a_wreck)),
        turns::steer,
        movement::aim,
        collision::collide,
        movement::advance,
    );
    let consequences = (
        food::eat,
        twists::age_the_bonus,
        // The rest must see the new head, and no longer the eaten food.
        ApplyDeferred,
        twists::shorten,
        twists::reverse,
        score::score,
        score::level,
        score::judge,
        placing::place,
        twists::offer_a_bonus,
        twists::raise_walls,
        twists::move_the_poison,
    );
    let consequences = consequences.chain_ignore_deferred().run_if(has_news);
    schedule
        .add_systems((every_step.chain_ignore_deferred(), consequences).chain_ignore_deferred());
    world.add_schedule(schedule);
}

/// In most steps every snake just moves, and nothing follows from that.
fn has_news(game: Res<Game>, aims: Query<&snake::Aim>) -> bool {
    aims.iter().any(|aim| aim.food.is_some() || !aim.moves) || game.options.twists.has(Twist::Bonus)
}

/// Makes one step, unless the game is over.
pub fn step(world: &mut World) {
    let mut game = world.resource_mut::<Game>();
    if game.status == Status::Playing {
        game.step += 1;
        world.run_schedule(Step);
    }
}
