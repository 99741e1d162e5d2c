//! Draws the [`Page`] as `bevy_ui` nodes. Pages are small, so a change redraws the whole of it.

use bevy::prelude::*;

use super::page::Shortcut;
use super::{Focus, Page, Style, Target, logo};
use crate::data::settings::{Bindings, Settings};
use crate::rules::Snake;
use crate::ui::input::{Device, hint};
use crate::ui::view::{Ink, Layout, Palette, label};

pub(super) const CARD_WIDTH: i32 = 200;
pub(super) const GAP: i32 = 6;
pub(super) const SHORTCUT_PADDING: i32 = 7;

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

pub(super) struct Widgets<'a> {
    pub page: &'a Page,
    pub focus: usize,
    pub layout: &'a Layout,
    pub palette: &'a Palette,
    pub device: Device,
    pub keys: &'a Bindings,
}

pub(super) fn column() -> Node {
    Node { flex_direction: FlexDirection::Column, ..row() }
}

pub(super) fn row() -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..default() }
}

impl Widgets<'_> {
    pub(super) fn text(&self, text: &str, ink: Ink) -> impl Bundle + use<> {
        label(text, 1, self.palette.color(ink))
    }

    /// Spreads the pieces between tabs from one side of a row to the other.
    pub(super) fn columns(&self, parent: &mut ChildSpawnerCommands, text: &str, ink: Ink) {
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

    pub(super) fn sheet(&self, root: &mut EntityCommands) {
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
                    body.spawn(logo::logo(self.layout.page(), *self.palette));
                    taken = logo::height(self.layout.page());
                }
                self.words(body);
                self.menu(body, taken);
            });
            self.shortcuts(root);
        });
    }

    pub(super) fn words(&self, parent: &mut ChildSpawnerCommands) {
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

    pub(super) fn shortcuts(&self, parent: &mut ChildSpawnerCommands) {
        let node = Node { flex_wrap: FlexWrap::Wrap, ..row() };
        parent.spawn(node).with_children(|bar| {
            for shortcut in self.page.shortcuts.iter().filter(|each| !each.label.is_empty()) {
                self.shortcut(bar, shortcut);
            }
        });
    }

    pub(super) fn shortcut(&self, bar: &mut ChildSpawnerCommands, shortcut: &Shortcut) {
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
