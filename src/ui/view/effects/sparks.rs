//! Small blocks that fly: a burst for food, a sweep round the wall for a level, and confetti.

use std::time::Duration;

use bevy::prelude::*;

use super::Life;
use crate::play::BeatTheBest;
use crate::rules::{
    Cell, Collided, FoodEaten, Game, Happened, Happening, LevelUp, Won, blast_zone,
};
use crate::ui::view::blocks::{Shape, food_block};
use crate::ui::view::frame;
use crate::ui::view::layout::Layout;
use crate::ui::view::painter::{Depth, Painter};
use crate::ui::view::theme::Ink;

/// In cells a second, each second.
const GRAVITY: f32 = 9.0;
/// Successive multiples of this angle never bunch, so a burst needs no dice.
const GOLDEN_ANGLE: f32 = 2.399_963;
const PARTY: [Ink; 5] = [Ink::Accent, Ink::Second, Ink::Third, Ink::Good, Ink::Bright];
/// Nothing flashes more than three times a second.
const BETWEEN_FLASHES: Duration = Duration::from_millis(340);

#[derive(Component)]
pub struct Spark {
    cell: Cell,
    /// In cells a second, on the screen.
    velocity: Vec2,
    /// As a share of a cell.
    size: f32,
    /// The share of its life for which it is hidden.
    delay: f32,
    ink: Ink,
}

fn burst(
    cell: Cell,
    count: usize,
    speed: f32,
    milliseconds: u64,
    inks: &[Ink],
) -> Vec<(Spark, Life)> {
    let spark = |index: usize| {
        let way = Vec2::from_angle(GOLDEN_ANGLE * (index as i32 + cell.x + cell.y) as f32);
        let velocity = way * speed * (0.45 + 0.55 * (index * 7 % 10) as f32 / 9.0);
        (
            Spark { cell, velocity, size: 0.28, delay: 0.0, ink: inks[index % inks.len()] },
            Life::of(milliseconds),
        )
    };
    (0..count).map(spark).collect()
}

/// A whole cell that lights up once, and fades.
fn glow(cell: Cell, ink: Ink, size: f32, delay: f32, milliseconds: u64) -> (Spark, Life) {
    (Spark { cell, velocity: Vec2::ZERO, size, delay, ink }, Life::of(milliseconds))
}

/// A light that runs along the wall, from left to right.
fn sweep(board: IVec2, ink: Ink) -> Vec<(Spark, Life)> {
    let delay = |cell: Cell| 0.6 * (cell.x + cell.y + 2) as f32 / (board.element_sum() + 2) as f32;
    frame::border(board).map(|cell| glow(cell, ink, 0.9, delay(cell), 700)).collect()
}

pub(super) fn answer(
    mut eaten: MessageReader<FoodEaten>,
    mut levels: MessageReader<LevelUp>,
    mut bests: MessageReader<BeatTheBest>,
    mut wins: MessageReader<Won>,
    mut crashes: MessageReader<Collided>,
    mut happenings: MessageReader<Happened>,
    game: Res<Game>,
    layout: Res<Layout>,
    time: Res<Time<Real>>,
    mut calm_until: Local<Duration>,
    mut commands: Commands,
) {
    let (mut sparks, mut flashes) = (Vec::new(), Vec::new());
    for food in eaten.read() {
        let (_, ink) = food_block(food.kind, game.options.mode);
        sparks.extend(burst(food.cell, 14, 7.0, 420, &[ink, ink, Ink::Accent, Ink::Bright]));
    }
    for crash in crashes.read() {
        sparks.extend(burst(
            crash.cell,
            22,
            10.0,
            600,
            &[Ink::of_snake(crash.snake), Ink::Danger, Ink::Bright],
        ));
        flashes.push(glow(crash.cell, Ink::Bright, 1.6, 0.0, 300));
    }
    for &Happened { what, cell, .. } in happenings.read() {
        match what {
            Happening::Blast => {
                sparks.extend(burst(cell, 40, 11.0, 550, &[Ink::Danger, Ink::Accent, Ink::Bright]));
                flashes.extend(blast_zone(cell).map(|cell| glow(cell, Ink::Accent, 1.0, 0.0, 450)));
            }
            Happening::Shield => {
                sparks.extend(burst(cell, 24, 8.0, 500, &[Ink::Third, Ink::Bright]))
            }
            Happening::Smash | Happening::Delivery | Happening::Remains => {
                sparks.extend(burst(cell, 16, 6.0, 450, &[Ink::Fourth]))
            }
            _ => {}
        }
    }
    let lit = levels.read().last().map(|_| Ink::Bright);
    flashes.extend(
        bests
            .read()
            .last()
            .map(|_| Ink::Accent)
            .or(lit)
            .map(|ink| sweep(layout.board, ink))
            .into_iter()
            .flatten(),
    );
    for won in wins.read() {
        let (top, right) = (layout.board.y / 4, layout.board.x - 1);
        for cell in [won.cell, Cell::new(right / 6, top), Cell::new(right - right / 6, top)] {
            sparks.extend(burst(cell, 45, 13.0, 1500, &PARTY));
        }
    }
    if !flashes.is_empty() && *calm_until <= time.elapsed() {
        *calm_until = time.elapsed() + BETWEEN_FLASHES;
        sparks.extend(flashes);
    }
    commands.spawn_batch(sparks);
}

pub(super) fn fly(
    sparks: Query<(Entity, &Spark, &Life)>,
    mut painter: Painter,
    mut commands: Commands,
) {
    for (entity, spark, life) in &sparks {
        let (cell, seconds) = (painter.layout.cell as f32, life.seconds());
        let (flight, size, alpha) =
            match (spark.velocity == Vec2::ZERO, (life.age - spark.delay) / 0.4) {
                (true, faded) => (
                    Vec2::ZERO,
                    spark.size,
                    if faded < 0.0 { 0.0 } else { 0.7 * (1.0 - faded).max(0.0).powi(2) },
                ),
                (false, _) => {
                    let thrown = spark.velocity * seconds * (1.0 - life.age / 2.0);
                    (
                        thrown + Vec2::Y * GRAVITY * seconds * seconds / 2.0,
                        spark.size * (1.0 - life.age.powi(3)),
                        1.0,
                    )
                }
            };
        let centre = painter.layout.rect(spark.cell).center() + (flight * cell).as_ivec2();
        let rect = IRect::from_center_size(centre, IVec2::splat((size * cell) as i32));
        let (mut sprite, place) = painter.sprite((Shape::Solid, spark.ink), rect, Depth::Effect);
        sprite.color.set_alpha(alpha);
        commands.entity(entity).insert((sprite, place));
    }
}
