//! A daily game's par. It is the same in every release, so no number here may ever change.
//!
//! Each point takes the mean length of a shortest path between two cells of the maze, stretched by
//! a fixed percentage for each twist. It uses whole numbers only, and plays no game.

use std::collections::VecDeque;

use crate::rules::{Cell, Direction, Options, Revision, STEPS_FOR_A_FOOD, Task, Terrain, Twist};

/// Paths are measured from every seventh cell, to all the others.
const SOURCE_SPACING: usize = 7;
/// The allowance for going round one's own body, and for a day whose food lies badly.
const SLACK_PERCENT: u64 = 120;
const ROUNDED_TO: u64 = 5;

fn percent_for(twist: Twist) -> u64 {
    match twist {
        Twist::Bonus | Twist::Portals => 75,
        Twist::Reverse => 95,
        Twist::Mines | Twist::Powers => 105,
        Twist::Statue => 120,
        Twist::Crates => 150,
        _ => 100,
    }
}

pub(super) fn of(options: &Options) -> u64 {
    // These three are in hundredths of a step.
    let walk = mean_distance(&Terrain::new(options, Revision::FIRST)) * SLACK_PERCENT / 100;
    let per_point =
        options.twists.iter().fold(walk, |steps, twist| steps * percent_for(twist) / 100);
    let whole = match options.task() {
        Task::Exit(goal) => u64::from(goal) * per_point + walk,
        Task::Survive(steps) => 100 * steps * per_point / (per_point + 100 * STEPS_FOR_A_FOOD),
        task => u64::from(task.score().unwrap_or(0)) * per_point,
    };
    whole.div_ceil(100).next_multiple_of(ROUNDED_TO)
}

/// In hundredths of a step.
fn mean_distance(terrain: &Terrain) -> u64 {
    let sources = terrain.board().cells().step_by(SOURCE_SPACING);
    let distances: Vec<_> = sources
        .filter(|&cell| !terrain.is_wall(cell))
        .flat_map(|source| distances_from(source, terrain))
        .collect();
    100 * distances.iter().sum::<u64>() / distances.len().max(1) as u64
}

/// The steps from `source` to each cell that can be reached.
fn distances_from(source: Cell, terrain: &Terrain) -> impl Iterator<Item = u64> {
    let board = terrain.board();
    let mut distances = vec![None; board.area()];
    let mut waiting = VecDeque::from([(source, 0)]);
    while let Some((cell, distance)) = waiting.pop_front() {
        if !terrain.is_wall(cell) && distances[board.index(cell)].is_none() {
            distances[board.index(cell)] = Some(distance);
            waiting
                .extend(Direction::ALL.iter().map(|&way| (terrain.next(cell, way), distance + 1)));
        }
    }
    distances.into_iter().flatten()
}
