//! A box over the board.

use bevy::prelude::*;

use super::draw::{CARD_WIDTH, Widgets, column};
use crate::ui::view::Ink;

impl Widgets<'_> {
    /// Where a card goes: over the field, unless that would hide the head and what it hit.
    pub(super) fn card_room(&self, head: IRect) -> Node {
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

    pub(super) fn card(&self, root: &mut EntityCommands, head: IRect) {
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
}
