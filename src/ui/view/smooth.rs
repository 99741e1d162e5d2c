//! Smooth motion, painted over the two ends of each snake.
//!
//! They slide towards the cells that they are about to enter, and not from those that they have
//! left, so the picture is never behind the game and a turn shows at once.

use bevy::prelude::*;

use super::painter::{Depth, Painter};
use super::{Ink, Shape, board};
use crate::base::{Host, NextFrame};
use crate::data::settings::Settings;
use crate::play::Motion;
use crate::rules::{
    Cell, Direction, Game, Grid, Occupant, Snake, SnakeSegment, Statue, TurnQueue, Twist,
};

#[derive(Component)]
pub struct Sliding;

pub(super) fn draw(
    settings: Res<Settings>,
    host: Res<Host>,
    motion: Motion,
    game: Res<Game>,
    grid: Res<Grid>,
    snakes: Query<(&Snake, &TurnQueue, Option<&Statue>)>,
    segments: Query<&SnakeSegment>,
    old: Query<Entity, With<Sliding>>,
    mut next_frame: ResMut<NextFrame>,
    mut painter: Painter,
    mut commands: Commands,
) {
    old.iter().for_each(|entity| commands.entity(entity).despawn());
    let Some(progress) = motion.progress().filter(|_| settings.slides(game.options.mode, &host))
    else {
        return;
    };
    let travel = (progress * painter.layout.cell as f32) as i32;
    let mut put = |block, cell: Cell, towards: Option<Direction>, depth| {
        let way = towards.map_or(IVec2::ZERO, |way| painter.layout.on_screen(way).offset().into());
        let IRect { min, max } = painter.layout.rect(cell);
        let rect = IRect::from_corners(min + way * travel, max + way * travel);
        commands.spawn((Sliding, painter.sprite(block, rect, depth)));
    };
    for (snake, queue, statue) in snakes.iter().filter(|(snake, ..)| snake.is_playing()) {
        let Ok([head, tail]) = segments.get_many([snake.head.entity, snake.tail.entity]) else {
            continue;
        };
        let (ink, facing) = (Ink::of_snake(snake.id), motion.facing(snake, queue));
        let next = grid.terrain().next(head.cell, facing);
        if grid.is_blocked(head.cell, facing) && next != tail.cell {
            continue;
        }
        next_frame.request_now();
        if !matches!(grid.get(next), Some(Occupant::Food(_)))
            && snake.growing == 0
            && statue.is_none_or(|statue| statue.0.is_empty())
            && !game.options.twists.has(Twist::Trail)
        {
            put((Shape::Solid, Ink::of_floor(tail.cell)), tail.cell, None, Depth::Cover);
            put((Shape::Body([tail.to_head, None]), ink), tail.cell, tail.to_head, Depth::Sliding);
        }
        put((Shape::Solid, Ink::of_floor(head.cell)), head.cell, None, Depth::Cover);
        put((Shape::Body([Some(facing), head.to_tail]), ink), head.cell, None, Depth::Sliding);
        let shape = Shape::Head {
            facing,
            neck: Some(facing.opposite()),
            face: board::face(snake, facing, &grid),
        };
        put((shape, ink), head.cell, Some(facing), Depth::Head);
    }
}
