//! Placing food. A seed must give the same game for ever, so every draw here is fixed.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::generator::Generator;
use super::{Cell, Food, FoodKind, Game, Grid, Ground, Obstacle, ObstacleKind, Occupant, Revision};

const MOST_DRAWS: usize = 32;

/// While this exists, chance finds no cell for anything. A prediction has it, since one wrong meal
/// would shift the generator, and every new thing would then jump when the guess was corrected.
#[derive(Resource)]
pub struct NothingAppears;

/// Puts things on the board and takes them off, by the game's own chance.
#[derive(SystemParam)]
pub struct Placer<'w, 's> {
    /// The board. A system that has a `Placer` reaches it through this.
    pub grid: ResMut<'w, Grid>,
    game: Res<'w, Game>,
    generator: ResMut<'w, Generator>,
    nothing_appears: Option<Res<'w, NothingAppears>>,
    commands: Commands<'w, 's>,
}

impl Placer<'_, '_> {
    /// Any allowed cell, each as likely as another. A [mark](Grid::marks) is never chosen.
    pub fn cell_where(&mut self, is_allowed: impl Fn(&Grid, Cell) -> bool) -> Option<Cell> {
        if self.nothing_appears.is_some() {
            return None;
        }
        let spares_marks = self.spares_marks();
        let is_allowed = |grid: &Grid, cell| {
            is_allowed(grid, cell) && !(spares_marks && grid.marks.contains(&cell))
        };
        self.draw(is_allowed).or_else(|| {
            let cells = self.grid.terrain().board().cells();
            let allowed: Vec<_> = cells.filter(|&cell| is_allowed(&self.grid, cell)).collect();
            allowed.get(self.generator.below(allowed.len())).copied()
        })
    }

    /// The same from a few draws, so that it costs no more on a large board. It may miss a rare cell.
    pub(super) fn likely_cell_where(
        &mut self,
        is_allowed: impl Fn(&Grid, Cell) -> bool,
    ) -> Option<Cell> {
        if self.nothing_appears.is_some() {
            return None;
        }
        self.draw(is_allowed)
    }

    /// One of `choices`, each as likely as another.
    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.generator.below(choices.len())]
    }

    /// Puts food on `cell`, which must be free.
    pub fn put(&mut self, cell: Cell, kind: FoodKind) {
        let food = self.commands.spawn(Food { cell, kind }).id();
        self.grid.set(cell, Some(Occupant::Food(food)));
    }

    /// Puts food on any free cell, and in a dead end only if there is no other.
    pub fn put_anywhere(&mut self, kind: FoodKind) {
        if let Some(cell) = self.free_cell() {
            self.put(cell, kind);
        }
    }

    /// Puts an obstacle on `cell`, which must be free.
    pub fn put_obstacle(&mut self, cell: Cell, kind: ObstacleKind) {
        let obstacle = self.commands.spawn(Obstacle { cell, kind }).id();
        self.grid.set(cell, Some(Occupant::Obstacle(obstacle)));
    }

    /// Takes away the food or the obstacle on `cell`, unless a head has just arrived there.
    pub fn remove(&mut self, cell: Cell) {
        if let Some(Occupant::Food(entity) | Occupant::Obstacle(entity)) = self.grid.get(cell) {
            self.commands.entity(entity).despawn();
            self.grid.set(cell, None);
        }
    }

    /// A number for each food that the board lacks, unless it has no room. No pair on the board has any of those numbers.
    pub fn missing_foods(&self, foods: &Query<&Food>) -> Vec<u8> {
        let mut pairs = Vec::new();
        let mut singles = self.grid.marks.len();
        for food in foods {
            match food.kind {
                FoodKind::Pair(number) => pairs.push(number),
                FoodKind::Plain | FoodKind::Roaming(_) => singles += 1,
                _ => {}
            }
        }
        let unused = (1..=self.game.options.foods).filter(|number| !pairs.contains(number));
        let missing = unused.clone().count().saturating_sub(singles);
        if missing == 0 || !self.grid.has_room_for_food() {
            return Vec::new();
        }
        unused.take(missing).collect()
    }

    fn spares_marks(&self) -> bool {
        self.game.revision > Revision::FIRST && !self.grid.marks.is_empty()
    }

    /// Rejects cells until one is allowed, for a bounded number of draws.
    fn draw(&mut self, is_allowed: impl Fn(&Grid, Cell) -> bool) -> Option<Cell> {
        let board = self.grid.terrain().board();
        let mut draws = (0..MOST_DRAWS).map(|_| board.cell(self.generator.below(board.area())));
        draws.find(|&cell| is_allowed(&self.grid, cell))
    }

    fn free_cell(&mut self) -> Option<Cell> {
        let clear_cells = self.grid.clear_cells();
        if !self.grid.has_room_for_food() || self.nothing_appears.is_some() {
            None
        } else if clear_cells == 0 {
            self.cell_where(|grid, cell| {
                grid.terrain().ground(cell) == Ground::DeadEnd && grid.get(cell).is_none()
            })
        } else if self.spares_marks() {
            self.cell_where(Grid::is_clear)
        } else {
            // The same draws as `cell_where` makes, without its scan of the whole board.
            let drawn = self.draw(Grid::is_clear);
            drawn.or_else(|| self.grid.nth_clear(self.generator.below(clear_cells)))
        }
    }
}

/// Tops the food up to the number chosen, or to as many as fit.
pub(super) fn place_food(foods: Query<&Food>, mut placer: Placer) {
    for _ in placer.missing_foods(&foods) {
        placer.put_anywhere(FoodKind::Plain);
    }
}
