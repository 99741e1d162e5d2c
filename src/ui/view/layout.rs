//! Where everything goes, in whole physical pixels, so that cells are equal and sharp.

use bevy::prelude::*;
use bevy::window::PrimaryWindow;

use super::LINE;
use super::blocks::PATCH;
use super::theme::Palette;
use crate::base::Host;
use crate::data::settings::Settings;
use crate::play::{Editor, PlayState};
use crate::rules::{Cell, Direction, Game, Mode, Options, Place};

/// The least room that the layouts need, in pixels of the font: lying down, and upright.
const SMALLEST_PAGE: IVec2 = IVec2::new(480, 270);
/// What a large monitor keeps before it makes the type larger.
const ROOMY_PAGE: IVec2 = IVec2::new(600, 340);
/// What is left when a player zooms in as far as the game follows. Menus then scroll.
const MOST_ZOOMED_PAGE: IVec2 = IVec2::new(320, 180);
/// Arcade's screen is 40 blocks wide, and this many of them are inside its panel.
const PANEL_BLOCKS: i32 = 9;
/// The least width of a panel, and the least height of a console's, in pixels of the font.
const SMALLEST_PANEL: IVec2 = IVec2::new(128, 200);
const WIDEST_PANEL: i32 = 170;
/// In pixels of the font, so that a small puzzle is not blown up to fill the window.
const LARGEST_CELL: i32 = 36;
/// The side that WebGL2 promises. A patch of floor is one texture.
const LARGEST_TEXTURE: i32 = 2048;
/// The cells across the shorter side of the window in the Pit, so that every screen sees as far.
const PIT_VIEW: i32 = 27;
/// What a finger can hit, in logical pixels.
const SMALLEST_TARGET: f32 = 44.0;
/// Between two things on a page, in pixels of the font.
pub const GAP: i32 = 6;
/// The height of the figures above the board.
const FIGURES: i32 = 2 * LINE + 4;

/// The height of the tallest message that has been shown above this board, in pixels of the font.
/// The room for it is kept, so that the board does not move when a message goes.
#[derive(Resource, Default, PartialEq)]
pub struct MessageRoom(pub i32);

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
    /// Whether the board is larger than the window, so that `origin` moves with the player.
    pub scrolls: bool,
    /// Whether the board is turned a quarter clockwise, to fill an upright phone.
    pub turned: bool,
    pub panel: Panel,
    /// If the panel is a console's, inside the frame, how many blocks wide it is.
    pub panel_blocks: Option<i32>,
    /// If the figures are a console's line of text under the board, where that is.
    pub score_line: Option<IRect>,
    /// Where the on-screen pad is, three keys square.
    pub pad: Option<IRect>,
}

/// What a layout is made for.
struct Needs<'a> {
    window: &'a Window,
    host: &'a Host,
    options: &'a Options,
    state: PlayState,
    has_a_pad: bool,
    /// Whether it is one player's game in the console, and so is laid out as the original was.
    is_an_original: bool,
    message: i32,
}

/// The physical pixels in one pixel of the font.
fn choose_the_zoom(window: IVec2, host: &Host) -> i32 {
    let is_upright = window.y > window.x;
    let fit =
        |page: IVec2| (window / if is_upright { page.yx() } else { page }).min_element().max(1);
    if host.is_handheld {
        return fit(SMALLEST_PAGE);
    }
    let usual = fit(SMALLEST_PAGE).min(2).max(fit(ROOMY_PAGE));
    // Type has whole pixels, so a quarter more is rounded up to the next size.
    let wanted = (usual * (100 + host.extra_zoom) + 75) / 100;
    let most = fit(MOST_ZOOMED_PAGE).min(window.x / SMALLEST_PAGE.y);
    wanted.min(most).max(usual)
}

impl Layout {
    fn new(needs: &Needs) -> Self {
        let Needs { window, host, options, state, .. } = *needs;
        let size = window.physical_size().as_ivec2().max(IVec2::ONE);
        let is_upright = size.y > size.x;
        let zoom = choose_the_zoom(size, host);
        let target = (SMALLEST_TARGET * window.scale_factor() / zoom as f32).ceil() as i32;
        let board = IVec2::new(options.board.width(), options.board.height());
        let mut layout = Self {
            window: size,
            zoom,
            row: (LINE + 8).max(if host.is_handheld { target } else { 0 }),
            board,
            turned: host.is_handheld
                && is_upright
                && board.x > board.y
                && state != PlayState::Editing,
            ..default()
        };
        let mut room = IRect::from_corners(IVec2::ZERO, size);
        if needs.has_a_pad && state.is_in_a_game() {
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
            PlayState::Editing => 4,
            PlayState::Replay => 3,
            PlayState::Autopilot => 2,
            _ => 1,
        };
        let bars = layout.with_bars(room, rows, needs);
        if options.is_a_pit() && state.shows_a_game() {
            let cell = (size.min_element() / PIT_VIEW).max(1);
            let stage = if state.is_in_a_game() { room } else { bars.stage };
            return Self { cell, stage, scrolls: true, turned: false, ..bars };
        }
        if layout.is_narrow() || (needs.is_an_original && options.mode == Mode::Classic) {
            return bars;
        }
        let framed = needs.is_an_original.then(|| layout.with_a_framed_panel(room)).flatten();
        let beside = framed.unwrap_or_else(|| layout.with_a_panel(room, state));
        // The choice ignores a message's room, so that a long one cannot make the layout flip.
        let roomiest = layout.with_bars(room, rows, &Needs { message: 0, ..*needs });
        if roomiest.cell * 8 > beside.cell * 9 { bars } else { beside }
    }

    /// The wall and the field in blocks, as the screen has them.
    pub fn frame(&self) -> IVec2 {
        2 + if self.turned { self.board.yx() } else { self.board }
    }

    /// The largest cell at which something of this size fits in `room`.
    fn largest_cell(&self, room: IVec2, size: impl Fn(i32) -> IVec2) -> i32 {
        let mut cells = (1..=LARGEST_CELL * self.zoom).rev();
        cells.find(|&cell| size(cell).cmple(room).all()).unwrap_or(1)
    }

    /// Arcade's screen: the frame of blocks goes on round the panel. `None` if that leaves it too low.
    fn with_a_framed_panel(&self, room: IRect) -> Option<Self> {
        let least = SMALLEST_PANEL * self.zoom;
        let blocks = |cell: i32| PANEL_BLOCKS.max((least.x + cell - 1) / cell);
        let size = |cell| (self.frame() + IVec2::X * (blocks(cell) + 1)) * cell;
        let cell = self.largest_cell(room.size(), size);
        let origin = (room.size() - size(cell)) / 2;
        let corner = origin + IVec2::new(self.frame().x, 1) * cell;
        let inside = IVec2::new(blocks(cell), self.board.y) * cell;
        (inside.y >= least.y).then(|| Self {
            cell,
            origin,
            stage: IRect::new(0, 0, corner.x, room.max.y),
            panel: Panel::Beside(IRect::from_corners(corner, corner + inside)),
            panel_blocks: Some(blocks(cell)),
            ..self.clone()
        })
    }

    fn with_a_panel(&self, room: IRect, state: PlayState) -> Self {
        let for_buttons = |count: i32| (count * (self.row + GAP) + 3 * GAP).max(WIDEST_PANEL);
        let least = match state {
            PlayState::Editing => for_buttons(5),
            PlayState::Replay | PlayState::Autopilot => for_buttons(4),
            _ => SMALLEST_PANEL.x + 2 * GAP,
        };
        let width = |cell: i32| {
            ((PANEL_BLOCKS + 1) * cell)
                .clamp(least * self.zoom, least.max(WIDEST_PANEL) * self.zoom)
        };
        let size = |cell| self.frame() * cell + IVec2::X * width(cell);
        let cell = self.largest_cell(room.size(), size);
        let origin = (room.size() - size(cell)) / 2;
        let gap = GAP * self.zoom;
        let left = origin.x + self.frame().x * cell;
        let top = origin.y.min((room.height() - 320 * self.zoom) / 2).max(gap / 2);
        let rect = IRect::new(left + gap, top, left + width(cell) - gap, room.height() - top);
        let stage = IRect::new(0, 0, left, room.max.y);
        Self { cell, origin, stage, panel: Panel::Beside(rect), ..self.clone() }
    }

    fn with_bars(&self, room: IRect, rows: i32, needs: &Needs) -> Self {
        let usual_lines = if self.is_narrow() && self.page().y > 400 { 2 } else { 1 };
        let usual_message = usual_lines * LINE + 4;
        let message = needs.message.max(usual_message);
        let (figures, score_line) = if needs.is_an_original { (0, LINE + 4) } else { (FIGURES, 0) };
        let above = (figures + message) * self.zoom;
        let below = (rows * (self.row + GAP) + GAP) * self.zoom;
        let stage = IRect::new(0, above, room.max.x, (room.max.y - below).max(above));
        let size = |cell| self.frame() * cell + IVec2::Y * score_line * self.zoom;
        let cell = self.largest_cell(stage.size(), size);
        // The board is centred as if the message had its usual room, and moves only if it must.
        let extra = IVec2::Y * (message - usual_message) * self.zoom;
        let origin = (stage.min + (stage.size() - size(cell) - extra) / 2).max(stage.min);
        let under = origin.y + self.frame().y * cell;
        let line = IRect::new(0, under, room.max.x, under + score_line * self.zoom);
        let top = IRect::new(0, 0, room.max.x, above);
        let bottom = IRect::new(0, stage.max.y, room.max.x, room.max.y);
        Self {
            cell,
            origin,
            stage,
            panel: Panel::Bars { top, bottom },
            score_line: needs.is_an_original.then_some(line),
            ..self.clone()
        }
    }

    fn zoomed(self, zoom: Zoom) -> Self {
        let largest = (2 * LARGEST_CELL * self.zoom).min(LARGEST_TEXTURE / PATCH).max(self.cell);
        let cell = ((self.cell as f32 * zoom.factor) as i32).min(largest);
        let stage = self.stage;
        let size = self.frame() * cell;
        let wanted = stage.center() - (zoom.centre * size.as_vec2()).as_ivec2();
        let scrolled = wanted.min(stage.min).max(stage.max - size);
        let centred = self.origin - (size - self.frame() * self.cell) / 2;
        let centred = centred.max(stage.min).min(stage.max - size);
        Self { cell, origin: IVec2::select(size.cmpgt(stage.size()), scrolled, centred), ..self }
    }

    /// Whether the page is lower than any layout is made for, so that a whole menu must scroll.
    pub fn is_cramped(&self) -> bool {
        self.page().y < if self.is_narrow() { 400 } else { SMALLEST_PAGE.y }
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

    /// The point of the board that is at `pixel`, in cells from its top-left corner.
    pub fn point_at(&self, pixel: Vec2) -> Vec2 {
        let blocks = (pixel - self.origin.as_vec2()) / self.cell.max(1) as f32;
        if self.turned {
            Vec2::new(blocks.y - 1.0, (self.board.y + 1) as f32 - blocks.x)
        } else {
            blocks - 1.0
        }
    }

    /// The cell that has this pixel, which may be outside the board.
    pub fn cell_at(&self, pixel: IVec2) -> Cell {
        let IVec2 { x, y } = self.point_at(pixel.as_vec2() + 0.5).floor().as_ivec2();
        Cell::new(x, y)
    }

    pub fn on_screen(&self, on_board: Direction) -> Direction {
        on_board.turned(usize::from(self.turned))
    }

    pub fn on_board(&self, on_screen: Direction) -> Direction {
        on_screen.turned(3 * usize::from(self.turned))
    }

    /// The cells of the board and its frame that are in the window, and one more all round.
    pub fn cells_in_view(&self) -> IRect {
        let framed = IRect::from_corners(IVec2::NEG_ONE, self.board);
        if !self.scrolls {
            return framed;
        }
        let corner = |pixel: IVec2| self.point_at(pixel.as_vec2()).floor().as_ivec2();
        IRect::from_corners(corner(IVec2::ZERO), corner(self.window)).inflate(1).intersect(framed)
    }

    pub fn shows(&self, cell: Cell) -> bool {
        self.cells_in_view().contains(IVec2::new(cell.x, cell.y))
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
    palette: Res<Palette>,
    mut message: ResMut<MessageRoom>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
) {
    let is_editing = **state == PlayState::Editing;
    let options = if is_editing { &editor.options() } else { &game.options };
    if **state == PlayState::Idle || window.physical_size().as_ivec2() != layout.window {
        message.set_if_neq(MessageRoom(0));
    }
    let is_an_original = palette.place == Place::Console
        && state.is_in_a_game()
        && options.snakes == 1
        && options.maze.is_none();
    let mut fitted = Layout::new(&Needs {
        window: &window,
        host: &host,
        options,
        state: **state,
        has_a_pad: settings.pad,
        is_an_original,
        message: message.0,
    });
    if fitted.scrolls {
        fitted.origin = layout.origin;
    }
    layout.set_if_neq(if is_editing { fitted.zoomed(*zoom) } else { fitted });
    let scale = layout.zoom as f32 / window.scale_factor();
    ui_scale.reborrow().map_unchanged(|scale| &mut scale.0).set_if_neq(scale);
}
