//! Whether a puzzle that is being drawn can be won. The solver works a little in each frame.

use std::sync::Arc;

use bevy::prelude::*;

use crate::autopilot::{Solution, Solver};
use crate::base::{Phase, Phrase};
use crate::rules::{Maze, Mode, Options, Snapshot};

/// Few enough that the pen does not lag on a phone.
const POSITIONS_A_FRAME: usize = 40;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Solvability>();
    app.add_systems(Update, think.before(Phase::React));
}

#[derive(Resource, Default)]
pub struct Solvability(Option<(Arc<Maze>, Answer)>);

pub enum Answer {
    /// It cannot even be played, for this reason.
    Flawed(Phrase),
    Thinking(Box<Solver>),
    Known(Solution),
}

impl Solvability {
    /// Sets the solver to work on `maze` if that is a puzzle, and otherwise lets it rest.
    pub fn examine(&mut self, maze: Option<&Arc<Maze>>) {
        let puzzle = maze.filter(|maze| maze.is_a_puzzle);
        if puzzle != self.0.as_ref().map(|(examined, _)| examined) {
            self.0 = puzzle.map(|puzzle| (puzzle.clone(), begin(puzzle)));
        }
    }

    pub fn of(&self, maze: &Arc<Maze>) -> Option<&Answer> {
        let (examined, answer) = self.0.as_ref()?;
        (examined == maze).then_some(answer)
    }
}

fn begin(puzzle: &Arc<Maze>) -> Answer {
    if let Some((_, problem)) = puzzle.flaw() {
        return Answer::Flawed(problem);
    }
    let options = Options::new(Mode::Arcade, 0).in_maze(puzzle.clone());
    Answer::Thinking(Box::new(Solver::new(Snapshot::new(options))))
}

fn think(mut solvability: ResMut<Solvability>) {
    let Some((_, answer)) = &mut solvability.0 else { return };
    let Answer::Thinking(solver) = answer else { return };
    if let Some(solution) = solver.advance(POSITIONS_A_FRAME) {
        *answer = Answer::Known(solution);
    }
}
