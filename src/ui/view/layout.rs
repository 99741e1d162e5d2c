//! Where everything goes, in whole physical pixels, so that cells are equal and sharp.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::LINE;
use crate::base::Host;
use crate::data::settings::Settings;
use crate::play::{Editor, PlayState};
use crate::rules::{Cell, Direction, Game, Options};

/// The least room that the layouts need, in pixels of the font: lying down, and upright.
const SMALLEST_PAGE: IVec2 = IVec2::new(480, 270);
/// What a large monitor keeps before it makes the type larger.
const ROOMY_PAGE: IVec2 = IVec2::new(600, 340);
/// Arcade's screen is 40 blocks wide, and this many of them are the panel.
const PANEL_BLOCKS: i32 = 10;
/// In pixels of the font, so that a small puzzle is not blown up to fill the window.
const LARGEST_CELL: i32 = 36;
/// What a finger can hit, in logical pixels.
const SMALLEST_TARGET: f32 = 44.0;
/// Between two things on a page, in pixels of the font.
pub const GAP: i32 = 6;
const TOP_BAR: i32 = 3 * LINE + 4;

/// How much larger than fits the editor shows its board, and the point that is kept in the middle.
#[derive(Resource, Clone, Copy, PartialEq)]
pub struct Zoom {
    pub factor: f32,
    /// As shares of the frame on the screen.
    pub centre: Vec2,
}

impl Default for Zoom {
    fn default() -> Self {
        Self { factor: 1.0, centre: Vec2::splat(0.5) }
    }
}

impl Zoom {
    const MOST: f32 = 16.0;

    /// Enlarges the board `by` times, and brings what is at the pixel `from` to the pixel `to`.
    pub fn change(&mut self, layout: &Layout, by: f32, from: Vec2, to: Vec2) {
        let factor = (self.factor * by).clamp(1.0, Self::MOST);
        let size = (layout.frame() * layout.cell).as_vec2();
        let shown = (layout.stage.center() - layout.origin).as_vec2() / size;
        // Several changes can come before the layout has followed the first.
        let centre =
            if (shown - self.centre).abs().max_element() > 0.1 { shown } else { self.centre };
        let middle = layout.stage.center().as_vec2();
        let held = centre + (from - middle) / size;
        *self = Self { factor, centre: held - (to - middle) / (size * factor / self.factor) };
    }
}

/// Where the figures and buttons of a game go.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Panel {
    Beside(IRect),
    Bars { top: IRect, bottom: IRect },
}

impl Default for Panel {
    fn default() -> Self {
        Self::Beside(IRect::EMPTY)
    }
}

#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Layout {
    pub window: IVec2,
    /// Physical pixels in one pixel of the font.
    pub zoom: i32,
    /// The height of a button, in pixels of the font.
    pub row: i32,
    /// The side of a cell.
    pub cell: i32,
    /// The playable cells.
    pub board: IVec2,
    /// The top-left corner of the wall on the screen.
    pub origin: IVec2,
    /// The part of the window that is the board's.
    pub stage: IRect,
    /// Whether the board is turned a quarter clockwise, to fill an upright phone.
    pub turned: bool,
    /// Whether the wall round the field lets snakes through.
    pub wraps: bool,
    pub panel: Panel,
    /// Where the on-screen pad is, three keys square.
    pub pad: Option<IRect>,
}

impl Layout {
    fn new(
        window: &Window,
        options: &Options,
        is_handheld: bool,
        has_pad: bool,
        state: PlayState,
    ) -> Self {
        let size = window.physical_size().as_ivec2().max(IVec2::ONE);
        let is_upright = size.y > size.x;
        let fit =
            |page: IVec2| (size / if is_upright { page.yx() } else { page }).min_element().max(1);
        let zoom = if is_handheld {
            fit(SMALLEST_PAGE)
        } else {
            fit(SMALLEST_PAGE).min(2).max(fit(ROOMY_PAGE))
        };
        let target = (SMALLEST_TARGET * window.scale_factor() / zoom as f32).ceil() as i32;
        let board = IVec2::new(options.board.width(), options.board.height());
        let mut layout = Self {
            window: size,
            zoom,
            row: (LINE + 8).max(if is_handheld { target } else { 0 }),
            board,
            turned: is_handheld && is_upright && board.x > board.y && state != PlayState::Editing,
            wraps: options.wrap,
            ..default()
        };
        let mut room = IRect::from_corners(IVec2::ZERO, size);
        if has_pad && state.is_in_a_game() {
            let side = 3 * (target + 4) * zoom;
            let corner = if is_upright {
                IVec2::new((size.x - side) / 2, size.y - side)
            } else {
                IVec2::new(size.x - side, (size.y - side) / 2)
            };
            layout.pad = Some(IRect::from_corners(corner, corner + side));
            room.max = if is_upright { size.with_y(corner.y) } else { size.with_x(corner.x) };
        }
        let rows = match state {
            PlayState::Replay | PlayState::Editing => 3,
            PlayState::Autopilot => 2,
            _ => 1,
        };
        let has_tools = rows > 1;
        let (beside, bars) = (layout.with_a_panel(room, has_tools), layout.with_bars(room, rows));
        if layout.is_narrow() || bars.cell * 8 > beside.cell * 9 { bars } else { beside }
    }

    /// The wall and the field in blocks, as the screen has them.
    pub fn frame(&self) -> IVec2 {
        2 + if self.turned { self.board.yx() } else { self.board }
    }

    fn with_a_panel(&self, room: IRect, has_tools: bool) -> Self {
        let least = if has_tools { (4 * (self.row + GAP) + 3 * GAP).max(170) } else { 128 };
        let panel =
            |cell: i32| (PANEL_BLOCKS * cell).clamp(least * self.zoom, least.max(170) * self.zoom);
        let size = |cell| self.frame() * cell + IVec2::X * panel(cell);
        let cell = (1..=LARGEST_CELL * self.zoom)
            .rev()
            .find(|&cell| size(cell).cmple(room.size()).all())
            .unwrap_or(1);
        let (origin, gap) = ((room.size() - size(cell)) / 2, GAP * self.zoom);
        let left = origin.x + self.frame().x * cell;
        let top = origin.y.min((room.height() - 320 * self.zoom) / 2).max(gap / 2);
        let rect = IRect::new(left + gap, top, left + panel(cell) - gap, room.height() - top);
        Self {
            cell,
            origin,
            stage: IRect::new(0, 0, left, room.max.y),
            panel: Panel::Beside(rect),
            ..self.clone()
        }
    }

    fn with_bars(&self, room: IRect, rows: i32) -> Self {
        let (above, below) = (TOP_BAR * self.zoom, (rows * (self.row + GAP) + GAP) * self.zoom);
        let stage = IRect::new(0, above, room.max.x, (room.max.y - below).max(above));
        let cell = (stage.size() / self.frame()).min_element().clamp(1, LARGEST_CELL * self.zoom);
        let (top, bottom) = (
            IRect::new(0, 0, room.max.x, above),
            IRect::new(0, stage.max.y, room.max.x, room.max.y),
        );
        let origin = stage.min + (stage.size() - self.frame() * cell) / 2;
        Self { cell, origin, stage, panel: Panel::Bars { top, bottom }, ..self.clone() }
    }

    fn zoomed(self, zoom: Zoom) -> Self {
        let cell = ((self.cell as f32 * zoom.factor) as i32).min(2 * LARGEST_CELL * self.zoom);
        let (stage, size) = (self.stage, self.frame() * cell);
        let wanted = stage.center() - (zoom.centre * size.as_vec2()).as_ivec2();
        let origin = wanted.min(stage.min).max(stage.max - size);
        let centred = self.origin - (size - self.frame() * self.cell) / 2;
        Self {
            cell,
            origin: IVec2::select(
                size.cmpgt(stage.size()),
                origin,
                centred.max(stage.min).min(stage.max - size),
            ),
            ..self
        }
    }

    /// Whether pages have their layout for an upright phone.
    pub fn is_narrow(&self) -> bool {
        self.page().x < SMALLEST_PAGE.x || self.window.y > self.window.x
    }

    /// A box of `size` pixels of the font, as near to `centre` as the board's part of the window allows.
    pub fn room_for(&self, size: IVec2, centre: IVec2) -> IRect {
        let half = size * self.zoom / 2;
        IRect::from_center_half_size(
            centre.min(self.stage.max - half).max(self.stage.min + half),
            half,
        )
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

pub fn fit(
    window: Single<&Window, With<PrimaryWindow>>,
    game: Res<Game>,
    editor: Res<Editor>,
    host: Res<Host>,
    zoom: Res<Zoom>,
    state: Res<State<PlayState>>,
    settings: Res<Settings>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let fitted =
        |options: &Options| Layout::new(&window, options, host.is_handheld, settings.pad, **state);
    layout.set_if_neq(match **state {
        PlayState::Editing => fitted(&editor.options()).zoomed(*zoom),
        _ => fitted(&game.options),
    });
    let scale = layout.zoom as f32 / window.scale_factor();
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale);
}
