//! Turns a block on a cell into the components of a sprite.
//!
//! A block has one image, which is painted again in place when the cells' size or the colours
//! change. So neither change touches a sprite.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::blocks::{Block, Shape};
use super::brushes::Brush;
use super::layout::Layout;
use super::theme::Palette;
use crate::base::Host;
use crate::data::settings::Settings;
use crate::rules::{Cell, Game, Place};

/// The life in a place moves with the game's steps, so it costs no frames, and rests in a pause.
const STEPS_IN_A_POSE: u64 = 4;
/// How many depths there are between two of [`Depth`].
const BATCHES: u32 = 1000;

/// From the back to the front.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Depth {
    Floor,
    Ghost,
    Board,
    Bulge,
    Head,
    /// A head that slides into a portal, or out over the edge, goes under it.
    Wall,
    Effect,
}

/// The images of the blocks that have been needed.
#[derive(Resource, Default)]
pub(super) struct Painted {
    brush: Brush,
    /// Each has a depth of its own, under 1, which keeps equal pictures in one draw call.
    images: HashMap<Block, (Handle<Image>, f32)>,
    count: u32,
}

pub(super) fn repaint(
    layout: Res<Layout>,
    palette: Res<Palette>,
    game: Res<Game>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut painted: ResMut<Painted>,
    mut images: ResMut<Assets<Image>>,
) {
    let is_still = settings.reduces_motion(&host) || palette.place == Place::Console;
    let pose = if is_still { 0 } else { (game.step / STEPS_IN_A_POSE % 2) as usize };
    let brush = Brush { palette: *palette, size: layout.cell, is_turned: layout.turned, pose };
    if brush == painted.brush {
        return;
    }
    let is_only_the_pose = brush == Brush { pose, ..painted.brush };
    painted.brush = brush;
    if !is_only_the_pose {
        let is_in_use = |image: &Handle<Image>| matches!(image, Handle::Strong(handle) if Arc::strong_count(handle) > 1);
        painted.images.retain(|_, (image, _)| is_in_use(image));
    }
    for (&block, (handle, _)) in &painted.images {
        if (!is_only_the_pose || matches!(block.0, Shape::Wall { is_alive: true, .. }))
            && let Some(mut image) = images.get_mut(handle)
        {
            *image = brush.paint(block).into_image();
        }
    }
}

#[derive(SystemParam)]
pub struct Painter<'w> {
    images: ResMut<'w, Assets<Image>>,
    painted: ResMut<'w, Painted>,
}

/// The middle of a cell, on the board.
pub(super) fn centre_of(cell: Cell) -> Vec2 {
    IVec2::new(cell.x, cell.y).as_vec2() + 0.5
}

impl Painter<'_> {
    /// `centre` and `size` are in cells. The board's rows go down, and the world's y goes up.
    pub fn sprite(
        &mut self,
        block: Block,
        centre: Vec2,
        size: Vec2,
        depth: Depth,
    ) -> (Sprite, Transform) {
        let Painted { brush, images, count } = &mut *self.painted;
        let (image, batch) = images.entry(block).or_insert_with(|| {
            *count = (*count + 1) % BATCHES;
            (self.images.add(brush.paint(block).into_image()), *count as f32 / BATCHES as f32)
        });
        let sprite = Sprite { image: image.clone(), custom_size: Some(size), ..default() };
        (sprite, Transform::from_xyz(centre.x, -centre.y, f32::from(depth as u8) + *batch))
    }

    pub fn on_cell(&mut self, block: Block, cell: Cell, depth: Depth) -> (Sprite, Transform) {
        self.sprite(block, centre_of(cell), Vec2::ONE, depth)
    }
}
