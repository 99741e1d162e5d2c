//! The way that the autopilot means to go, as a thin line.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, Shape};
use crate::driver::Driver;
use crate::play::Playback;
use crate::rules::{Cell, Grid, Terrain};

#[derive(Component)]
pub struct PathSprite;

pub(super) fn draw(
    driver: Res<Driver>,
    playback: Res<Playback>,
    grid: Res<Grid>,
    old: Query<Entity, With<PathSprite>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    if !driver.is_changed() && !playback.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    if !playback.has_paths {
        return;
    }
    for pilot in driver.bots() {
        for (cell, shape) in line(&pilot.path(), grid.terrain()) {
            commands.spawn((PathSprite, painter.on_cell((shape, Ink::Accent), cell, Depth::Ghost)));
        }
    }
}

pub(super) fn line(path: &[Cell], terrain: &Terrain) -> impl Iterator<Item = (Cell, Shape)> {
    path.iter().enumerate().map(|(index, &cell)| {
        let side = |other: Option<&Cell>| terrain.heading_between(cell, *other?);
        (cell, Shape::Line([side(path[..index].last()), side(path.get(index + 1))]))
    })
}
