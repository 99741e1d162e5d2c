//! What is around a board in play: a line of news, a seek bar, buttons and the pad.

use bevy::prelude::*;

use super::draw::{SHORTCUT_PADDING, Widgets, column, row};
use super::{Page, Style, Target};
use crate::data::settings::{Action, Settings};
use crate::rules::Direction;
use crate::ui::input::{Device, hint};
use crate::ui::view::{Footer, Ink, LINE, Layout, text_width};

const SEEK_BLOCKS: u64 = 50;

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

impl Widgets<'_> {
    pub(super) fn margins(&self, root: &mut EntityCommands) {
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

    pub(super) fn seek_bar(&self, parent: &mut ChildSpawnerCommands, step: u64, steps: u64) {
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

    pub(super) fn pad(&self, parent: &mut ChildSpawnerCommands, pad: IRect) {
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
}
