//! The occupancy grid: what is on each cell, answered in constant time.

use bevy::prelude::*;

use super::terrain::Ground;
use super::{Cell, Direction, Terrain};

/// The entity that stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// A [`super::SnakeSegment`].
    Segment(Entity),
    /// A [`super::Food`].
    Food(Entity),
    /// A [`super::Obstacle`].
    Obstacle(Entity),
}

impl Occupant {
    pub(super) fn entity(self) -> Entity {
        let (Self::Segment(entity) | Self::Food(entity) | Self::Obstacle(entity)) = self;
        entity
    }
}

/// The terrain, and what stands on it.
#[derive(Resource)]
pub struct Grid {
    terrain: Terrain,
    occupants: Vec<Option<Occupant>>,
    /// For each cell, the last step in which a head was bound for it, and whose head that was.
    claims: Vec<(u32, u32)>,
    /// The cells on which a food is still to come, oldest first. Each counts as one of the foods.
    pub marks: Vec<Cell>,
    /// Lets the last food find its cell without a scan of the whole board.
    clear_in_row: Vec<usize>,
    free_dead_ends: usize,
    free: usize,
    floor: usize,
    /// `Changed<SnakeSegment>` would visit every segment, so the grid lists what changed itself.
    changed: Vec<Cell>,
    listed: Vec<bool>,
    is_new: bool,
}

impl Grid {
    pub(super) fn new(terrain: Terrain) -> Self {
        let board = terrain.board();
        let mut clear_in_row = vec![0; board.height() as usize];
        let mut dead_ends = 0;
        let mut floor = 0;
        for cell in board.cells() {
            let ground = terrain.ground(cell);
            clear_in_row[cell.y as usize] += usize::from(ground == Ground::Open);
            dead_ends += usize::from(ground == Ground::DeadEnd);
            floor += usize::from(ground.is_floor());
        }
        Self {
            terrain,
            occupants: vec![None; board.area()],
            claims: vec![(0, 0); board.area()],
            marks: Vec::new(),
            clear_in_row,
            free_dead_ends: dead_ends,
            free: floor,
            floor,
            changed: Vec::new(),
            listed: vec![false; board.area()],
            is_new: true,
        }
    }

    /// The board and its walls.
    pub fn terrain(&self) -> &Terrain {
        &self.terrain
    }

    /// What is on `cell`. Nothing is outside the board.
    pub fn get(&self, cell: Cell) -> Option<Occupant> {
        let board = self.terrain.board();
        if board.contains(cell) { self.occupants[board.index(cell)] } else { None }
    }

    /// Whether a head on `cell` has a wall, a body or an obstacle in this direction.
    pub fn is_blocked(&self, cell: Cell, way: Direction) -> bool {
        let next = self.terrain.next(cell, way);
        self.terrain.is_wall(next)
            || matches!(self.get(next), Some(Occupant::Segment(_) | Occupant::Obstacle(_)))
    }

    /// How many cells a snake can reach.
    pub fn floor_cells(&self) -> usize {
        self.floor
    }

    /// How many of those have nothing on them.
    pub fn free_cells(&self) -> usize {
        self.free
    }

    /// Whether `cell` is free, and not in a dead end.
    pub fn is_clear(&self, cell: Cell) -> bool {
        self.terrain.ground(cell) == Ground::Open && self.get(cell).is_none()
    }

    /// Whether a snake could enter `cell`, and nothing is on it.
    pub fn is_free(&self, cell: Cell) -> bool {
        !self.terrain.is_wall(cell) && self.get(cell).is_none()
    }

    /// Whether half the floor is taken. Twists add nothing then, so that the board can still be filled.
    pub fn is_crowded(&self) -> bool {
        2 * self.free <= self.floor
    }

    /// Claims `cell` for a snake's head in `step`. Returns the snake that already has, if it is another.
    pub(super) fn claim(&mut self, cell: Cell, snake: usize, step: u64) -> Option<usize> {
        let claim = &mut self.claims[self.terrain.board().index(cell)];
        let (last_step, claimant) = *claim;
        if last_step != step as u32 {
            *claim = (step as u32, snake as u32);
            return None;
        }
        Some(claimant as usize).filter(|&other| other != snake)
    }

    /// Forgets every claim, for a game that goes back to an earlier step.
    pub(super) fn forget_the_claims(&mut self) {
        self.claims.fill((0, 0));
    }

    /// Whether any free cell is one that food may appear on.
    pub(super) fn has_room_for_food(&self) -> bool {
        self.free_dead_ends > 0 || self.clear_in_row.iter().any(|&clear| clear > 0)
    }

    pub(super) fn clear_cells(&self) -> usize {
        self.clear_in_row.iter().sum()
    }

    /// Clear cell number `n`, in row order.
    pub(super) fn nth_clear(&self, mut n: usize) -> Option<Cell> {
        for (y, &clear) in (0..).zip(&self.clear_in_row) {
            if n < clear {
                let row = (0..self.terrain.board().width()).map(|x| Cell::new(x, y));
                return row.filter(|&cell| self.is_clear(cell)).nth(n);
            }
            n -= clear;
        }
        None
    }

    pub(super) fn set(&mut self, cell: Cell, occupant: Option<Occupant>) {
        let index = self.terrain.board().index(cell);
        let before = std::mem::replace(&mut self.occupants[index], occupant);
        let freed = isize::from(before.is_some()) - isize::from(occupant.is_some());
        self.free = self.free.wrapping_add_signed(freed);
        match self.terrain.ground(cell) {
            Ground::Open => {
                let clear = &mut self.clear_in_row[cell.y as usize];
                *clear = clear.wrapping_add_signed(freed);
            }
            Ground::DeadEnd => self.free_dead_ends = self.free_dead_ends.wrapping_add_signed(freed),
            _ => {}
        }
        self.touch(cell);
    }

    /// Turns `cell` into a wall for the rest of the game, if it is clear.
    pub fn raise_a_wall(&mut self, cell: Cell) {
        if !self.is_clear(cell) {
            return;
        }
        self.terrain.raise_a_wall(cell);
        self.clear_in_row[cell.y as usize] -= 1;
        self.free -= 1;
        self.floor -= 1;
        self.touch(cell);
    }

    /// Notes that `cell` looks different. Each is listed once, so the list is bounded if never read.
    pub fn touch(&mut self, cell: Cell) {
        let index = self.terrain.board().index(cell);
        if !self.listed[index] {
            self.listed[index] = true;
            self.changed.push(cell);
        }
    }

    /// True once for each game that is started or restored, when any cell may have changed.
    pub(crate) fn take_is_new(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }

    /// Takes the cells that changed since the last call.
    pub(crate) fn take_changed(&mut self) -> Vec<Cell> {
        for &cell in &self.changed {
            self.listed[self.terrain.board().index(cell)] = false;
        }
        std::mem::take(&mut self.changed)
    }
}
