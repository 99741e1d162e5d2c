//! Eating.

use bevy::prelude::*;

use super::{Aim, Announcement, Cell, Food, FoodKind, Game, Grid, Occupant, Snake};

/// A snake's head arrived on food.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoodEaten {
    /// The snake's id.
    pub snake: usize,
    /// Where its head is.
    pub cell: Cell,
    /// What it ate.
    pub kind: FoodKind,
}

impl Announcement for FoodEaten {}

pub(super) fn eat(
    game: Res<Game>,
    snakes: Query<(&Snake, &Aim)>,
    foods: Query<(Entity, &Food)>,
    mut grid: ResMut<Grid>,
    mut eaten: MessageWriter<FoodEaten>,
    mut commands: Commands,
) {
    for (snake, aim) in snakes.iter_many(&game.snakes) {
        let Some(kind) = aim.meal() else { continue };
        for (entity, food) in &foods {
            if food.cell != aim.cell && food.cell != aim.landing {
                continue;
            }
            // The head has already taken the cell that it landed on.
            if grid.get(food.cell) == Some(Occupant::Food(entity)) {
                grid.set(food.cell, None);
            }
            commands.entity(entity).despawn();
        }
        eaten.write(FoodEaten { snake: snake.id, cell: aim.landing, kind });
    }
}
