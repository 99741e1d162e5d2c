//! Which way to push each crate.

use std::collections::{HashMap, HashSet, VecDeque};

use super::moves::Move;
use crate::rules::{Cell, Direction, Grid, Obstacle, ObstacleKind, Occupant};

/// Bounds the search on a large board.
const MOST_PUSHES: u32 = 16;

/// The moves into a crate that bring it nearer to a mark. Where there is none and crates break,
/// any move will do, since it ends with a new crate.
pub fn worthwhile(grid: &Grid, obstacles: &[Obstacle], crates_break: bool) -> Vec<Move> {
    let needed = pushes_needed(grid, obstacles);
    let is_worthwhile = |push: &Move| {
        let to = grid.terrain().next(push.cell, push.way);
        let is_free = matches!(grid.get(to), None | Some(Occupant::Segment(_)));
        match needed.get(&push.cell) {
            None | Some(0) => crates_break,
            Some(before) => {
                let is_nearer = needed.get(&to).is_some_and(|after| after < before);
                is_nearer && (is_free || crates_break)
            }
        }
    };
    obstacles
        .iter()
        .filter(|obstacle| obstacle.kind == ObstacleKind::Crate)
        .flat_map(|obstacle| Direction::ALL.iter().map(|&way| Move { way, cell: obstacle.cell }))
        .filter(is_worthwhile)
        .collect()
}

/// How many pushes take a crate from each cell to a mark, found by searching back from the marks.
fn pushes_needed(grid: &Grid, obstacles: &[Obstacle]) -> HashMap<Cell, u32> {
    let terrain = grid.terrain();
    let fixed = obstacles.iter().filter(|obstacle| obstacle.kind != ObstacleKind::Crate);
    let fixed: HashSet<Cell> = fixed.map(|obstacle| obstacle.cell).collect();
    let is_passable = |cell| !terrain.is_wall(cell) && !fixed.contains(&cell);
    let mut needed: HashMap<_, _> = grid.marks.iter().map(|&mark| (mark, 0)).collect();
    let mut waiting = VecDeque::from(grid.marks.clone());
    while let Some(to) = waiting.pop_front() {
        let pushes = needed[&to] + 1;
        for &back in Direction::ALL {
            let from = terrain.next(to, back);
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
    needed
}
