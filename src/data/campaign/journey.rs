//! The order in which the stages are played. Records and `--stage` know a stage by its number instead.

use crate::rules::Place;

pub struct Chapter {
    /// Links and records know a stage by its maze, so its place is here and not in the maze.
    pub place: Place,
    /// The numbers of the stages that lead on to the next chapter, in order.
    pub(super) path: &'static [usize],
    /// Long games and hard puzzles, which nothing waits for.
    pub(super) side: &'static [usize],
}

/// Tests hold this list to two rules: a stage brings at most one new thing, and no three in a row
/// are all mazes, all puzzles or all duels.
pub const CHAPTERS: [Chapter; 6] = [
    Chapter { place: Place::Meadow, path: &[1, 21, 4, 26, 5, 23, 8, 35], side: &[2, 3, 61, 7] },
    Chapter {
        place: Place::Harbour,
        path: &[6, 38, 22, 36, 10, 32, 15, 30],
        side: &[12, 16, 62, 17],
    },
    Chapter {
        place: Place::Warehouse,
        path: &[24, 25, 27, 11, 29, 28, 46, 31, 40],
        side: &[13, 63, 64],
    },
    Chapter {
        place: Place::Ruins,
        path: &[9, 48, 33, 34, 39, 57, 37, 58],
        side: &[14, 65, 18, 66],
    },
    Chapter { place: Place::Foundry, path: &[41, 42, 43, 45, 44, 47, 49, 50], side: &[19, 67, 68] },
    Chapter { place: Place::Circuit, path: &[52, 51, 54, 53, 56, 55, 59, 60], side: &[69, 20, 70] },
];
