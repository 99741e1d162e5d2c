//! Smooth motion, painted over the two ends of each snake.
//!
//! They slide towards the cells that they are about to enter, and not from those that they have
//! left, so the picture is never behind the game and a turn shows at once.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, Shape};
use crate::base::{Host, NextFrame};
use crate::data::settings::Settings;
use crate::play::Clock;
use crate::rules::{Cell, Direction, Grid, Occupant, Snake, SnakeSegment, TurnQueue};

#[derive(Component)]
pub struct Sliding;

pub(super) fn draw(
    settings: Res<Settings>,
    host: Res<Host>,
    clock: Res<Clock>,
    fixed: Res<Time<Fixed>>,
    grid: Res<Grid>,
    snakes: Query<(&Snake, &TurnQueue)>,
    segments: Query<&SnakeSegment>,
    old: Query<Entity, With<Sliding>>,
    mut next_frame: ResMut<NextFrame>,
    mut painter: Painter,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    if !settings.smooth || settings.reduces_motion(&host) || *clock != Clock::Running {
        return;
    }
    next_frame.request_now();
    let travel = (fixed.overstep_fraction() * painter.layout.cell as f32) as i32;
    let mut put = |shape, ink, cell: Cell, towards: Option<Direction>, depth| {
        let way = towards.map_or(IVec2::ZERO, |way| painter.layout.on_screen(way).offset().into());
        let IRect { min, max } = painter.layout.rect(cell);
        let rect = IRect::from_corners(min + way * travel, max + way * travel);
        commands.spawn((Sliding, painter.sprite(shape, ink, rect, depth)));
    };

    for (snake, queue) in &snakes {
        let Ok([head, tail]) = segments.get_many([snake.head.entity, snake.tail.entity]) else {
            continue;
        };
        let ink = Ink::of_snake(snake.id);
        let facing = queue.facing(snake.heading);
        let next = grid.terrain().next(head.cell, facing);
        let is_blocked = matches!(grid.get(next), Some(Occupant::Segment(_))) && next != tail.cell;
        if is_blocked || grid.terrain().is_wall(next) || !snake.is_playing() {
            continue;
        }
        if grid.get(next).is_none() && snake.growing == 0 {
            put(Shape::Solid, Ink::Ground, tail.cell, None, Depth::Cover);
            put(
                Shape::body([tail.to_head, None], snake.id),
                ink,
                tail.cell,
                tail.to_head,
                Depth::Sliding,
            );
        }
        put(Shape::Solid, Ink::Ground, head.cell, None, Depth::Cover);
        put(
            Shape::body([Some(facing), head.to_tail], snake.id),
            ink,
            head.cell,
            None,
            Depth::Sliding,
        );
        put(
            Shape::Head { facing, neck: None },
            Ink::Bright,
            head.cell,
            Some(facing),
            Depth::Effect,
        );
    }
}
