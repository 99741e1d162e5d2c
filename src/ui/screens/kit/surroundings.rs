//! What is round the board: a panel beside it or bars above and below, and a card over it.

use bevy::prelude::*;

use super::sheet::Ui;
use crate::ui::view::{GAP, Ink, LINE, Panel};
use crate::ui::widgets::{Widget, block, card, message, panel, snug_scroll};

/// In pixels of the font. A card is at most about this high.
const CARD: IVec2 = IVec2::new(248, 250);

impl Ui<'_> {
    /// A notice takes the place of `news` while it shows.
    pub fn round_the_board(
        &self,
        figures: Vec<Widget>,
        news: Option<Widget>,
        buttons: Vec<Widget>,
    ) -> Widget {
        let news = news.filter(|_| self.banner.text.is_empty());
        let words = match self.notice() {
            Some(notice) => Some(down![notice, news].gap(2)),
            None => news,
        };
        self.surroundings(figures, words, buttons)
    }

    fn surroundings(
        &self,
        figures: Vec<Widget>,
        words: Option<Widget>,
        buttons: Vec<Widget>,
    ) -> Widget {
        let (top, bottom) = match self.layout.panel {
            Panel::Beside(rect) => return self.side_panel(rect, figures, words, buttons),
            Panel::Bars { top, bottom } => (top, bottom),
        };
        let words = message(down![words]);
        let buttons = self.bar(bottom, down![buttons.into_iter().map(limit_width)]);
        if let Some(line) = self.layout.score_line {
            let figures = across![figures].gap(3 * GAP).centred().unspoken();
            return down![self.bar(top, down![words]), self.bar(line, down![figures]), buttons];
        }
        let figures = across![figures.into_iter().map(Widget::grow)].gap(2 * GAP).stretched();
        down![self.bar(top, down![limit_width(figures.unspoken()), words].gap(0)), buttons]
    }

    fn side_panel(
        &self,
        rect: IRect,
        figures: Vec<Widget>,
        words: Option<Widget>,
        buttons: Vec<Widget>,
    ) -> Widget {
        let layout = &self.layout;
        let inside = rect.size() / layout.zoom - 2 * GAP - 2;
        let gap = if self.is_low() { 2 } else { 2 * GAP };
        let lines = words.as_ref().map_or(0, |words| words.lines_at(inside.x));
        let for_figures = figures.len() as i32 * (LINE + 9 + gap) + 2 * LINE;
        let for_buttons = buttons.len() as i32 * (layout.row + 4);
        // The figures give way to a long hint or notice.
        let has_room = lines <= 2 || for_figures + (lines + 1) * LINE + for_buttons <= inside.y;
        let figures = down![has_room.then(|| down![figures].gap(gap).unspoken())];
        let words = down![words].centred().fill();
        if layout.panel_blocks.is_some() {
            // A console's text is in the middle of its panel, with no ground of its own.
            let content = down![figures.centred().fill(), words, buttons].gap(4);
            return content.padded(GAP).over(rect, layout);
        }
        // The backdrop hides the part of a zoomed board that reaches under the panel.
        let backdrop = IRect::new(layout.stage.max.x, 0, layout.window.x, layout.window.y);
        let content = panel(down![figures, words, buttons].gap(4));
        down![block(Ink::Ground).over(backdrop, layout), content.over(rect, layout)]
    }

    fn bar(&self, rect: IRect, content: Widget) -> Widget {
        let bar = content.on(Ink::Ground).centred().over(rect, &self.layout);
        bar.styled(|node| node.padding = UiRect::horizontal(px(GAP)))
    }

    /// Rows of buttons in a panel, which in a bar are joined into one.
    pub fn rows(&self, rows: Vec<Vec<Widget>>) -> Vec<Widget> {
        let row = |buttons: Vec<Widget>| {
            across![buttons.into_iter().map(Widget::fill)].gap(4).stretched()
        };
        match self.layout.panel {
            Panel::Beside(_) => rows.into_iter().filter(|row| !row.is_empty()).map(row).collect(),
            // One button does not stretch across a wide window.
            Panel::Bars { .. }
                if rows.iter().flatten().count() == 1 && !self.layout.is_narrow() =>
            {
                vec![across![rows.concat().into_iter().map(|button| button.width(140))].centred()]
            }
            Panel::Bars { .. } => vec![row(rows.concat())],
        }
    }

    /// A card over the middle of the board, or to one side if it would hide the pixels of `subject`.
    /// The figures stay in view if they are clear of it.
    pub fn with_a_card(
        &self,
        figures: Vec<Widget>,
        content: Vec<Widget>,
        subject: Option<IRect>,
    ) -> Widget {
        let layout = &self.layout;
        let size = (CARD * layout.zoom).min(layout.window - GAP * layout.zoom);
        let board =
            if layout.scrolls { layout.stage } else { layout.field().intersect(layout.stage) };
        let room = layout.room_for(size / layout.zoom, board.center());
        let middle = IVec2::new(room.center().x, layout.window.y / 2);
        let mut place = IRect::from_center_size(middle, size);
        let mut alignment = JustifyContent::Center;
        if let Some(subject) = subject.filter(|subject| !subject.intersect(place).is_empty()) {
            let is_past_the_middle = subject.center().cmpgt(layout.window / 2);
            let edge = size / 2 + GAP * layout.zoom / 2;
            let far_side = IVec2::select(is_past_the_middle, edge, layout.window - edge);
            if layout.window.x >= layout.window.y {
                place = IRect::from_center_size(middle.with_x(far_side.x), size);
            } else {
                place = IRect::from_center_size(middle.with_y(far_side.y), size);
                alignment =
                    if is_past_the_middle.y { JustifyContent::Start } else { JustifyContent::End };
            }
        }

        let content = down![content].gap(if self.is_low() { 4 } else { GAP });
        let content = down![down![self.notice()], content].gap(2);
        let card = card(down![snug_scroll(content)]);
        let column = IRect::new(place.min.x, 0, place.max.x, layout.window.y);
        let holder = down![card.at_least(0)].over(column, layout).styled(|node| {
            node.justify_content = alignment;
            node.padding = UiRect::vertical(px(GAP / 2));
        });
        let is_clear = match layout.panel {
            Panel::Beside(panel) => panel.intersect(column).is_empty(),
            Panel::Bars { .. } => false,
        };
        down![down![is_clear.then(|| self.surroundings(figures, None, vec![]))], holder]
    }
}

/// Keeps the content of a bar together in its middle, on a wide window.
fn limit_width(widget: Widget) -> Widget {
    widget.styled(|node| {
        node.width = percent(100);
        node.max_width = px(520);
        node.align_self = AlignSelf::Center;
    })
}
