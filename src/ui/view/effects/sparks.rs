//! Small blocks that fly: a burst for food, a sweep round the wall for a level, and confetti.

use std::time::Duration;

use bevy::prelude::*;

use super::Life;
use crate::play::{BeatTheBest, Ownership};
use crate::rules::{
    Board, Cell, Collided, Direction, FoodEaten, Game, Happened, Happening, LevelUp, Won,
    blast_zone,
};
use crate::ui::view::blocks::{Shape, food_block, framed_cells};
use crate::ui::view::layout::Layout;
use crate::ui::view::painter::{Depth, Painter, centre_of};
use crate::ui::view::scene::Coats;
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
    /// In cells a second.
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
fn sweep(board: Board, ink: Ink) -> impl Iterator<Item = (Spark, Life)> {
    let whole = (board.width() + board.height() + 2) as f32;
    let frame = framed_cells(board).filter(move |&cell| !board.contains(cell));
    frame.map(move |cell| glow(cell, ink, 0.9, 0.6 * (cell.x + cell.y + 2) as f32 / whole, 700))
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
    coats: Res<Coats>,
    ownership: Ownership,
    time: Res<Time<Real>>,
    mut calm_until: Local<Duration>,
    mut commands: Commands,
) {
    let mut sparks = Vec::new();
    let mut flashes = Vec::new();
    for food in eaten.read().filter(|food| ownership.is_followed(food.snake)) {
        let (_, ink) = food_block(food.kind, game.options.mode);
        sparks.extend(burst(food.cell, 14, 7.0, 420, &[ink, ink, Ink::Accent, Ink::Bright]));
    }
    for crash in crashes.read() {
        let ink = coats.ink(crash.snake);
        if ownership.is_own(crash.snake) {
            sparks.extend(burst(crash.cell, 22, 10.0, 600, &[ink, Ink::Danger, Ink::Bright]));
            flashes.push(glow(crash.cell, Ink::Bright, 1.6, 0.0, 300));
        } else if layout.stage.contains(layout.rect(crash.cell).center()) {
            sparks.extend(burst(crash.cell, 8, 5.0, 350, &[ink]));
        }
    }
    for &Happened { what, cell, .. } in
        happenings.read().filter(|happened| layout.shows(happened.cell))
    {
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
    let has_levelled = levels.read().count() > 0;
    if bests.read().count() > 0 {
        flashes.extend(sweep(game.options.board, Ink::Accent));
    } else if has_levelled {
        flashes.extend(sweep(game.options.board, Ink::Bright));
    }
    for won in wins.read() {
        sparks.extend(burst(won.cell, 45, 13.0, 1500, &PARTY));
        if ownership.is_own(won.snake) {
            let top = layout.board.y / 4;
            let inset = layout.board.x / 6;
            for x in [inset, layout.board.x - 1 - inset] {
                sparks.extend(burst(Cell::new(x, top), 45, 13.0, 1500, &PARTY));
            }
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
    layout: Res<Layout>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let down = IVec2::from(layout.on_board(Direction::Down).offset()).as_vec2();
    for (entity, spark, life) in &sparks {
        let mut centre = centre_of(spark.cell);
        let mut size = spark.size;
        let mut alpha = 1.0;
        if spark.velocity == Vec2::ZERO {
            let faded = (life.age - spark.delay) / 0.4;
            alpha = if faded < 0.0 { 0.0 } else { 0.7 * (1.0 - faded).max(0.0).powi(2) };
        } else {
            let seconds = life.seconds();
            centre += spark.velocity * seconds * (1.0 - life.age / 2.0);
            centre += down * GRAVITY * seconds * seconds / 2.0;
            size *= 1.0 - life.age.powi(3);
        }
        let (mut sprite, place) =
            painter.sprite((Shape::Solid, spark.ink), centre, Vec2::splat(size), Depth::Effect);
        sprite.color.set_alpha(alpha);
        commands.entity(entity).insert((sprite, place));
    }
}
