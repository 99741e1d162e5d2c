//! The maze in the editor. It is on a render layer of its own, so the game's sprites can stay put.

use bevy::camera::visibility::RenderLayers;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;

use super::blocks::Block;
use super::painter::{self, Depth, Painter};
use super::picture::{ground_blocks, occupant_blocks};
use super::{Ink, Shape};
use crate::base::Phase;
use crate::data::settings::Settings;
use crate::play::{Editor, PlayState};
use crate::rules::{Cell, Maze, Simulation};

pub(super) const LAYER: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>();
    app.add_systems(OnExit(PlayState::Editing), |mut canvas: ResMut<Canvas>| *canvas = default());
    let draw = (draw_the_maze, draw_the_cursor).run_if(in_state(PlayState::Editing));
    app.add_systems(Update, draw.after(painter::repaint).in_set(Phase::Present));
}

#[derive(Resource, Default)]
struct Canvas {
    maze: Option<Maze>,
    sprites: HashMap<(Cell, Block, Depth), Entity>,
}

#[derive(Component)]
struct Cursor;

fn on_the_canvas() -> impl Bundle {
    (RenderLayers::layer(LAYER), DespawnOnExit(PlayState::Editing))
}

/// Touches only the sprites that differ.
fn draw_the_maze(
    editor: Res<Editor>,
    settings: Res<Settings>,
    mut canvas: ResMut<Canvas>,
    mut painter: Painter,
    mut commands: Commands,
) {
    if canvas.maze.as_ref() == Some(&editor.maze) {
        return;
    }
    canvas.maze = Some((*editor.maze).clone());
    let start = Simulation::new(editor.options()).snapshot();
    let mut wanted = HashSet::new();
    for (blocks, depth) in [
        (ground_blocks(&start), Depth::Ghost),
        (occupant_blocks(&start, settings.skin), Depth::Board),
    ] {
        wanted.extend(blocks.into_iter().map(|(cell, block)| (cell, block, depth)));
    }
    for (_, sprite) in canvas.sprites.extract_if(|key, _| !wanted.contains(key)) {
        commands.entity(sprite).despawn();
    }
    for key @ (cell, block, depth) in wanted {
        canvas.sprites.entry(key).or_insert_with(|| {
            commands.spawn((painter.on_cell(block, cell, depth), on_the_canvas())).id()
        });
    }
}

fn draw_the_cursor(
    editor: Res<Editor>,
    old: Query<Entity, With<Cursor>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let ink = if editor.is_drawing() { Ink::Danger } else { Ink::Accent };
    let sprite = painter.on_cell((Shape::Ghost, ink), editor.cursor, Depth::Effect);
    commands.spawn((Cursor, sprite, on_the_canvas()));
}
