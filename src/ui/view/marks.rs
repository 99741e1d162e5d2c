//! Marks over the board: a crash, a power, and rings round what is too small to see.

use bevy::prelude::*;

use super::blocks::{Shape, power_ink};
use super::board::BoardSprite;
use super::painter::{Depth, Painter};
use super::theme::Ink;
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
    mut painter: Painter,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    for cell in snakes.iter().filter_map(|snake| crash_cell(snake, &grid)) {
        let (shape, ink) = (Shape::Picture("crash"), Ink::Danger);
        commands.spawn((
            Mark,
            BoardSprite { cell, shape, ink },
            painter.on_cell((shape, ink), cell, Depth::Effect),
        ));
    }
    for (snake, held) in powers.iter().filter(|(snake, _)| snake.is_playing()) {
        if let Some((power, _)) = held.0 {
            let halo = painter.layout.rect(snake.head.cell).inflate(painter.layout.cell / 4);
            commands.spawn((
                Mark,
                painter.sprite((Shape::Ghost, power_ink(power)), halo, Depth::Effect),
            ));
        }
    }
    if painter.layout.cell < SMALLEST_CLEAR_CELL && state.shows_a_game() {
        let heads =
            snakes.iter().filter(|it| it.length > 0).map(|it| (it.head.cell, Ink::of_snake(it.id)));
        let foods = foods.iter().filter(|it| it.kind.nourishes()).map(|it| (it.cell, Ink::Food));
        for (cell, ink) in heads.chain(foods) {
            let ring =
                painter.layout.node(painter.layout.rect(cell).inflate(4 * painter.layout.zoom));
            let edge = BorderColor::all(painter.palette.color(ink));
            commands.spawn((
                Mark,
                Node { border: UiRect::all(px(1)), ..ring },
                edge,
                GlobalZIndex(-1),
            ));
        }
    }
}
