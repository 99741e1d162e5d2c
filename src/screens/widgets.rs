//! Draws the [`Page`] as `bevy_ui` nodes. Pages are small, so a change redraws the whole of it.

use bevy::prelude::*;

use super::logo::{self, logo};
use super::menu::Focus;
use super::page::{Item, Page, Shortcut, Style, Target};
use crate::input::{Action, Bindings, Device, hint};
use crate::rules::{Direction, Snake};
use crate::settings::Settings;
use crate::view::{Footer, Ink, LINE, Layout, Palette, cut_to, label, text_width};

const MENU_WIDTH: i32 = 270;
const CARD_WIDTH: i32 = 200;
const VALUE_WIDTH: i32 = 92;
const GAP: i32 = 6;
const SHORTCUT_PADDING: i32 = 7;
const SEEK_BLOCKS: u64 = 50;

#[derive(Component)]
pub(super) struct PageRoot;

pub(super) fn draw(
    page: Res<Page>,
    focus: Res<Focus>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    device: Res<Device>,
    settings: Res<Settings>,
    snakes: Query<&Snake>,
    old: Query<Entity, With<PageRoot>>,
    mut commands: Commands,
) {
    let looks_changed = layout.is_changed() || palette.is_changed() || device.is_changed();
    if !(page.is_changed() || focus.is_changed() || looks_changed) {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let widgets = Widgets {
        page: &page,
        focus: focus.0,
        layout: &layout,
        palette: &palette,
        device: *device,
        keys: &settings.keys,
    };
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        ..layout.node(IRect::from_corners(IVec2::ZERO, layout.window))
    };
    let mut root = commands.spawn((PageRoot, node));
    match page.style {
        Style::Title | Style::Sheet => widgets.sheet(&mut root),
        Style::Margins => widgets.margins(&mut root),
        Style::Card => {
            let shown = snakes.iter().filter(|snake| snake.length > 0);
            let head =
                shown.min_by_key(|it| (!it.status.is_a_crash(), it.id)).map(|it| it.head.cell);
            widgets.card(&mut root, layout.rect(head.unwrap_or_default()));
        }
    }
}

/// Tells the layout how many rows the buttons under the board will wrap to.
pub(super) fn measure_footer(
    page: Res<Page>,
    layout: Res<Layout>,
    device: Res<Device>,
    settings: Res<Settings>,
    mut footer: ResMut<Footer>,
) {
    // The board stays where it is under a card.
    if page.style == Style::Card {
        return;
    }
    let (mut rows, mut used) = (1 + i32::from(page.progress.is_some()), 0);
    for shortcut in page.shortcuts.iter().filter(|each| !each.label.is_empty()) {
        let key =
            hint(shortcut.action, *device, &settings.keys).map_or(0, |key| text_width(&key) + 5);
        let width = (key + text_width(&shortcut.label) + 2 * SHORTCUT_PADDING).max(layout.row);
        used += width;
        if used > layout.page().x {
            (rows, used) = (rows + 1, width);
        }
    }
    footer.set_if_neq(Footer(if page.style == Style::Margins { rows } else { 1 }));
}

struct Widgets<'a> {
    page: &'a Page,
    focus: usize,
    layout: &'a Layout,
    palette: &'a Palette,
    device: Device,
    keys: &'a Bindings,
}

fn column() -> Node {
    Node { flex_direction: FlexDirection::Column, ..row() }
}

fn row() -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..default() }
}

impl Widgets<'_> {
    fn text(&self, text: &str, ink: Ink) -> impl Bundle + use<> {
        label(text, 1, self.palette.color(ink))
    }

    /// Spreads the pieces between tabs from one side of a row to the other.
    fn columns(&self, parent: &mut ChildSpawnerCommands, text: &str, ink: Ink) {
        if !text.contains('\t') {
            parent.spawn(self.text(text, ink));
            return;
        }
        let node = Node {
            flex_grow: 1.0,
            padding: UiRect::horizontal(px(8)),
            justify_content: JustifyContent::SpaceBetween,
            ..row()
        };
        parent.spawn(node).with_children(|row| {
            text.split('\t').for_each(|piece| _ = row.spawn(self.text(piece, ink)))
        });
    }

    fn sheet(&self, root: &mut EntityCommands) {
        let is_title = self.page.style == Style::Title;
        root.insert(BackgroundColor(if self.page.shows_the_board {
            self.palette.veil()
        } else {
            self.palette.color(Ink::Ground)
        }));
        root.with_children(|root| {
            let node = Node { flex_grow: 1.0, row_gap: px(GAP), ..column() };
            root.spawn(node).with_children(|body| {
                let mut taken = 0;
                if is_title {
                    body.spawn(logo(self.layout.page(), *self.palette));
                    taken = logo::height(self.layout.page());
                }
                self.words(body);
                self.menu(body, taken);
            });
            self.shortcuts(root);
        });
    }

    fn margins(&self, root: &mut EntityCommands) {
        root.with_children(|root| {
            root.spawn(Node { height: px(LINE + 2), column_gap: px(LINE), ..row() }).with_children(
                |news| {
                    for (text, ink) in self.page.heading.iter().chain(&self.page.lines) {
                        news.spawn(self.text(text, *ink));
                    }
                },
            );
            root.spawn(Node { width: percent(100), ..column() }).with_children(|footer| {
                if let Some((step, steps)) = self.page.progress {
                    self.seek_bar(footer, step, steps);
                }
                self.shortcuts(footer);
            });
            if let Some(pad) = self.layout.pad {
                self.pad(root, pad);
            }
        });
    }

    fn seek_bar(&self, parent: &mut ChildSpawnerCommands, step: u64, steps: u64) {
        let place = format!("{step} / {steps}");
        let room = self.layout.page().x - 2 * text_width(&steps.to_string()) - 40;
        let (width, height) = (px((room / SEEK_BLOCKS as i32).clamp(2, 8)), px(self.layout.row));
        parent.spawn(row()).with_children(|bar| {
            for block in 0..SEEK_BLOCKS {
                let target = steps * block / (SEEK_BLOCKS - 1);
                let ink = if target <= step { Ink::Accent } else { Ink::Faint };
                let mark = Node {
                    flex_grow: 1.0,
                    height: px(6),
                    margin: UiRect::right(px(1)),
                    ..default()
                };
                let mark = (mark, BackgroundColor(self.palette.color(ink)));
                bar.spawn((Node { width, height, ..row() }, Target::Seek(target), children![mark]));
            }
            let width = px(text_width(&format!(" {steps} / {steps}")));
            bar.spawn((Node { width, ..row() }, children![self.text(&place, Ink::Dim)]));
        });
    }

    fn pad(&self, parent: &mut ChildSpawnerCommands, pad: IRect) {
        let side = pad.size() / 3;
        for (&turn, arrow) in Direction::ALL.iter().zip(["▲", "▶", "▼", "◀"]) {
            let key =
                IRect::from_center_size(pad.center() + IVec2::from(turn.offset()) * side, side);
            parent.spawn((
                self.layout.node(key),
                BackgroundColor(self.palette.color(Ink::Faint)),
                Target::Shortcut(Action::Steer(turn)),
                children![self.text(arrow, Ink::Bright)],
            ));
        }
    }

    /// Where a card goes: over the field, unless that would hide the head and what it hit.
    fn card_room(&self, head: IRect) -> Node {
        let (window, centre) = (self.layout.window, self.layout.field().center());
        let keep = head.inflate(2 * self.layout.cell);
        let half = CARD_WIDTH * self.layout.zoom / 2;
        let beside = [(keep.max.x + half, window.x - half), (half, keep.min.x - half)];
        let places = beside.into_iter().filter(|(least, most)| least <= most);
        let places = places.map(|(least, most)| centre.x.clamp(least, most));
        let (x, justify_content) = match places.min_by_key(|x| x.abs_diff(centre.x)) {
            Some(x) => (x, JustifyContent::Center),
            None if head.center().y < window.y / 2 => (window.x / 2, JustifyContent::End),
            None => (window.x / 2, JustifyContent::Start),
        };
        let margin = window.y / 16;
        Node {
            justify_content,
            ..self.layout.node(IRect::new(x - half, margin, x + half, window.y - margin))
        }
    }

    fn card(&self, root: &mut EntityCommands, head: IRect) {
        let card = Node {
            width: px(CARD_WIDTH),
            padding: UiRect::axes(px(4), px(6)),
            border: UiRect::all(px(1)),
            row_gap: px(4),
            ..column()
        };
        let ground = BackgroundColor(self.palette.color(Ink::Ground));
        let edge = BorderColor::all(self.palette.color(Ink::Wall));
        root.with_children(|root| {
            root.spawn(self.card_room(head)).with_children(|room| {
                room.spawn((card, ground, edge)).with_children(|card| {
                    self.words(card);
                    self.menu(card, 0);
                    self.shortcuts(card);
                });
            });
        });
    }

    fn words(&self, parent: &mut ChildSpawnerCommands) {
        parent.spawn(column()).with_children(|words| {
            if let Some((text, ink)) = &self.page.heading {
                words.spawn(label(text, 2, self.palette.color(*ink)));
            }
            for (text, ink) in &self.page.lines {
                let width = if text.contains('\t') { px(CARD_WIDTH - 20) } else { Val::Auto };
                words
                    .spawn(Node { width, ..row() })
                    .with_children(|row| self.columns(row, text, *ink));
            }
        });
    }

    /// The rows and columns of items that fit under `taken` pixels of other things.
    fn menu_size(&self, taken: i32) -> (usize, usize) {
        let (page, count) = (self.layout.page(), self.page.items.len());
        let lines = self.page.lines.len() as i32 + 2 * i32::from(self.page.heading.is_some());
        let room = page.y - taken - (lines + 1) * LINE - 3 * GAP - self.layout.row;
        let rows = (room / self.layout.row).max(2) as usize;
        let columns = if count > rows && page.x >= 2 * MENU_WIDTH + GAP { 2 } else { 1 };
        // A menu that still does not fit gives a row to the button that turns its pages.
        (if count > rows * columns { rows - 1 } else { count.div_ceil(columns) }, columns)
    }

    fn menu(&self, parent: &mut ChildSpawnerCommands, taken: i32) {
        let Some(focused) = self.page.items.get(self.focus) else {
            return;
        };
        let (count, (rows, columns)) = (self.page.items.len(), self.menu_size(taken));
        let shown = rows * columns;
        let first = self.focus / shown * shown;
        let grid = Node {
            flex_direction: FlexDirection::Column,
            flex_wrap: FlexWrap::Wrap,
            column_gap: px(GAP),
            width: px(columns as i32 * (MENU_WIDTH + GAP) - GAP),
            height: px(rows as i32 * self.layout.row),
            flex_shrink: 0.0,
            ..default()
        };
        parent.spawn(grid).with_children(|menu| {
            for (index, item) in self.page.items.iter().enumerate().skip(first).take(shown) {
                self.item(menu, index, item);
            }
        });
        if count > shown {
            let next = if first + shown < count { first + shown } else { 0 };
            let place = format!("▼ {} / {}", first / shown + 1, count.div_ceil(shown));
            let node = Node {
                width: px(MENU_WIDTH),
                height: px(self.layout.row),
                margin: UiRect::top(px(-GAP)),
                ..row()
            };
            parent.spawn((node, Target::Focus(next), children![self.text(&place, Ink::Dim)]));
        }
        if self.page.items.iter().any(|item| !item.help.is_empty()) {
            let node = Node { height: px(LINE), ..row() };
            parent.spawn((node, children![self.text(&focused.help, Ink::Dim)]));
        }
    }

    /// The focus is shown in inverse video, as on a console, and not by colour alone.
    fn item(&self, menu: &mut ChildSpawnerCommands, index: usize, item: &Item) {
        let (ground, ink) = match index == self.focus {
            true => (self.palette.color(Ink::Accent), Ink::Ground),
            false => (Color::NONE, Ink::Bright),
        };
        let node = Node { width: px(MENU_WIDTH), height: px(self.layout.row), ..row() };
        let target = |by| Target::Item { index, by };
        let mut entity = menu.spawn((node, BackgroundColor(ground), target(1)));
        let Some(value) = &item.value else {
            entity.with_children(|row| self.columns(row, &item.label, ink));
            return;
        };
        let cell = |width| Node { width: px(width), height: percent(100), ..row() };
        let caption = Node { flex_grow: 1.0, margin: UiRect::left(px(8)), ..default() };
        entity.insert(children![
            (caption, children![self.text(&item.label, ink)]),
            (cell(self.layout.row), target(-1), children![self.text("◀", ink)]),
            (cell(VALUE_WIDTH), children![self.text(&cut_to(value, VALUE_WIDTH), ink)]),
            (cell(self.layout.row), children![self.text("▶", ink)]),
        ]);
    }

    fn shortcuts(&self, parent: &mut ChildSpawnerCommands) {
        let node = Node { flex_wrap: FlexWrap::Wrap, ..row() };
        parent.spawn(node).with_children(|bar| {
            for shortcut in self.page.shortcuts.iter().filter(|each| !each.label.is_empty()) {
                self.shortcut(bar, shortcut);
            }
        });
    }

    fn shortcut(&self, bar: &mut ChildSpawnerCommands, shortcut: &Shortcut) {
        let (key, label) = match self.page.locked {
            true => (Ink::Wall, Ink::Wall),
            false => (Ink::Bright, Ink::Dim),
        };
        let node = Node {
            height: px(self.layout.row),
            min_width: px(self.layout.row),
            padding: UiRect::horizontal(px(SHORTCUT_PADDING)),
            column_gap: px(5),
            ..row()
        };
        let mut button = bar.spawn((node, Target::Shortcut(shortcut.action)));
        if let Some(name) = hint(shortcut.action, self.device, self.keys) {
            button.insert(children![self.text(&name, key), self.text(&shortcut.label, label)]);
        } else {
            let edge = Outline::new(px(1), px(-3), self.palette.color(label));
            button.insert((edge, children![self.text(&shortcut.label, key)]));
        }
    }
}
