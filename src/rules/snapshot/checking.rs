//! Whether the rules can go on from a snapshot that came from a file, or was made by hand.

use std::collections::HashSet;

use super::{SnakeState, Snapshot};
use crate::rules::{BadOptions, Cell, FoodKind, Status, Terrain, Thing};

/// Far above what any game reaches, and low enough that no sum overflows.
const LARGEST_COUNT: u64 = 1 << 26;
/// More steps than anything on the board lasts.
const LONGEST_TIMER: u64 = 1000;

/// Why the rules cannot go on from a [`Snapshot`]. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BadSnapshot {
    /// No game can be made of its options.
    #[error(transparent)]
    Options(#[from] BadOptions),
    /// It has more or fewer snakes than its options say.
    #[error("it must have as many snakes as its options say")]
    SnakeCount,
    /// Something is on this cell, which is outside the board or is not floor.
    #[error("the cell {}, {} is not floor", .0.x, .0.y)]
    NotFloor(Cell),
    /// Two things are on this cell.
    #[error("two things are on the cell {}, {}", .0.x, .0.y)]
    Overlap(Cell),
    /// The snake with this id is too short, or its cells do not join up.
    #[error("snake {0} is not in one piece")]
    BrokenSnake(usize),
    /// Its revision, a count or a timer is one that no game has.
    #[error("one of its numbers is out of range")]
    OutOfRange,
}

impl Snapshot {
    /// Whether it can be restored and played on, and if not, what is wrong.
    pub fn check(&self) -> Result<(), BadSnapshot> {
        self.options.check()?;
        if self.snakes.len() != usize::from(self.options.snakes) {
            return Err(BadSnapshot::SnakeCount);
        }
        if !self.has_numbers_in_range() {
            return Err(BadSnapshot::OutOfRange);
        }
        let bare = Terrain::new(&self.options, self.revision);
        if let Some(&cell) = self.marks.iter().find(|&&cell| !bare.ground(cell).is_floor()) {
            return Err(BadSnapshot::NotFloor(cell));
        }
        let mut taken = HashSet::new();
        for cell in self.occupied_cells().chain(self.walls.iter().copied()) {
            if !bare.ground(cell).is_floor() {
                return Err(BadSnapshot::NotFloor(cell));
            }
            if !taken.insert(cell) {
                return Err(BadSnapshot::Overlap(cell));
            }
        }
        let terrain = self.terrain();
        let has_quit = |snake: &SnakeState| {
            self.options.is_a_pit() && snake.status == Status::Lost && snake.body.is_empty()
        };
        match self.snakes.iter().position(|snake| !is_whole(snake, &terrain) && !has_quit(snake)) {
            Some(id) => Err(BadSnapshot::BrokenSnake(id)),
            None => Ok(()),
        }
    }

    fn has_numbers_in_range(&self) -> bool {
        let counts =
            self.snakes.iter().flat_map(|snake| [snake.score.into(), snake.growing as u64]);
        let bonuses = self.special.iter().filter_map(|food| match food.kind {
            FoodKind::Bonus { until } => Some(until),
            _ => None,
        });
        let mut timers =
            bonuses.chain(self.obstacles.iter().filter_map(|obstacle| obstacle.kind.until()));
        let mazes_marks = self.options.maze.as_ref().map_or(0, |maze| maze.count(Thing::Mark));
        self.revision.is_known()
            && self.marks.len() <= mazes_marks + usize::from(self.options.foods)
            && (1..=1000).contains(&self.time_percent)
            && counts.chain([self.step]).all(|count| count < LARGEST_COUNT)
            && timers.all(|until| (self.step..=self.step + LONGEST_TIMER).contains(&until))
    }
}

fn is_whole(snake: &SnakeState, terrain: &Terrain) -> bool {
    let shortest = if snake.growing > 0 { 1 } else { 2 };
    (snake.status.is_a_crash() || snake.body.len() >= shortest)
        && (1..snake.body.len()).all(|index| snake.left_by(index, terrain).is_some())
}
