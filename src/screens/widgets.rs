//! Draws the [`Page`] as `bevy_ui` nodes. Pages are small, so a change redraws the whole of it.

use bevy::prelude::*;

use super::logo::logo;
use super::menu::Focus;
use super::page::{Item, Page, Shortcut, Style, Target};
use crate::input::key_name;
use crate::rules::Snake;
use crate::view::{Ink, LINE, Layout, Palette, label};

const MENU_WIDTH: i32 = 230;
const CARD_WIDTH: i32 = 200;
const VALUE_WIDTH: i32 = 92;

#[derive(Component)]
pub(super) struct PageRoot;

pub(super) fn draw(
    page: Res<Page>,
    focus: Res<Focus>,
    layout: Res<Layout>,
    palette: Res<Palette>,
    snakes: Query<&Snake>,
    old: Query<Entity, With<PageRoot>>,
    mut commands: Commands,
) {
    if !(page.is_changed() || focus.is_changed() || layout.is_changed() || palette.is_changed()) {
        return;
    }
    for entity in &old {
        commands.entity(entity).despawn();
    }
    let widgets = Widgets { page: &page, focus: focus.0, layout: &layout, palette: &palette };
    let node = Node {
        justify_content: JustifyContent::SpaceBetween,
        ..layout.node(IRect::from_corners(IVec2::ZERO, layout.window))
    };
    let mut root = commands.spawn((PageRoot, node));
    match page.style {
        Style::Title => widgets.sheet(&mut root),
        Style::Margins => widgets.margins(&mut root),
        Style::Card => {
            let head = snakes.iter().find(|snake| snake.id == 0).map(|snake| snake.head.cell);
            widgets.card(&mut root, layout.rect(head.unwrap_or_default()));
        }
    }
}

struct Widgets<'a> {
    page: &'a Page,
    focus: usize,
    layout: &'a Layout,
    palette: &'a Palette,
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

    fn sheet(&self, root: &mut EntityCommands) {
        root.insert(BackgroundColor(self.palette.color(Ink::Ground)));
        root.with_children(|root| {
            let node = Node { flex_grow: 1.0, row_gap: px(6), ..column() };
            root.spawn(node).with_children(|body| {
                body.spawn(logo(self.layout.page(), *self.palette));
                self.words(body);
                self.menu(body);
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
            self.shortcuts(root);
        });
    }

    /// Where a card is centred: over the field, unless that would hide the head and what it hit.
    fn card_room(&self, head: IRect) -> IRect {
        let (window, centre) = (self.layout.window, self.layout.field().center());
        let keep = head.inflate(2 * self.layout.cell);
        let half = CARD_WIDTH * self.layout.zoom / 2;
        let beside = [(keep.max.x + half, window.x - half), (half, keep.min.x - half)];
        let places = beside.into_iter().filter(|(least, most)| least <= most);
        let places = places.map(|(least, most)| centre.x.clamp(least, most));
        match places.min_by_key(|x| x.abs_diff(centre.x)) {
            Some(x) => IRect::new(x - half, 0, x + half, window.y),
            None if head.center().y < window.y / 2 => IRect::new(0, keep.max.y, window.x, window.y),
            None => IRect::new(0, 0, window.x, keep.min.y),
        }
    }

    fn card(&self, root: &mut EntityCommands, head: IRect) {
        let room = self.card_room(head);
        let card = Node {
            width: px(CARD_WIDTH),
            padding: UiRect::axes(px(4), px(6)),
            border: UiRect::all(px(1)),
            row_gap: px(4),
            ..column()
        };
        let ground = BackgroundColor(self.palette.color(Ink::Ground).with_alpha(0.97));
        let edge = BorderColor::all(self.palette.color(Ink::Wall));
        root.with_children(|root| {
            root.spawn(self.layout.node(room)).with_children(|room| {
                room.spawn((card, ground, edge)).with_children(|card| {
                    self.words(card);
                    self.menu(card);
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
                words.spawn(self.text(text, *ink));
            }
        });
    }

    fn menu(&self, parent: &mut ChildSpawnerCommands) {
        let Some(focused) = self.page.items.get(self.focus) else {
            return;
        };
        parent.spawn(column()).with_children(|menu| {
            for (index, item) in self.page.items.iter().enumerate() {
                self.item(menu, index, item);
            }
        });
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
            entity.with_child(self.text(&item.label, ink));
            return;
        };
        let cell = |width| Node { width: px(width), height: percent(100), ..row() };
        let caption = Node { flex_grow: 1.0, margin: UiRect::left(px(8)), ..default() };
        entity.insert(children![
            (caption, children![self.text(&item.label, ink)]),
            (cell(self.layout.row), target(-1), children![self.text("◀", ink)]),
            (cell(VALUE_WIDTH), children![self.text(value, ink)]),
            (cell(self.layout.row), children![self.text("▶", ink)]),
        ]);
    }

    fn shortcuts(&self, parent: &mut ChildSpawnerCommands) {
        let node = Node { flex_wrap: FlexWrap::Wrap, ..row() };
        parent.spawn(node).with_children(|bar| {
            for shortcut in &self.page.shortcuts {
                bar.spawn(self.shortcut(shortcut));
            }
        });
    }

    fn shortcut(&self, shortcut: &Shortcut) -> impl Bundle {
        let (key, label) = match self.page.locked {
            true => (Ink::Wall, Ink::Wall),
            false => (Ink::Bright, Ink::Dim),
        };
        let node = Node {
            height: px(self.layout.row),
            padding: UiRect::horizontal(px(7)),
            column_gap: px(5),
            ..row()
        };
        let key = self.text(&key_name(shortcut.action).unwrap_or_default(), key);
        (node, Target::Shortcut(shortcut.action), children![key, self.text(&shortcut.label, label)])
    }
}
