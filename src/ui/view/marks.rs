//! Marks over the board: a crash, a power, and rings round what is too small to see.

use bevy::prelude::*;

use super::blocks::{Shape, power_ink};
use super::board::BoardSprite;
use super::layout::Layout;
use super::painter::{Depth, Painter, centre_of};
use super::scene::Coats;
use super::theme::{Ink, Palette};
use crate::data::settings::Theme;
use crate::play::PlayState;
use crate::rules::{Cell, Food, Grid, HeldPower, Occupant, Snake, Status};

/// Smaller cells are easy to miss.
const SMALLEST_CLEAR_CELL: i32 = 5;

#[derive(Component)]
pub(super) struct Mark;

/// The cell that a wreck ran into.
pub fn crash_cell(snake: &Snake, grid: &Grid) -> Option<Cell> {
    let ahead = grid.terrain().next(snake.head.cell, snake.heading);
    let is_caught_in_a_blast =
        snake.status == Status::Blasted && !matches!(grid.get(ahead), Some(Occupant::Obstacle(_)));
    (snake.is_a_wreck() && !is_caught_in_a_blast).then_some(ahead)
}

pub(super) fn draw(
    state: Res<State<PlayState>>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    powers: Query<(&Snake, &HeldPower)>,
    foods: Query<&Food>,
    old: Query<Entity, With<Mark>>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    coats: Res<Coats>,
    mut painter: Painter,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    // The original showed a crash only in words.
    if palette.theme != Theme::Console {
        let block @ (shape, ink) = (Shape::Picture("crash"), Ink::Danger);
        for cell in snakes.iter().filter_map(|snake| crash_cell(snake, &grid)) {
            let sprite = painter.on_cell(block, cell, Depth::Effect);
            commands.spawn((Mark, BoardSprite { cell, shape, ink }, sprite));
        }
    }
    for (snake, held) in powers.iter().filter(|(snake, _)| snake.is_playing()) {
        if let Some((power, _)) = held.0 {
            let halo = (Shape::Ghost, power_ink(power));
            let centre = centre_of(snake.head.cell);
            commands.spawn((Mark, painter.sprite(halo, centre, Vec2::splat(1.5), Depth::Effect)));
        }
    }
    if layout.cell < SMALLEST_CLEAR_CELL && !layout.scrolls && state.shows_a_game() {
        let living = snakes.iter().filter(|snake| snake.length > 0);
        let heads = living.map(|snake| (snake.head.cell, coats.ink(snake.id)));
        let foods = foods.iter().filter(|food| food.kind.nourishes());
        for (cell, ink) in heads.chain(foods.map(|food| (food.cell, Ink::Food))) {
            let place = layout.node(layout.rect(cell).inflate(4 * layout.zoom));
            let ring = Node { border: UiRect::all(px(1)), ..place };
            commands.spawn((Mark, ring, BorderColor::all(palette.color(ink)), GlobalZIndex(-1)));
        }
    }
}
