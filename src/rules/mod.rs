//! The rules of Snake, as Bevy systems. They know nothing of rendering, sound, files or clocks.
//!
//! [`RulesPlugin`] adds them to an `App`, and a [`Simulation`] runs them with none. A [`Snapshot`]
//! puts a game into a `World`, [`press`] queues a turn, and [`step`] runs the [`Step`] schedule once.
//! What happened is reported in messages such as [`FoodEaten`].
//!
//! A rule of your own is a plugin that adds systems to a [`StepSet`], as each [`Twist`] does.

mod aim;
mod announcements;
mod board;
mod collision;
mod eating;
mod first_revision;
mod food;
mod game;
mod generator;
mod grid;
mod happening;
mod house_rules;
mod maze;
mod mode;
mod movement;
mod obstacle;
mod options;
pub mod pit;
mod placing;
mod plugin;
mod revision;
mod schedule;
mod score;
mod simulation;
mod snake;
mod snapshot;
mod starts;
mod status;
mod task;
mod terrain;
mod turns;
mod twist_table;
mod twists;

pub use aim::{Aim, Crash, Movement};
pub use announcements::{AddAnnouncement, Announcement};
pub(crate) use announcements::{Announcements, AnyAnnouncement};
pub use board::{Board, Cell, Direction};
pub use collision::Collided;
pub use eating::FoodEaten;
pub use food::{Food, FoodKind, Power};
pub use game::Game;
pub use grid::{Grid, Occupant};
pub use happening::{Happened, Happening};
pub use house_rules::{AddHouseRule, HouseRules};
pub(crate) use maze::Drawing;
pub use maze::{BadMaze, Maze, Place, Rival, Thing, Tile};
pub use mode::Mode;
pub use obstacle::{Obstacle, ObstacleKind};
pub use options::{BadOptions, Options, Pace};
pub(crate) use placing::NothingAppears;
pub use placing::Placer;
pub use plugin::RulesPlugin;
pub use revision::Revision;
pub use schedule::{Step, StepSet, step};
pub(crate) use score::bonus_worth;
pub use score::{LevelUp, ScoreChanged, Won};
pub use simulation::Simulation;
pub use snake::{Snake, SnakeSegment};
pub use snapshot::{BadSnapshot, KeepInSnapshots, Parts, SnakeState, Snapshot, SnapshotPart};
pub use status::Status;
pub(crate) use task::{STEPS_FOR_A_FOOD, Task};
pub(crate) use terrain::Ground;
pub use terrain::Terrain;
#[cfg(not(target_family = "wasm"))]
pub(crate) use turns::MOST_QUEUED;
pub(crate) use turns::all_are_waiting;
pub use turns::{TurnQueue, Turned, press};
pub use twist_table::{Twist, Twists};
pub use twists::{HeldPower, Statue};
pub(crate) use twists::{blast_zone, length_after_poison, most_mines, next_stop};
