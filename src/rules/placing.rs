//! Placing food. A seed must give the same game for ever, so every draw here is fixed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::terrain::Ground;
use super::{Cell, Food, FoodKind, Game, Grid, Occupant, Status, Twist};

const MOST_DRAWS: usize = 32;

/// The generator of everything that appears on the board. Nothing else draws from it.
#[derive(Resource, Clone, Debug, PartialEq, Eq)]
pub(super) struct FoodDice(Xoshiro256PlusPlus);

impl FoodDice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// Spelled out because `random_range` may change between releases of `rand`.
    fn below(&mut self, n: usize) -> usize {
        ((u128::from(self.0.next_u64()) * n as u128) >> 64) as usize
    }
}

#[derive(SystemParam)]
pub(super) struct Placer<'w, 's> {
    pub grid: ResMut<'w, Grid>,
    dice: ResMut<'w, FoodDice>,
    commands: Commands<'w, 's>,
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
    pub fn free_cell(&mut self) -> Option<Cell> {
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

    pub fn remove(&mut self, cell: Cell) {
        if let Some(Occupant::Food(food)) = self.grid.get(cell) {
            self.commands.entity(food).despawn();
            self.grid.set(cell, None);
        }
    }
}

/// Tops the food up to the number chosen, or to as many as fit.
pub(super) fn place(game: Res<Game>, foods: Query<&Food>, mut placer: Placer) {
    if game.status != Status::Playing {
        return;
    }
    let count = |kind| foods.iter().filter(|food| food.kind == kind).count();
    let numbers = 1..=game.options.foods;
    let unused = numbers.clone().filter(|&number| count(FoodKind::Pair(number)) == 0);
    let missing = unused.clone().count().saturating_sub(count(FoodKind::Plain));
    for number in unused.take(missing) {
        let is_pair = game.options.twists.has(Twist::Portals) && placer.grid.free_cells() > 1;
        let kind = if is_pair { FoodKind::Pair(number) } else { FoodKind::Plain };
        for _ in 0..1 + usize::from(is_pair) {
            if let Some(cell) = placer.free_cell() {
                placer.put(cell, kind);
            }
        }
    }
}
