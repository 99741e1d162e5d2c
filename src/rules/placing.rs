//! Placing food. A seed must give the same game for ever, so every draw here is fixed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::terrain::Ground;
use super::{Cell, Food, FoodKind, Game, Grid, Obstacle, ObstacleKind, Occupant};

const MOST_DRAWS: usize = 32;

/// The generator of everything that appears on the board. Nothing else draws from it.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub(super) struct FoodDice {
    generator: Xoshiro256PlusPlus,
    pub draws: u64,
}

impl FoodDice {
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed), draws: 0 }
    }

    /// The dice as they are after so many draws, which is how a file can hold them.
    pub fn after(seed: u64, draws: u64) -> Self {
        let mut dice = Self::new(seed);
        (0..draws).for_each(|_| _ = dice.below(1));
        dice
    }

    /// Spelled out because `random_range` may change between releases of `rand`.
    fn below(&mut self, n: usize) -> usize {
        self.draws += 1;
        ((u128::from(self.generator.next_u64()) * n as u128) >> 64) as usize
    }
}

#[derive(SystemParam)]
pub(super) struct Placer<'w, 's> {
    pub grid: ResMut<'w, Grid>,
    dice: ResMut<'w, FoodDice>,
    pub commands: Commands<'w, 's>,
}

impl Placer<'_, '_> {
    /// Rejects cells until one is allowed, for a bounded number of draws.
    fn draw(&mut self, is_allowed: impl Fn(&Grid, Cell) -> bool) -> Option<Cell> {
        let board = self.grid.terrain().board();
        let mut draws = (0..MOST_DRAWS).map(|_| board.cell(self.dice.below(board.area())));
        draws.find(|&cell| is_allowed(&self.grid, cell))
    }

    /// Any allowed cell, each as likely as another.
    pub fn cell_where(&mut self, is_allowed: impl Fn(&Grid, Cell) -> bool) -> Option<Cell> {
        self.draw(&is_allowed).or_else(|| {
            let cells = self.grid.terrain().board().cells();
            let allowed: Vec<_> = cells.filter(|&cell| is_allowed(&self.grid, cell)).collect();
            allowed.get(self.dice.below(allowed.len())).copied()
        })
    }

    /// A free cell, in a dead end only if there is no other.
    fn free_cell(&mut self) -> Option<Cell> {
        match self.grid.clear_cells() {
            _ if self.grid.free_cells() == 0 => None,
            0 => self.cell_where(|grid, cell| {
                grid.terrain().ground(cell) == Ground::DeadEnd && grid.get(cell).is_none()
            }),
            // As `cell_where` does, without its scan of the whole board.
            count => {
                self.draw(Grid::is_clear).or_else(|| self.grid.nth_clear(self.dice.below(count)))
            }
        }
    }

    pub fn put(&mut self, cell: Cell, kind: FoodKind) {
        let food = self.commands.spawn(Food { cell, kind }).id();
        self.grid.set(cell, Some(Occupant::Food(food)));
    }

    pub fn put_obstacle(&mut self, cell: Cell, kind: ObstacleKind) {
        let obstacle = self.commands.spawn(Obstacle { cell, kind }).id();
        self.grid.set(cell, Some(Occupant::Obstacle(obstacle)));
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.dice.below(all.len())]
    }

    pub fn put_anywhere(&mut self, kind: FoodKind) {
        if let Some(cell) = self.free_cell() {
            self.put(cell, kind);
        }
    }

    /// Takes away the food or the obstacle on `cell`, unless a head has just arrived there.
    pub fn remove(&mut self, cell: Cell) {
        if let Some(Occupant::Food(it) | Occupant::Obstacle(it)) = self.grid.get(cell) {
            self.commands.entity(it).despawn();
            self.grid.set(cell, None);
        }
    }
}

/// The numbers that no pair has, one for each food that the board lacks. A mark is a food to come.
pub(super) fn missing_foods(game: &Game, grid: &Grid, foods: &Query<&Food>) -> Vec<u8> {
    let count = |kind| foods.iter().filter(|food| food.kind == kind).count();
    let unused = (1..=game.options.foods).filter(|&number| count(FoodKind::Pair(number)) == 0);
    let single =
        foods.iter().filter(|food| matches!(food.kind, FoodKind::Plain | FoodKind::Roaming(_)));
    unused.clone().take(unused.count().saturating_sub(single.count() + grid.marks.len())).collect()
}

/// Tops the food up to the number chosen, or to as many as fit.
pub(super) fn place(game: Res<Game>, foods: Query<&Food>, mut placer: Placer) {
    for _ in missing_foods(&game, &placer.grid, &foods) {
        placer.put_anywhere(FoodKind::Plain);
    }
}
