//! Which way to push each crate.

use std::collections::{HashMap, VecDeque};

use super::sight::Move;
use crate::rules::{Direction, Grid, Obstacle, ObstacleKind, Occupant};

/// Bounds the search on a large board.
const MOST_PUSHES: u32 = 16;

/// The moves into a crate that bring it nearer to a mark. Where there is none and crates break,
/// any move will do, since it ends with a new crate.
pub fn worthwhile(grid: &Grid, obstacles: &[Obstacle], crates_break: bool) -> Vec<Move> {
    let terrain = grid.terrain();
    let is_passable = |cell| {
        !terrain.is_wall(cell)
            && obstacles.iter().all(|it| it.cell != cell || it.kind == ObstacleKind::Crate)
    };
    // Backwards from the marks: the pushes that a crate on each cell needs.
    let mut needed: HashMap<_, _> = grid.marks.iter().map(|&mark| (mark, 0)).collect();
    let mut waiting = VecDeque::from(grid.marks.clone());
    while let Some(to) = waiting.pop_front() {
        for &back in Direction::ALL {
            let (from, pushes) = (terrain.next(to, back), needed[&to] + 1);
            if pushes <= MOST_PUSHES
                && !needed.contains_key(&from)
                && is_passable(from)
                && is_passable(terrain.next(from, back))
            {
                needed.insert(from, pushes);
                waiting.push_back(from);
            }
        }
    }
    let crates = obstacles.iter().filter(|it| it.kind == ObstacleKind::Crate);
    let pushes = crates.flat_map(|it| Direction::ALL.iter().map(|&way| (way, it.cell)));
    let is_worthwhile = |&(way, cell): &Move| {
        let to = terrain.next(cell, way);
        let is_free = matches!(grid.get(to), None | Some(Occupant::Segment(_)));
        match needed.get(&cell).filter(|now| **now > 0) {
            Some(now) => {
                needed.get(&to).is_some_and(|then| then < now) && (is_free || crates_break)
            }
            None => crates_break,
        }
    };
    pushes.filter(is_worthwhile).collect()
}
