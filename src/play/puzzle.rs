//! A puzzle has no clock: each press is a step. It can be taken back, and a solver gives hints.

use bevy::prelude::*;

use super::rewinding::Rewound;
use super::{PlayState, Steer, is_a_puzzle};
use crate::autopilot::{Solution, Solver, try_a_move};
use crate::base::{NextFrame, Phase};
use crate::data::replay::Recorder;
use crate::driver::Driver;
use crate::rules::{self, Cell, Direction, Simulation, Snapshot, Status};

/// The solver looks at this many positions in each frame.
const POSITIONS_A_FRAME: usize = 120;
/// A hint gives a start, and not the answer.
const STEPS_HINTED: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Hint>().add_message::<Refused>();
    app.add_systems(OnExit(PlayState::Playing), |mut hint: ResMut<Hint>| *hint = default());
    app.add_systems(OnEnter(PlayState::Playing), notice_a_dead_end.run_if(is_a_puzzle));
    app.add_observer(|_: On<Rewound>, mut hint: ResMut<Hint>| *hint = default());
    app.add_observer(step_at_once.run_if(is_a_puzzle));
    app.add_systems(
        Update,
        think.run_if(|hint: Res<Hint>| matches!(*hint, Hint::Thinking(_))).before(Phase::React),
    );
}

/// A press would have been fatal, so it made no step.
#[derive(Message)]
pub struct Refused;

#[derive(Resource, Default)]
pub enum Hint {
    #[default]
    Unasked,
    Thinking(Box<Solver>),
    /// The head's cell, and those to enter.
    Way(Vec<Cell>),
    Impossible,
    TooHard,
}

fn step_at_once(steer: On<Steer>, mut commands: Commands) {
    let way = steer.turn;
    commands.queue(move |world: &mut World| make_a_move(way, world));
}

fn make_a_move(way: Direction, world: &mut World) {
    let now = Snapshot::of(world);
    if now.status != Status::Playing
        || try_a_move(&mut Simulation::resume(&now), &now, way).is_none()
    {
        world.write_message(Refused);
        return;
    }
    rules::press(world, 0, way);
    world.resource_scope(|world, mut driver: Mut<Driver>| {
        world.resource_scope(|world, mut recorder: Mut<Recorder>| {
            driver.step(world, Some(&mut recorder))
        });
    });
    let head = Snapshot::of(world).snakes[0].body[0];
    match &mut *world.resource_mut::<Hint>() {
        Hint::Way(cells) if cells.len() > 2 && cells[1] == head => {
            cells.remove(0);
        }
        hint => *hint = default(),
    }
    notice_a_dead_end(world);
}

fn notice_a_dead_end(world: &mut World) {
    let now = Snapshot::of(world);
    let mut trial = Simulation::resume(&now);
    let has_a_move = Direction::ALL.iter().any(|&way| try_a_move(&mut trial, &now, way).is_some());
    if now.status == Status::Playing && !has_a_move {
        world.insert_resource(Hint::Impossible);
    }
}

pub fn ask_for_a_hint(world: &mut World) {
    world.insert_resource(Hint::Thinking(Box::new(Solver::new(Snapshot::of(world)))));
}

fn think(world: &mut World) {
    world.resource_mut::<NextFrame>().request_now();
    let Hint::Thinking(solver) = &mut *world.resource_mut::<Hint>() else { return };
    let hint = match solver.advance(POSITIONS_A_FRAME) {
        None => return,
        Some(Solution::Impossible) => Hint::Impossible,
        Some(Solution::TooHard) => Hint::TooHard,
        Some(Solution::Found(moves)) => Hint::Way(cells_along(Snapshot::of(world), &moves)),
    };
    // To be told that there is no way costs nothing.
    if matches!(hint, Hint::Way(_)) {
        world.resource_mut::<Recorder>().replay.label.hinted = true;
    }
    world.insert_resource(hint);
}

/// The cells that a hint draws. It stops where the head jumps, since a line could not show that.
fn cells_along(from: Snapshot, moves: &[Direction]) -> Vec<Cell> {
    let terrain = from.terrain();
    let mut game = Simulation::resume(&from);
    let mut cells = vec![from.snakes[0].body[0]];
    for &way in moves.iter().take(STEPS_HINTED) {
        let head = game.snapshot().snakes[0].body[0];
        if cells.last() == Some(&head) {
            cells.push(terrain.next(head, way));
            game.press(0, way);
            game.step();
        }
    }
    cells
}
