//! The autopilot's own games, on the Watch screen.

use std::sync::Arc;

use bevy::prelude::*;

use super::seeds::Seeds;
use super::{PlayState, Playback, restore};
use crate::autopilot::Autopilot;
use crate::base::Phase;
use crate::data::settings::Settings;
use crate::driver::Driver;
use crate::rules::{Game, Maze, Snapshot, Status};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PlayState::Autopilot), (begin, reset_the_speed));
    app.init_resource::<DemoMaze>();
    app.add_systems(OnExit(PlayState::Autopilot), |mut maze: ResMut<DemoMaze>| maze.0 = None);
    let step_time = |game: Res<Game>| game.step_time;
    let watch =
        step_time.pipe(Playback::steps_due).pipe(roll).run_if(is_playing.and_then(not(is_stuck)));
    app.add_systems(Update, watch.run_if(in_state(PlayState::Autopilot)).before(Phase::React));
}

/// A maze to play in place of the chosen board or maze.
#[derive(Resource, Clone, Default)]
pub struct DemoMaze(pub Option<Arc<Maze>>);

/// Starts the game that the settings describe, with the autopilot playing.
pub fn begin(
    settings: Res<Settings>,
    maze: Res<DemoMaze>,
    mut seeds: Seeds,
    mut commands: Commands,
) {
    let maze = maze.0.clone().or(settings.game.maze.clone());
    let options = settings.game.with_maze(maze).options(seeds.draw());
    commands.insert_resource(Driver::solo(Autopilot::new(0).into(), &options));
    commands.queue(restore(Snapshot::new(options)));
}

fn reset_the_speed(mut playback: ResMut<Playback>) {
    *playback = default();
}

fn is_playing(game: Res<Game>) -> bool {
    game.status == Status::Playing
}

pub fn is_stuck(world: &World) -> bool {
    world.resource::<Driver>().is_stuck(world)
}

fn roll(In(steps): In<usize>, world: &mut World) {
    if steps == 0 {
        return;
    }
    world.resource_scope(|world, mut driver: Mut<Driver>| {
        for _ in 0..steps {
            driver.step(world, None);
        }
        driver.plan(world);
    });
}
