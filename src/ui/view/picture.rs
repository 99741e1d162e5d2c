//! Thumbnails and icons. Each is painted once its node has been laid out, in whole pixels.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use qrcode::{EcLevel, QrCode};

use super::art::Art;
use super::blocks::{
    Block, Face, MARK, Shape, exit_block, floor_block, food_block, framed_cells, ground_block,
    obstacle_block, tip,
};
use super::brushes::{Brush, Stamp};
use super::coat::Coat;
use super::layout::Layout;
use super::scene::place_of;
use super::theme::{Ink, Palette};
use crate::data::replay::Replay;
use crate::data::settings::{Settings, Skin, Theme};
use crate::play::{Preview, Previewer};
use crate::rules::{
    Cell, Direction, FoodKind, Mode, ObstacleKind, Options, Place, Simulation, Snapshot, Thing,
};

/// How much of a faded picture is the panel's colour, out of 255.
const FADING: u8 = 185;
/// A longer game is pictured by its start, since playing it through would hold up a frame.
const LONGEST_PICTURED: u64 = 20_000;

#[derive(Component, Clone, Debug, PartialEq)]
pub enum Picture {
    /// Blocks, from `assets/icons.txt`.
    Icon(Art),
    /// The same in one colour, with no gaps.
    Glyph(Art, Ink),
    Game(Arc<Snapshot>, Place),
    /// The autopilot plays this game for so many steps, and then rests. A page has at most one.
    Preview(Options, u32, Place),
    Start(Options, Place),
    End(Arc<Replay>),
    /// A short snake, which faces this way.
    Snake(Coat, Direction),
    Skin(Skin),
    /// As it looks on the board.
    Thing(Thing),
    /// A QR code of this text.
    Code(String),
    /// Another, which is not yet to be had.
    Faded(Box<Picture>),
}

/// Blocks on a grid.
struct Drawing {
    size: IVec2,
    blocks: Vec<(Cell, Block)>,
    palette: Palette,
}

impl Picture {
    pub fn icon(name: &str) -> Self {
        Self::Icon(Art::named(name))
    }

    /// The side that a block has at most, in pixels of the font.
    fn largest_block(&self) -> i32 {
        match self {
            Self::Icon(_) | Self::Code(_) => 6,
            Self::Snake(..) | Self::Skin(_) => 20,
            _ => 32,
        }
    }

    /// In the middle of `room`, as large as fits.
    fn paint(&self, room: IVec2, zoom: i32, palette: Palette, preview: &Preview) -> Stamp {
        let start = |options: &Options| Simulation::new(options.clone().reconciled()).snapshot();
        let palette = palette.for_menus();
        let drawing = match self {
            Self::Faded(picture) => {
                let mut stamp = picture.paint(room, zoom, palette, preview);
                stamp.tint(palette.srgba(Ink::Panel), FADING);
                return stamp;
            }
            Self::Icon(art) => Drawing::of_art(*art, palette, icon_block),
            Self::Glyph(art, ink) => Drawing::of_art(*art, palette, |_| (Shape::Solid, *ink)),
            Self::Game(game, place) => Drawing::of_game(game, *place, palette),
            Self::Preview(_, _, place) if let Some(game) = preview.game() => {
                Drawing::of_game(game, *place, palette)
            }
            Self::Start(options, place) | Self::Preview(options, _, place) => {
                Drawing::of_game(&start(options), *place, palette)
            }
            Self::End(replay) => {
                let is_short = replay.result.steps <= LONGEST_PICTURED;
                let game = if replay.options.is_a_pit() {
                    Simulation::resume(&replay.start()).snapshot()
                } else if is_short {
                    replay.last_state().snapshot()
                } else {
                    start(&replay.options)
                };
                Drawing::of_game(&game, place_of(&replay.options, &replay.label.kind), palette)
            }
            Self::Snake(coat, way) => {
                let neck = Cell::new(1, 1);
                let body = [neck.beside(*way), neck, neck.beside(way.opposite())];
                let blocks = snake(*coat, &body, *way, Face::Calm).collect();
                Drawing { size: IVec2::splat(3), blocks, palette }
            }
            Self::Thing(thing) => Drawing {
                size: IVec2::ONE,
                blocks: vec![(Cell::default(), thing_block(*thing))],
                palette,
            },
            Self::Code(text) => Drawing::of_code(text),
            Self::Skin(skin) => {
                let body =
                    [(4, 0), (3, 0), (2, 0), (2, 1), (1, 1), (0, 1)].map(|(x, y)| Cell::new(x, y));
                let blocks =
                    snake(Coat::Skin(*skin), &body, Direction::Right, Face::Calm).collect();
                Drawing { size: IVec2::new(5, 2), blocks, palette }
            }
        };
        drawing.paint(room, self.largest_block() * zoom)
    }
}

fn thing_block(thing: Thing) -> Block {
    match thing {
        Thing::Food => food_block(FoodKind::Plain, Mode::Arcade),
        Thing::Poison => food_block(FoodKind::Poison, Mode::Arcade),
        Thing::Exit => exit_block(true),
        Thing::Mark => MARK,
        Thing::Crate => obstacle_block(ObstacleKind::Crate, 0),
        Thing::Mine => obstacle_block(ObstacleKind::Mine(None), 0),
        Thing::Stone => obstacle_block(ObstacleKind::Stone(None), 0),
    }
}

fn icon_block(mark: u8) -> Block {
    let ink = match mark {
        b'=' => Ink::Wall,
        b'o' => Ink::Good,
        b'y' => Ink::Accent,
        b'*' => Ink::Food,
        b'p' => Ink::Poison,
        b'd' => Ink::Dim,
        b's' => Ink::Second,
        b't' => Ink::Third,
        b'u' => Ink::Fourth,
        _ => Ink::Bright,
    };
    (Shape::Tile, ink)
}

fn snake(
    coat: Coat,
    body: &[Cell],
    facing: Direction,
    face: Face,
) -> impl Iterator<Item = (Cell, Block)> {
    body.iter().enumerate().map(move |(index, &cell)| {
        let side = |other: Option<&Cell>| {
            Direction::ALL.iter().copied().find(|&way| Some(&cell.beside(way)) == other)
        };
        let ahead = side(body[..index].last());
        let behind = side(body.get(index + 1));
        let shape = if index == 0 {
            Shape::Head { facing, neck: behind, face }
        } else {
            Shape::Body { sides: [ahead, behind], tip: tip(body.len() - 1 - index, 0) }
        };
        (cell, (shape, Ink::Coat(coat)))
    })
}

/// Walls, portals, exits and marks: what the others stand on or among.
pub(super) fn ground_blocks(game: &Snapshot) -> Vec<(Cell, Block)> {
    let options = &game.options;
    let terrain = game.terrain();
    let exit = exit_block(options.task().score() <= Some(game.snakes[0].score));
    let mut blocks = Vec::new();
    for cell in framed_cells(options.board) {
        blocks.extend(ground_block(cell, &terrain, options.wrap).map(|block| (cell, block)));
        if options.board.contains(cell) && options.is_an_exit(cell) {
            blocks.push((cell, exit));
        }
    }
    blocks.extend(game.marks.iter().map(|&cell| (cell, MARK)));
    blocks
}

/// Obstacles, food and snakes. `skin` is the player's.
pub(super) fn occupant_blocks(game: &Snapshot, skin: Skin) -> Vec<(Cell, Block)> {
    let mut blocks = Vec::new();
    for obstacle in &game.obstacles {
        blocks.push((obstacle.cell, obstacle_block(obstacle.kind, game.step)));
    }
    for food in game.foods() {
        blocks.push((food.cell, food_block(food.kind, game.options.mode)));
    }
    for (state, coat) in game.snakes.iter().zip(Coat::of_a_game(&game.options, skin)) {
        let face = if state.status.is_a_crash() { Face::Dead } else { Face::Calm };
        blocks.extend(snake(coat, &state.body, state.heading, face));
    }
    blocks
}

impl Drawing {
    fn of_art(art: Art, palette: Palette, block: impl Fn(u8) -> Block) -> Self {
        let size = art.size();
        let places = (0..size.y).flat_map(|y| (0..size.x).map(move |x| IVec2::new(x, y)));
        let blocks = places
            .filter(|&at| art.at(at) != b'.')
            .map(|at| (Cell::new(at.x, at.y), block(art.at(at))));
        Self { size, blocks: blocks.collect(), palette }
    }

    /// Black on white in any theme, with the margin that cameras need.
    fn of_code(text: &str) -> Self {
        const MARGIN: i32 = 4;
        let code = QrCode::with_error_correction_level(text, EcLevel::L).ok();
        let side = code.as_ref().map_or(0, QrCode::width) as i32;
        let is_dark = |x: i32, y: i32| {
            (0..side).contains(&x)
                && (0..side).contains(&y)
                && code.iter().any(|code| code[(x as usize, y as usize)] == qrcode::Color::Dark)
        };
        let whole = side + 2 * MARGIN;
        let cells = (0..whole * whole).map(|index| Cell::new(index % whole, index / whole));
        let blocks = cells.map(|cell| {
            let ink =
                if is_dark(cell.x - MARGIN, cell.y - MARGIN) { Ink::Ground } else { Ink::Bright };
            (cell, (Shape::Solid, ink))
        });
        let palette = Palette::of(&Settings { theme: Theme::Contrast, ..default() });
        Self { size: IVec2::splat(whole), blocks: blocks.collect(), palette }
    }

    fn of_game(game: &Snapshot, place: Place, palette: Palette) -> Self {
        let Options { board, mode, .. } = game.options;
        let mut blocks: Vec<_> =
            framed_cells(board).map(|cell| (cell, floor_block(cell))).collect();
        blocks.extend(ground_blocks(game));
        blocks.extend(occupant_blocks(game, palette.skin));
        for (cell, _) in &mut blocks {
            *cell = Cell::new(cell.x + 1, cell.y + 1);
        }
        let size = IVec2::new(board.width(), board.height()) + 2;
        Self { size, blocks, palette: palette.for_a_game(place, mode, game.options.level.into()) }
    }

    /// Cells share pixels only if they must.
    fn paint(&self, room: IVec2, largest: i32) -> Stamp {
        let fit = (room.as_vec2() / self.size.as_vec2()).min_element().min(largest as f32);
        let pitch = if fit < 1.0 { fit } else { fit.floor() };
        let brush = Brush { palette: self.palette, size: (fit as i32).max(1), ..default() };
        let corner = (room - (self.size.as_vec2() * pitch).as_ivec2()) / 2;
        let mut picture = Stamp::empty(room);
        let mut stamps = HashMap::new();
        for &(cell, block) in &self.blocks {
            let stamp = stamps.entry(block).or_insert_with(|| brush.paint(block));
            let offset = (IVec2::new(cell.x, cell.y).as_vec2() * pitch).as_ivec2();
            picture.draw(stamp, (corner + offset).min(room - brush.size));
        }
        picture
    }
}

pub(super) fn play_the_preview(mut pictures: Query<&mut Picture>, mut previewer: Previewer) {
    for mut picture in &mut pictures {
        if let Picture::Preview(options, steps, _) = &*picture
            && previewer.advance(options, *steps)
        {
            picture.set_changed();
        }
    }
}

/// Only the pictures that are in view have pixels, so a long list takes no more memory than a short one.
pub(super) fn paint(
    mut pictures: Query<(
        Ref<Picture>,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
        &mut ImageNode,
    )>,
    preview: Res<Preview>,
    palette: Res<Palette>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
) {
    let blank = ImageNode::default().image;
    for (picture, computed, transform, clip, mut node) in &mut pictures {
        let place = Rect::from_center_size(transform.translation, computed.size);
        if clip.map_or(place, |clip| clip.clip.intersect(place)).is_empty() {
            node.reborrow().map_unchanged(|node| &mut node.image).set_if_neq(blank.clone());
            continue;
        }
        let room = computed.size.as_ivec2();
        let has_the_size =
            images.get(&node.image).is_some_and(|image| image.size().as_ivec2() == room);
        if (picture.is_changed() || palette.is_changed() || !has_the_size) && room.min_element() > 0
        {
            node.image =
                images.add(picture.paint(room, layout.zoom, *palette, &preview).into_image());
        }
    }
}
