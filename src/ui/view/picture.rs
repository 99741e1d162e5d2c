//! Thumbnails and icons. Each is painted once its node has been laid out, in whole pixels.

use std::collections::HashMap;
use std::sync::Arc;

use bevy::prelude::*;
use qrcode::{EcLevel, QrCode};

use super::art::Art;
use super::blocks::{
    self, Block, Face, MARK, Shape, border_block, exit_block, food_block, ground_block,
    obstacle_block,
};
use super::frame;
use super::layout::Layout;
use super::theme::{Ink, Palette, Scene};
use crate::data::replay::Replay;
use crate::data::settings::{Skin, Theme};
use crate::play::{Preview, Previewer};
use crate::rules::{Cell, Direction, Options, Simulation, Snapshot};

/// A longer game is pictured by its start, since playing it through would hold up a frame.
const LONGEST_PICTURED: u64 = 20_000;

#[derive(Component, Clone, Debug, PartialEq)]
pub enum Picture {
    /// Blocks, from `assets/icons.txt`.
    Icon(Art),
    /// The same in one colour, with no gaps.
    Glyph(Art, Ink),
    Game(Arc<Snapshot>, Scene),
    /// The autopilot plays this game for so many steps, and then rests. A page has at most one.
    Preview(Options, u32, Scene),
    Start(Options, Scene),
    End(Arc<Replay>),
    /// A short snake with this id, which faces this way.
    Snake(usize, Direction),
    Skin(Skin),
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

    fn draw(&self, palette: Palette, preview: &Preview) -> Drawing {
        let start = |options: &Options| Simulation::new(options.clone().reconciled()).snapshot();
        match self {
            Self::Faded(picture) => {
                let drawing = picture.draw(palette, preview);
                Drawing { palette: drawing.palette.faded(), ..drawing }
            }
            Self::Icon(art) => Drawing::of_art(*art, palette, icon_block),
            Self::Glyph(art, ink) => Drawing::of_art(*art, palette, |_| (Shape::Solid, *ink)),
            Self::Game(game, scene) => Drawing::of_game(game, palette.in_scene(*scene)),
            Self::Preview(_, _, scene) if let Some(game) = preview.game() => {
                Drawing::of_game(game, palette.in_scene(*scene))
            }
            Self::Start(options, scene) | Self::Preview(options, _, scene) => {
                Drawing::of_game(&start(options), palette.in_scene(*scene))
            }
            Self::End(replay) => {
                let is_short = replay.result.steps <= LONGEST_PICTURED;
                let game =
                    if is_short { replay.last_state().snapshot() } else { start(&replay.options) };
                Drawing::of_game(
                    &game,
                    palette.in_scene(Scene::of(&replay.options, &replay.label.kind)),
                )
            }
            Self::Snake(id, way) => {
                let (head, neck) = (Cell::new(1, 1).beside(*way), Cell::new(1, 1));
                let blocks =
                    snake(*id, &[head, neck, neck.beside(way.opposite())], *way, Face::Calm)
                        .collect();
                Drawing { size: IVec2::splat(3), blocks, palette: palette.in_scene(Scene::Versus) }
            }
            Self::Code(text) => Drawing::of_code(text),
            Self::Skin(skin) => {
                let body =
                    [(4, 0), (3, 0), (2, 0), (2, 1), (1, 1), (0, 1)].map(|(x, y)| Cell::new(x, y));
                let blocks = snake(0, &body, Direction::Right, Face::Calm).collect();
                Drawing { size: IVec2::new(5, 2), blocks, palette: palette.wearing(*skin) }
            }
        }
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
    (Shape::Wall, ink)
}

fn snake(
    id: usize,
    body: &[Cell],
    facing: Direction,
    face: Face,
) -> impl Iterator<Item = (Cell, Block)> {
    body.iter().enumerate().map(move |(index, &cell)| {
        let side = |other: Option<&Cell>| {
            Direction::ALL.iter().copied().find(|&way| Some(&cell.beside(way)) == other)
        };
        let (ahead, behind) = (side(body[..index].last()), side(body.get(index + 1)));
        let shape = if index == 0 {
            Shape::Head { facing, neck: behind, face }
        } else {
            Shape::Body([ahead, behind])
        };
        (cell, (shape, Ink::of_snake(id)))
    })
}

/// Walls, portals, exits and marks: what the others stand on or among.
pub(super) fn ground_blocks(game: &Snapshot) -> Vec<(Cell, Block)> {
    let terrain = game.terrain();
    let exit = exit_block(game.options.task().score() <= Some(game.snakes[0].score));
    let mut blocks = Vec::new();
    for cell in game.options.board.cells() {
        blocks.extend(ground_block(terrain.ground(cell)).map(|block| (cell, block)));
        if game.options.is_an_exit(cell) {
            blocks.push((cell, exit));
        }
    }
    blocks.extend(game.marks.iter().map(|&cell| (cell, MARK)));
    blocks
}

/// Obstacles, food and snakes.
pub(super) fn occupant_blocks(game: &Snapshot) -> Vec<(Cell, Block)> {
    let mut blocks = Vec::new();
    for obstacle in &game.obstacles {
        blocks.push((obstacle.cell, obstacle_block(obstacle.kind, game.step)));
    }
    for food in game.foods() {
        blocks.push((food.cell, food_block(food.kind, game.options.mode)));
    }
    for (id, state) in game.snakes.iter().enumerate() {
        let face = if state.status.is_a_crash() { Face::Dead } else { Face::Calm };
        blocks.extend(snake(id, &state.body, state.heading, face));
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
            (
                cell,
                (
                    Shape::Solid,
                    if is_dark(cell.x - MARGIN, cell.y - MARGIN) {
                        Ink::Ground
                    } else {
                        Ink::Bright
                    },
                ),
            )
        });
        Self {
            size: IVec2::splat(whole),
            blocks: blocks.collect(),
            palette: Theme::Contrast.into(),
        }
    }

    fn of_game(game: &Snapshot, palette: Palette) -> Self {
        let board = game.options.board;
        let size = IVec2::new(board.width(), board.height());
        let mut blocks: Vec<_> =
            board.cells().map(|cell| (cell, (Shape::Solid, Ink::of_floor(cell)))).collect();
        blocks.extend(frame::border(size).map(|cell| (cell, border_block(game.options.wrap))));
        blocks.extend(ground_blocks(game));
        blocks.extend(occupant_blocks(game));
        for (cell, _) in &mut blocks {
            *cell = Cell::new(cell.x + 1, cell.y + 1);
        }
        Self { size: size + 2, blocks, palette }
    }

    /// In the middle of `room`, as large as fits. Cells share pixels only if they must.
    fn paint(&self, room: IVec2, largest: i32) -> Image {
        let fit = (room.as_vec2() / self.size.as_vec2()).min_element().min(largest as f32);
        let (side, pitch) = ((fit as i32).max(1), if fit < 1.0 { fit } else { fit.floor() });
        let corner = (room - (self.size.as_vec2() * pitch).as_ivec2()) / 2;
        let (mut pixels, mut stamps) =
            (vec![[0; 4]; room.element_product() as usize], HashMap::new());
        for &(cell, block) in &self.blocks {
            let stamp =
                stamps.entry(block).or_insert_with(|| blocks::paint(block, side, &self.palette));
            let at = (corner + (IVec2::new(cell.x, cell.y).as_vec2() * pitch).as_ivec2())
                .min(room - side);
            for (y, row) in (at.y..).zip(stamp.chunks(side as usize)) {
                let under = &mut pixels[(y * room.x + at.x) as usize..][..row.len()];
                match block.0 {
                    Shape::Solid => under.copy_from_slice(row),
                    _ => under
                        .iter_mut()
                        .zip(row)
                        .filter(|(_, new)| new[3] > 0)
                        .for_each(|(old, new)| *old = *new),
                }
            }
        }
        blocks::image(room, pixels)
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

pub(super) fn paint(
    mut pictures: Query<(Ref<Picture>, &ComputedNode, &mut ImageNode)>,
    preview: Res<Preview>,
    palette: Res<Palette>,
    layout: Res<Layout>,
    mut images: ResMut<Assets<Image>>,
) {
    for (picture, computed, mut node) in &mut pictures {
        let room = computed.size.as_ivec2();
        let is_stale = picture.is_changed()
            || palette.is_changed()
            || images.get(&node.image).is_none_or(|it| it.size().as_ivec2() != room);
        if is_stale && room.min_element() > 0 {
            node.image = images.add(
                picture.draw(*palette, &preview).paint(room, picture.largest_block() * layout.zoom),
            );
        }
    }
}
