//! The rows that take the focus.

use bevy::prelude::*;

use super::Target;
use super::draw::{GAP, Widgets, row};
use super::page::Item;
use crate::ui::view::{Ink, LINE, cut_to};

const MENU_WIDTH: i32 = 270;
const VALUE_WIDTH: i32 = 92;

impl Widgets<'_> {
    /// The rows and columns of items that fit under `taken` pixels of other things.
    pub(super) fn menu_size(&self, taken: i32) -> (usize, usize) {
        let (page, count) = (self.layout.page(), self.page.items.len());
        let lines = self.page.lines.len() as i32 + 2 * i32::from(self.page.heading.is_some());
        let room = page.y - taken - (lines + 1) * LINE - 3 * GAP - self.layout.row;
        let rows = (room / self.layout.row).max(2) as usize;
        let columns = if count > rows && page.x >= 2 * MENU_WIDTH + GAP { 2 } else { 1 };
        // A menu that still does not fit gives a row to the button that turns its pages.
        (if count > rows * columns { rows - 1 } else { count.div_ceil(columns) }, columns)
    }

    pub(super) fn menu(&self, parent: &mut ChildSpawnerCommands, taken: i32) {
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
    pub(super) fn item(&self, menu: &mut ChildSpawnerCommands, index: usize, item: &Item) {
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
}
