//! Brief marks on the board. None of them hides a cell that matters.

use std::time::Duration;

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{BoardSprite, Ink, Shape};
use crate::base::{Host, NextFrame};
use crate::data::settings::Settings;
use crate::play::{PlayState, Playback};
use crate::rules::{Cell, Collided, FoodEaten, FoodKind, Game, Grid, LevelUp, Snake, Won};

const RIPPLE_TIME: Duration = Duration::from_millis(300);
const RIPPLE_FRAME: Duration = Duration::from_millis(30);
/// Nothing flashes more than three times a second.
const BETWEEN_RIPPLES: Duration = Duration::from_millis(340);

#[derive(Component)]
pub(super) struct Crash;

/// Crosses out the cell that killed the snake. It follows the game, so a restored one has it too.
pub(super) fn mark_the_crash(
    game: Res<Game>,
    grid: Res<Grid>,
    snakes: Query<&Snake>,
    old: Query<Entity, With<Crash>>,
    mut painter: Painter,
    mut commands: Commands,
) {
    if !game.is_changed() && !painter.is_changed() {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    for snake in snakes.iter().filter(|snake| snake.is_a_wreck()) {
        let cell = grid.terrain().next(snake.head.cell, snake.heading);
        let rect = painter.layout.rect(cell);
        let (shape, ink) = (Shape::Crash, Ink::Danger);
        commands.spawn((Crash, painter.sprite(Shape::Wall, Ink::Ground, rect, Depth::Cover)));
        let cross = painter.sprite(shape, ink, rect, Depth::Effect);
        commands.spawn((Crash, BoardSprite { cell, shape, ink }, cross));
    }
}

/// A square outline that spreads from a cell and fades.
#[derive(Component)]
pub(super) struct Ripple {
    cell: Cell,
    /// How far it spreads, in cells.
    reach: f32,
    ink: Ink,
    began: Duration,
}

pub(super) fn start_ripples(
    mut eaten: MessageReader<FoodEaten>,
    mut levels: MessageReader<LevelUp>,
    mut wins: MessageReader<Won>,
    mut crashes: MessageReader<Collided>,
    time: Res<Time<Real>>,
    settings: Res<Settings>,
    host: Res<Host>,
    playback: Res<Playback>,
    state: Res<State<PlayState>>,
    mut quiet_until: Local<Duration>,
    mut commands: Commands,
) {
    let ripples = [
        eaten.read().last().map(|food| {
            (food.cell, 0.9, if food.kind == FoodKind::Poison { Ink::Danger } else { Ink::Accent })
        }),
        levels.read().last().map(|level| (level.cell, 3.0, Ink::Bright)),
        wins.read().last().map(|won| (won.cell, 6.0, Ink::Accent)),
        crashes.read().last().map(|crash| (crash.cell, 2.0, Ink::Danger)),
    ];
    let is_unwanted =
        settings.reduces_motion(&host) || playback.is_hurried() || **state == PlayState::Idle;
    if is_unwanted || time.elapsed() < *quiet_until {
        return;
    }
    for (cell, reach, ink) in ripples.into_iter().flatten() {
        let began = time.elapsed();
        *quiet_until = began + BETWEEN_RIPPLES;
        commands.spawn((Ripple { cell, reach, ink, began }, Pickable::IGNORE, GlobalZIndex(-1)));
    }
}

pub(super) fn spread_ripples(
    ripples: Query<(Entity, &Ripple)>,
    time: Res<Time<Real>>,
    mut next_frame: ResMut<NextFrame>,
    painter: Painter,
    mut commands: Commands,
) {
    let layout = &painter.layout;
    for (entity, ripple) in &ripples {
        let age = (time.elapsed() - ripple.began).div_duration_f32(RIPPLE_TIME);
        if age >= 1.0 {
            commands.entity(entity).despawn();
            continue;
        }
        next_frame.request_in(RIPPLE_FRAME);
        let spread = EaseFunction::QuadraticOut.sample_clamped(age) * ripple.reach;
        let rect = layout.rect(ripple.cell).inflate((spread * layout.cell as f32) as i32);
        let color = painter.palette.color(ripple.ink).with_alpha((1.0 - age).powi(2));
        let border = UiRect::all(px(1));
        commands
            .entity(entity)
            .insert((Node { border, ..layout.node(rect) }, BorderColor::all(color)));
    }
}
