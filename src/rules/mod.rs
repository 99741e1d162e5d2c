//! The rules of Snake, as Bevy systems. They know nothing of rendering, sound, files or clocks.
//!
//! A [`Snapshot`] puts a game into a `World`, [`press`] queues a turn, and [`step`] runs the
//! [`Step`] schedule once. What happened is reported in messages such as [`FoodEaten`].
#![warn(missing_docs)]

mod board;
mod checkpoint;
mod collision;
mod food;
mod game;
mod grid;
mod happening;
mod maze;
mod mode;
mod movement;
mod obstacle;
mod options;
mod placing;
mod plugin;
mod schedule;
mod score;
mod simulation;
mod snake;
mod snapshot;
mod starts;
mod task;
mod terrain;
mod turns;
mod twists;

pub use board::{Board, Cell, Direction};
pub(crate) use checkpoint::Checkpoint;
pub use collision::Collided;
pub use food::{Food, FoodEaten, FoodKind};
pub use game::{Game, Status};
pub use grid::{Grid, Occupant};
pub use happening::{Happened, Happening};
pub(crate) use maze::Drawing;
pub use maze::{BadMaze, Maze, Rival, Thing, Tile};
pub use mode::Mode;
pub use obstacle::{Obstacle, ObstacleKind};
pub use options::{BadOptions, Options, Pace};
pub use plugin::RulesPlugin;
pub use schedule::{Step, StepSet, install, step};
pub use score::{LevelUp, ScoreChanged, Won};
pub use simulation::Simulation;
pub use snake::{Snake, SnakeSegment};
pub use snapshot::{SnakeState, Snapshot};
pub(crate) use task::{STEPS_FOR_A_FOOD, Task};
pub(crate) use terrain::Ground;
pub use terrain::Terrain;
pub(crate) use turns::all_are_waiting;
pub use turns::{TurnQueue, Turned, press};
pub use twists::{Power, Twist, Twists};
pub(crate) use twists::{blast_zone, bonus_worth, length_after_poison, next_stop};
