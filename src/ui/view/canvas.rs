//! The maze in the editor. It is on a render layer of its own, so the game's sprites can stay put.

use bevy::camera::visibility::RenderLayers;
use bevy::platform::collections::{HashMap, HashSet};
use bevy::prelude::*;

use super::blocks::Block;
use super::painter::{Depth, Painter};
use super::picture::{ground_blocks, occupant_blocks};
use super::{Ink, Shape};
use crate::base::Phase;
use crate::play::{Editor, PlayState};
use crate::rules::{Cell, Maze, Simulation};

pub(super) const LAYER: usize = 1;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>();
    app.add_systems(OnEnter(PlayState::Editing), show_the_canvas);
    app.add_systems(OnExit(PlayState::Editing), show_the_game);
    let draw = (draw_the_maze, draw_the_cursor).run_if(in_state(PlayState::Editing));
    app.add_systems(Update, draw.in_set(Phase::Present));
}

#[derive(Resource, Default)]
struct Canvas {
    maze: Option<Maze>,
    sprites: HashMap<(Cell, Block, Depth), Entity>,
}

#[derive(Component)]
struct Cursor;

fn show_the_canvas(camera: Single<Entity, With<Camera>>, mut commands: Commands) {
    commands.entity(*camera).insert(RenderLayers::layer(LAYER));
}

fn show_the_game(
    camera: Single<Entity, With<Camera>>,
    mut canvas: ResMut<Canvas>,
    mut commands: Commands,
) {
    commands.entity(*camera).insert(RenderLayers::default());
    *canvas = default();
}

fn on_the_canvas() -> impl Bundle {
    (RenderLayers::layer(LAYER), DespawnOnExit(PlayState::Editing))
}

/// Touches only the sprites that differ.
fn draw_the_maze(
    editor: Res<Editor>,
    mut canvas: ResMut<Canvas>,
    mut painter: Painter,
    mut commands: Commands,
) {
    if canvas.maze.as_ref() == Some(&editor.maze) && !painter.is_changed() {
        return;
    }
    canvas.maze = Some((*editor.maze).clone());
    let start = Simulation::new(editor.options()).snapshot();
    let mut wanted = HashSet::new();
    for (blocks, depth) in
        [(ground_blocks(&start), Depth::Ghost), (occupant_blocks(&start), Depth::Board)]
    {
        wanted.extend(blocks.into_iter().map(|(cell, block)| (cell, block, depth)));
    }
    let is_stale = |key: &_, _: &mut _| painter.is_changed() || !wanted.contains(key);
    for (_, sprite) in canvas.sprites.extract_if(is_stale) {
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
