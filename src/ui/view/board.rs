//! The grid-to-sprite system: one sprite for each occupied cell, and none on the rules' entities.

use bevy::ecs::system::SystemParam;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;

use super::blocks::{Block, Shape, food_block, ground_block, obstacle_block, tip};
use super::layout::Layout;
use super::painter::{Depth, Painter};
use super::scene::Coats;
use super::smooth::{self, Slides};
use super::theme::{Ink, Palette};
use crate::rules::{
    Cell, Direction, Food, Game, Grid, Obstacle, Occupant, Place, Snake, SnakeSegment, Statue,
    TurnQueue,
};

/// What a sprite of the board shows.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardSprite {
    pub cell: Cell,
    pub shape: Shape,
    pub ink: Ink,
}

#[derive(Resource, Default)]
pub struct Sprites {
    shown: HashMap<Cell, (Entity, Block)>,
    /// The cells that have sprites. A board that scrolls has none for what is out of view.
    view: IRect,
    /// The cells that a tail tapers over, with the `tip` of each.
    tips: HashMap<Cell, i8>,
}

/// What is on the board, apart from the grid that says where.
#[derive(SystemParam)]
pub struct Occupants<'w, 's> {
    game: Res<'w, Game>,
    coats: Res<'w, Coats>,
    slides: Res<'w, Slides>,
    palette: Res<'w, Palette>,
    snakes: Query<'w, 's, (&'static Snake, &'static TurnQueue, Option<&'static Statue>)>,
    segments: Query<'w, 's, &'static SnakeSegment>,
    foods: Query<'w, 's, &'static Food>,
    obstacles: Query<'w, 's, &'static Obstacle>,
}

/// Redraws the cells that changed, so its cost does not grow with the snake.
pub fn grid_to_sprites(
    mut grid: ResMut<Grid>,
    layout: Res<Layout>,
    occupants: Occupants,
    mut sprites: ResMut<Sprites>,
    mut painter: Painter,
    mut commands: Commands,
) {
    let mut cells = grid.take_changed();
    // A new wall joins those beside it.
    let new_walls = cells.iter().filter(|&&cell| grid.terrain().is_wall(cell));
    let beside: Vec<_> =
        new_walls.flat_map(|cell| Direction::ALL.iter().map(|&way| cell.beside(way))).collect();
    cells.extend(beside);
    cells.extend(occupants.restless_cells());
    cells.extend(sprites.tips.keys());
    sprites.tips = occupants.tips();
    cells.extend(sprites.tips.keys());

    let board = grid.terrain().board();
    let framed = IRect::new(-1, -1, board.width(), board.height());
    let view = if layout.scrolls { layout.cells_in_view() } else { framed };
    let before = std::mem::replace(&mut sprites.view, view);
    if grid.take_is_new() || occupants.coats.is_changed() {
        cells.extend(sprites.shown.keys());
        cells.extend(cells_of(view));
    } else if view != before {
        cells.extend(cells_of(before).filter(|&cell| !holds(view, cell)));
        cells.extend(cells_of(view).filter(|&cell| !holds(before, cell)));
    }

    for cell in cells {
        let tip = sprites.tips.get(&cell).copied();
        let wanted = if holds(view, cell) { occupants.block_on(cell, tip, &grid) } else { None };
        match (sprites.shown.get(&cell).copied(), wanted) {
            (None, None) => {}
            (Some((_, shown)), Some(block)) if shown == block => {}
            (Some((entity, _)), None) => {
                commands.entity(entity).despawn();
                sprites.shown.remove(&cell);
            }
            (shown, Some(block @ (shape, ink))) => {
                let entity =
                    shown.map_or_else(|| commands.spawn_empty().id(), |(entity, _)| entity);
                let depth = if grid.get(cell).is_some() { Depth::Board } else { Depth::Wall };
                commands.entity(entity).insert((
                    BoardSprite { cell, shape, ink },
                    painter.on_cell(block, cell, depth),
                ));
                sprites.shown.insert(cell, (entity, block));
            }
        }
    }
}

fn holds(view: IRect, cell: Cell) -> bool {
    view.contains(IVec2::new(cell.x, cell.y))
}

fn cells_of(IRect { min, max }: IRect) -> impl Iterator<Item = Cell> {
    (min.y..=max.y).flat_map(move |y| (min.x..=max.x).map(move |x| Cell::new(x, y)))
}

impl Occupants<'_, '_> {
    /// What changes with no change to the grid: a head that shows a queued turn, and what counts down.
    fn restless_cells(&self) -> impl Iterator<Item = Cell> {
        let heads = self.snakes.iter().map(|(snake, ..)| snake.head.cell);
        let counting = self.obstacles.iter().filter(|obstacle| obstacle.kind.until().is_some());
        heads.chain(counting.map(|obstacle| obstacle.cell))
    }

    fn tips(&self) -> HashMap<Cell, i8> {
        let mut tips = HashMap::new();
        if self.palette.place == Place::Console {
            return tips;
        }
        for (snake, ..) in &self.snakes {
            let slid = self.slides.of(snake.id).map_or(0, |slide| slide.tail);
            let tail = self.segments.get(snake.tail.entity).ok();
            let segments =
                std::iter::successors(tail, |segment| self.segments.get(segment.ahead?).ok());
            let tapering = segments
                .enumerate()
                .map_while(|(index, segment)| Some((segment.cell, tip(index, slid)?)));
            tips.extend(tapering);
        }
        tips
    }

    fn block_on(&self, cell: Cell, tip: Option<i8>, grid: &Grid) -> Option<Block> {
        let options = &self.game.options;
        match grid.get(cell) {
            None => ground_block(cell, grid.terrain(), options.wrap),
            Some(Occupant::Food(entity)) => {
                Some(food_block(self.foods.get(entity).ok()?.kind, options.mode))
            }
            Some(Occupant::Obstacle(entity)) => {
                Some(obstacle_block(self.obstacles.get(entity).ok()?.kind, self.game.step))
            }
            Some(Occupant::Segment(entity)) => {
                self.segment_block(self.segments.get(entity).ok()?, tip, grid)
            }
        }
    }

    fn segment_block(&self, segment: &SnakeSegment, tip: Option<i8>, grid: &Grid) -> Option<Block> {
        let (snake, queue, statue) = self.snakes.get(self.game.snakes[segment.snake]).ok()?;
        let ink = self.coats.ink(snake.id);
        if segment.cell != snake.head.cell {
            let is_stone = statue.is_some_and(|statue| statue.0.contains(&segment.cell));
            let shape = Shape::Body { sides: [segment.to_head, segment.to_tail], tip };
            return Some((shape, if is_stone { Ink::Dim } else { ink }));
        }
        let shape = if let Some(slide) = self.slides.of(snake.id) {
            // The body reaches the cell's far side only once the sliding head hides its end.
            let ahead = (slide.progress >= 0.3).then_some(slide.facing);
            Shape::Body { sides: [ahead, segment.to_tail], tip }
        } else {
            let facing =
                if snake.is_playing() { queue.facing(snake.heading) } else { snake.heading };
            Shape::Head { facing, neck: segment.to_tail, face: smooth::face(snake, facing, grid) }
        };
        Some((shape, ink))
    }
}
