//! Where everything goes, in whole physical pixels, so that cells are equal and sharp.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::LINE;
use crate::base::Host;
use crate::data::settings::Settings;
use crate::play::PlayState;
use crate::rules::{Cell, Direction, Game, Mode, Options};

/// The room that a page needs, in pixels of the font.
const SMALLEST_PAGE: IVec2 = IVec2::new(290, 280);
/// The inside of Arcade's panel, in blocks. It takes more only when they are too small for text.
const PANEL_BLOCKS: i32 = 9;
const SMALLEST_PANEL: i32 = 64;
const LARGEST_CELL: i32 = 128;
/// What a finger can hit, in logical pixels.
const SMALLEST_TARGET: f32 = 44.0;

/// The rows of buttons under the board.
#[derive(Resource, Default, PartialEq)]
pub struct Footer(pub i32);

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
    /// The blocks of wall, field and panel, before any turning.
    pub frame: IVec2,
    /// The top-left corner of the frame on the screen.
    pub origin: IVec2,
    /// Whether the frame is turned a quarter clockwise, to fill an upright phone.
    pub turned: bool,
    /// Whether the wall round the field lets snakes through.
    pub wraps: bool,
    /// Where the on-screen pad is, three keys square.
    pub pad: Option<IRect>,
}

impl Layout {
    fn new(
        window: &Window,
        options: &Options,
        is_handheld: bool,
        has_pad: bool,
        footer: i32,
        is_a_backdrop: bool,
    ) -> Self {
        let size = window.physical_size().as_ivec2().max(IVec2::ONE);
        let zoom = (size / SMALLEST_PAGE).min_element().max(1);
        let target = (SMALLEST_TARGET * window.scale_factor() / zoom as f32).ceil() as i32;
        let row = (LINE + 2).max(if is_handheld { target } else { 0 });
        let board = IVec2::new(options.board.width(), options.board.height());
        let is_upright = size.y > size.x;
        let turned = is_handheld && is_upright && board.x > board.y;

        // A line above for news and a row below for keys. With no panel, the score needs one too.
        let has_panel = options.mode == Mode::Arcade && !turned && !is_a_backdrop;
        let above = (LINE + 2) * zoom;
        let below = (footer.max(1) * row + if has_panel { 0 } else { LINE + 4 }) * zoom;
        let mut room = size - IVec2::new(0, above + below);

        let side = 3 * (target + 6) * zoom;
        let pad = has_pad.then(|| {
            let corner = if is_upright {
                room.y -= side;
                IVec2::new((size.x - side) / 2, size.y - row * zoom - side)
            } else {
                room.x -= side;
                IVec2::new(room.x, (size.y - side) / 2)
            };
            IRect::from_corners(corner, corner + side)
        });

        let frame_with = |cell: i32| {
            let panel = PANEL_BLOCKS.max((SMALLEST_PANEL * zoom + cell - 1) / cell);
            board + 2 + IVec2::X * if has_panel { panel + 1 } else { 0 }
        };
        let pixels = |cell| cell * if turned { frame_with(cell).yx() } else { frame_with(cell) };
        let fits = |cell: &i32| pixels(*cell).cmple(room).all();
        let cell = (1..=LARGEST_CELL).rev().find(fits).unwrap_or(1);
        let origin = (room - pixels(cell)) / 2 + IVec2::Y * above;
        Self {
            window: size,
            zoom,
            row,
            cell,
            board,
            frame: frame_with(cell),
            origin,
            turned,
            wraps: options.wrap,
            pad,
        }
    }

    /// The pixels of a cell. Cells of the wall and the panel are outside the board.
    pub fn rect(&self, Cell { x, y }: Cell) -> IRect {
        let block =
            if self.turned { IVec2::new(self.board.y - y, x + 1) } else { IVec2::new(x, y) + 1 };
        let corner = self.origin + block * self.cell;
        IRect::from_corners(corner, corner + self.cell)
    }

    /// The cell that has this pixel, which may be outside the board.
    pub fn cell_at(&self, pixel: IVec2) -> Cell {
        let IVec2 { x, y } = (pixel - self.origin).div_euclid(IVec2::splat(self.cell.max(1)));
        if self.turned { Cell::new(y - 1, self.board.y - x) } else { Cell::new(x - 1, y - 1) }
    }

    pub fn on_screen(&self, on_board: Direction) -> Direction {
        on_board.turned(usize::from(self.turned))
    }

    pub fn on_board(&self, on_screen: Direction) -> Direction {
        on_screen.turned(3 * usize::from(self.turned))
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
        let frame = self.span(IVec2::NEG_ONE, self.board);
        let half = frame.center().x.min(self.window.x - frame.center().x);
        let corner = IVec2::new(frame.center().x - half, frame.max.y);
        IRect::from_corners(corner, corner + IVec2::new(2 * half, (LINE + 4) * self.zoom))
    }

    fn span(&self, first: IVec2, last: IVec2) -> IRect {
        let rect = |at: IVec2| self.rect(Cell::new(at.x, at.y));
        rect(first).union(rect(last))
    }

    /// The window, in pixels of the font.
    pub fn page(&self) -> IVec2 {
        self.window / self.zoom.max(1)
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
    host: Res<Host>,
    footer: Res<Footer>,
    state: Res<State<PlayState>>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    layout.set_if_neq(Layout::new(
        &window,
        &game.options,
        host.is_handheld,
        settings.pad,
        footer.0,
        **state == PlayState::Idle,
    ));
    let scale = layout.zoom as f32 / window.scale_factor();
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale);
}
