//! Smooth motion, at the two ends of each snake.
//!
//! They slide towards the cells that they are about to enter, and not from those that they have
//! left, so the picture is never behind the game and a turn shows at once.

use bevy::prelude::*;

use super::blocks::{Face, PARTS, Shape};
use super::layout::Layout;
use super::painter::{Depth, Painter, centre_of};
use super::scene::Coats;
use super::theme::Palette;
use crate::base::{Host, NextFrame};
use crate::data::settings::Settings;
use crate::play::Motion;
use crate::rules::pit::Dash;
use crate::rules::{Direction, Game, Grid, Occupant, Snake, Statue, TurnQueue, Twist};

/// A head that is between two cells.
#[derive(Component)]
pub struct Sliding;

/// For each snake, by its id, how it is sliding.
#[derive(Resource, Default)]
pub struct Slides(Vec<Option<Slide>>);

#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub facing: Direction,
    /// From 0 to 1.
    pub progress: f32,
    /// How many parts of a cell the tail has come.
    pub tail: i8,
}

impl Slides {
    /// Whether snakes are sliding at all.
    pub(super) fn are_on(&self) -> bool {
        !self.0.is_empty()
    }

    pub(super) fn of(&self, snake: usize) -> Option<Slide> {
        self.0.get(snake).copied().flatten()
    }
}

/// Its mouth opens as it comes up to food.
pub(super) fn face(snake: &Snake, facing: Direction, grid: &Grid) -> Face {
    let next = grid.terrain().next(snake.head.cell, facing);
    let is_food = |cell| matches!(grid.get(cell), Some(Occupant::Food(_)));
    if snake.status.is_a_crash() {
        Face::Dead
    } else if is_food(next) || is_food(next.beside(facing)) {
        Face::Hungry
    } else {
        Face::Calm
    }
}

pub(super) fn plan(
    settings: Res<Settings>,
    host: Res<Host>,
    palette: Res<Palette>,
    motion: Motion,
    game: Res<Game>,
    grid: Res<Grid>,
    snakes: Query<(&Snake, &TurnQueue, Option<&Statue>, Option<&Dash>)>,
    layout: Res<Layout>,
    mut slides: ResMut<Slides>,
    mut next_frame: ResMut<NextFrame>,
) {
    slides.0.clear();
    let Some(progress) = motion.progress().filter(|_| settings.slides(palette.place, &host)) else {
        return;
    };
    for (snake, queue, statue, dash) in snakes.iter_many(&game.snakes) {
        let facing = motion.facing(snake, queue);
        let next = grid.terrain().next(snake.head.cell, facing);
        let is_blocked = grid.is_blocked(snake.head.cell, facing) && next != snake.tail.cell;
        let is_in_view = layout.shows(snake.head.cell) || layout.shows(snake.tail.cell);
        if !snake.is_playing() || is_blocked || !is_in_view {
            slides.0.push(None);
            continue;
        }
        // In the Pit a move takes two steps, unless the snake dashes.
        let progress = match dash.filter(|dash| game.options.is_a_pit() && !dash.is_on(snake)) {
            Some(dash) if dash.moves_in(snake, game.step + 1) => 0.5 + progress / 2.0,
            Some(_) => progress / 2.0,
            None => progress,
        };
        let will_grow = matches!(grid.get(next), Some(Occupant::Food(_)))
            || snake.growing > 0
            || statue.is_some_and(|statue| !statue.0.is_empty())
            || game.options.twists.has(Twist::Trail);
        let tail = if will_grow { 0 } else { (progress.min(0.99) * f32::from(PARTS)) as i8 };
        slides.0.push(Some(Slide { facing, progress, tail }));
        next_frame.request_now();
    }
}

/// The middle of a snake's head as it is drawn, in cells.
pub(super) fn head_on_screen(snake: &Snake, slides: &Slides, layout: &Layout) -> Vec2 {
    let slid = slides.of(snake.id).map(|Slide { facing, progress, .. }| {
        let whole_pixels = (progress * layout.cell as f32).floor() / layout.cell as f32;
        IVec2::from(facing.offset()).as_vec2() * whole_pixels
    });
    centre_of(snake.head.cell) + slid.unwrap_or_default()
}

/// The board has drawn a piece of body where each sliding head was.
pub(super) fn draw_the_heads(
    slides: Res<Slides>,
    coats: Res<Coats>,
    grid: Res<Grid>,
    layout: Res<Layout>,
    snakes: Query<&Snake>,
    sprites: Query<Entity, With<Sliding>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let mut spare = sprites.iter();
    for snake in &snakes {
        let Some(Slide { facing, progress, .. }) = slides.of(snake.id) else { continue };
        // Sooner than halfway, a neck would stick out behind a bend.
        let neck = (progress >= 0.5).then_some(facing.opposite());
        let block =
            (Shape::Head { facing, neck, face: face(snake, facing, &grid) }, coats.ink(snake.id));
        let centre = head_on_screen(snake, &slides, &layout);
        let sprite = painter.sprite(block, centre, Vec2::ONE, Depth::Head);
        let entity = spare.next().unwrap_or_else(|| commands.spawn(Sliding).id());
        commands.entity(entity).insert(sprite);
    }
    for entity in spare {
        commands.entity(entity).despawn();
    }
}
