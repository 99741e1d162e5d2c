//! Where everything goes, in whole physical pixels, so that cells are equal and sharp.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::LINE;
use crate::rules::{Board, Cell, Game, Mode};

/// The room that a page needs, in pixels of the font.
const SMALLEST_PAGE: IVec2 = IVec2::new(290, 280);
/// The inside of Arcade's panel, in blocks. It takes more only when they are too small for text.
const PANEL_BLOCKS: i32 = 9;
const SMALLEST_PANEL: i32 = 64;
const LARGEST_CELL: i32 = 128;

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub window: IVec2,
    /// Physical pixels in one pixel of the font.
    pub zoom: i32,
    /// The height of a menu row or a button, in pixels of the font.
    pub row: i32,
    /// The side of a cell.
    pub cell: i32,
    /// The playable cells.
    pub board: IVec2,
    /// The blocks of wall, field and panel.
    pub frame: IVec2,
    /// The frame's top-left corner.
    pub origin: IVec2,
}

impl Layout {
    fn new(window: IVec2, board: Board, mode: Mode) -> Self {
        let zoom = (window / SMALLEST_PAGE).min_element().max(1);
        let row = LINE + 2;
        let board = IVec2::new(board.width(), board.height());

        // A line above for news and a row below for keys. With no panel, the score needs one too.
        let has_panel = mode == Mode::Arcade;
        let above = (LINE + 2) * zoom;
        let below = (row + if has_panel { 0 } else { LINE + 4 }) * zoom;
        let room = window - IVec2::new(0, above + below);

        let frame_with = |cell: i32| {
            let panel = PANEL_BLOCKS.max((SMALLEST_PANEL * zoom + cell - 1) / cell);
            board + 2 + IVec2::X * if has_panel { panel + 1 } else { 0 }
        };
        let fits = |cell: &i32| (frame_with(*cell) * cell).cmple(room).all();
        let cell = (1..=LARGEST_CELL).rev().find(fits).unwrap_or(1);
        let frame = frame_with(cell);
        Self {
            window,
            zoom,
            row,
            cell,
            board,
            frame,
            origin: (room - frame * cell) / 2 + IVec2::Y * above,
        }
    }

    /// The pixels of a cell. Cells of the wall and the panel are outside the board.
    pub fn rect(&self, cell: Cell) -> IRect {
        let corner = self.origin + (IVec2::new(cell.x, cell.y) + 1) * self.cell;
        IRect::from_corners(corner, corner + self.cell)
    }

    pub fn field(&self) -> IRect {
        self.span(IVec2::ZERO, self.board - 1)
    }

    pub fn has_panel(&self) -> bool {
        self.frame != self.board + 2
    }

    /// Where the score goes: the panel, or a line under the board.
    pub fn hud(&self) -> IRect {
        if self.has_panel() {
            return self.span(IVec2::new(self.board.x + 1, 0), self.frame - 3);
        }
        let top = self.span(IVec2::NEG_ONE, self.board).max.y;
        IRect::new(0, top, self.window.x, top + (LINE + 4) * self.zoom)
    }

    fn span(&self, first: IVec2, last: IVec2) -> IRect {
        let rect = |at: IVec2| self.rect(Cell::new(at.x, at.y));
        rect(first).union(rect(last))
    }

    /// The window, in pixels of the font.
    pub fn page(&self) -> IVec2 {
        self.window / self.zoom
    }

    /// A UI node that covers `rect` and centres what is in it.
    pub fn node(&self, rect: IRect) -> Node {
        let units = |pixels: i32| px(pixels as f32 / self.zoom as f32);
        Node {
            position_type: PositionType::Absolute,
            left: units(rect.min.x),
            top: units(rect.min.y),
            width: units(rect.width()),
            height: units(rect.height()),
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..default()
        }
    }
}

pub(super) fn fit(
    window: Single<&Window, With<PrimaryWindow>>,
    game: Res<Game>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let size = window.physical_size().as_ivec2().max(IVec2::ONE);
    layout.set_if_neq(Layout::new(size, game.options.board, game.options.mode));
    let scale = layout.zoom as f32 / window.scale_factor();
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale);
}
