//! Eating and placing food. A seed must give the same game for ever, so every draw here is fixed.

use bevy::prelude::*;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::snake::Aim;
use super::{Cell, Game, Grid, Occupant, Snake, Status};

const MOST_DRAWS: usize = 32;

/// Something to eat.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Food {
    /// Where it is.
    pub cell: Cell,
}

impl Food {
    /// All that is on the board, in row order.
    pub fn all(world: &World) -> Vec<Self> {
        let mut all = Vec::new();
        if let Some(mut query) = world.try_query::<&Self>() {
            all.extend(query.iter(world));
        }
        all.sort_by_key(|food: &Self| (food.cell.y, food.cell.x));
        all
    }
}

/// A snake's head arrived on food.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoodEaten {
    /// The snake's id.
    pub snake: usize,
    /// Where the food was.
    pub cell: Cell,
}

/// The food's generator. Nothing else draws from it.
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

    /// A uniformly chosen free cell, in bounded time however full the board is.
    fn free_cell(&mut self, grid: &Grid) -> Option<Cell> {
        let board = grid.terrain().board();
        (0..MOST_DRAWS)
            .map(|_| board.cell(self.below(board.area())))
            .find(|&cell| grid.get(cell).is_none())
            .or_else(|| grid.nth_free(self.below(grid.free_cells())))
    }
}

pub(super) fn eat(
    game: Res<Game>,
    snakes: Query<(&Snake, &Aim)>,
    mut eaten: MessageWriter<FoodEaten>,
    mut commands: Commands,
) {
    for (snake, aim) in snakes.iter_many(&game.snakes) {
        if let Some(food) = aim.food.filter(|_| !aim.blocked) {
            commands.entity(food).despawn();
            eaten.write(FoodEaten { snake: snake.id, cell: aim.cell });
        }
    }
}

pub(super) fn place(
    mut eaten: PopulatedMessageReader<FoodEaten>,
    game: Res<Game>,
    mut grid: ResMut<Grid>,
    mut dice: ResMut<FoodDice>,
    mut commands: Commands,
) {
    for _ in eaten.read() {
        if game.status == Status::Playing {
            place_one(&mut grid, &mut dice, &mut commands);
        }
    }
}

pub(super) fn place_one(grid: &mut Grid, dice: &mut FoodDice, commands: &mut Commands) {
    if let Some(cell) = dice.free_cell(grid) {
        spawn(cell, grid, commands);
    }
}

pub(super) fn spawn(cell: Cell, grid: &mut Grid, commands: &mut Commands) {
    let food = commands.spawn(Food { cell }).id();
    grid.set(cell, Some(Occupant::Food(food)));
}
