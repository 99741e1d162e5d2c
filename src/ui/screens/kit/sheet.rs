//! What every screen needs, and the frames that screens are set in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::names;
use super::navigation::go_back;
use crate::base::{Banner, Host, Locale};
use crate::data::daily::{self, ExcusedDays};
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::settings::{Action, Settings};
use crate::data::versus::Match;
use crate::play::{LocalSeat, Online};
use crate::rules::{Game, Snake};
use crate::ui::input::Hints;
use crate::ui::view::{GAP, Ink, LINE, Layout, Panel};
use crate::ui::widgets::{
    Act, Focus, Page, Widget, block, button, card, name, once, panel, scroll, spacer, text,
};

/// On a larger window a menu keeps this size, so that the eye need not travel.
const LARGEST_SHEET: IVec2 = IVec2::new(700, 400);
const CARD_WIDTH: i32 = 216;

#[derive(SystemParam)]
pub struct Ui<'w> {
    pub locale: Res<'w, Locale>,
    pub settings: Res<'w, Settings>,
    pub layout: Res<'w, Layout>,
    pub focus: Res<'w, Focus>,
    pub host: Res<'w, Host>,
    pub hints: Hints<'w>,
    pub online: Option<Res<'w, Online>>,
    /// The kind of the player's game on the board.
    pub kind: Res<'w, GameKind>,
    pub local_seat: Res<'w, LocalSeat>,
    pub time: Res<'w, Time<Real>>,
    game: Res<'w, Game>,
    excused: Res<'w, ExcusedDays>,
    banner: Res<'w, Banner>,
}

impl Ui<'_> {
    pub fn say(&self, id: &str) -> String {
        say!(self.locale, id)
    }

    /// A button whose label is the message `id`.
    pub fn button(&self, id: &str, act: impl Act) -> Widget {
        button(self.say(id), act).id(id)
    }

    /// A button whose label is the message `id`, and whose help is the message `id-help`.
    pub fn explained(&self, id: &str, act: impl Act) -> Widget {
        self.button(id, act).help(self.say(&format!("{id}-help")))
    }

    /// The match that the game on the board is a round of, here or in a room.
    pub fn versus(&self) -> Option<Match> {
        match &*self.kind {
            GameKind::Match(versus) => Some(versus.clone()),
            GameKind::Online => self.online.as_ref()?.as_match(),
            _ => None,
        }
    }

    /// The same match, with the round that `snakes` have played counted if it is over.
    pub fn standings<'a>(&self, snakes: impl IntoIterator<Item = &'a Snake>) -> Option<Match> {
        // A room counts its rounds itself, since one that a stand-in has won earns nothing.
        self.kind.as_match().map(|versus| versus.after(snakes)).or_else(|| self.versus())
    }

    /// The name of the snake with this id, in the player's game.
    pub fn snake_name(&self, id: usize) -> String {
        if let GameKind::Match(versus) = &*self.kind {
            return names::player_name(&self.locale, versus, id);
        }
        if *self.kind == GameKind::Online
            && let Some(online) = &self.online
            && let Some(round) = &online.client.round
        {
            return match round.seats.get(id) {
                Some(seat) if round.snake != Some(id) => names::member_name(&self.locale, seat),
                _ => self.say("you"),
            };
        }
        if id == 0 {
            self.say("you")
        } else if let Some(rival) = self.game.options.rivals().get(id - 1) {
            self.say(&format!("rival-{rival}"))
        } else {
            say!(self.locale, "player-short", number = id + 1)
        }
    }

    /// Whether a bot is steering this snake for somebody in a room.
    pub fn is_away(&self, id: usize) -> bool {
        let client = self
            .online
            .as_ref()
            .filter(|_| *self.kind == GameKind::Online)
            .map(|online| &online.client);
        client.is_some_and(|client| {
            let seat = client.round.as_ref().and_then(|round| round.seats.get(id));
            let person = seat.filter(|seat| seat.bot.is_none());
            person.is_some_and(|seat| client.lobby.player(seat.id).is_none_or(|now| now.is_away))
        })
    }

    /// The days in a row on which the daily game has been played.
    pub fn streak(&self, records: &Records) -> usize {
        daily::streak(records, &self.excused, self.host.today())
    }

    /// `wide`, or on an upright phone, `narrow`.
    pub fn either<T>(&self, wide: T, narrow: T) -> T {
        if self.layout.is_narrow() { narrow } else { wide }
    }

    /// Whether there is little height, as on a phone held sideways.
    pub fn is_low(&self) -> bool {
        self.layout.page().y < 13 * self.layout.row
    }

    /// Controls, and a picture of what they do: beside them, or on an upright phone above them.
    pub fn with_a_view(&self, controls: Widget, view: Widget) -> Widget {
        let parts = if self.layout.is_narrow() {
            down![view.at_least(self.layout.page().y / 4), scroll(controls)]
        } else {
            across![scroll(controls).share(1.45), view.grow()].stretched().gap(2 * GAP)
        };
        parts.grow().at_least(0)
    }

    /// The help of the hovered or focused control, among those of `widget`.
    pub fn help_for(&self, widget: &Widget) -> Widget {
        let help = widget
            .controls()
            .into_iter()
            .find(|control| control.id == self.focus.attended())
            .map(|control| control.help.clone());
        down![text(help.unwrap_or_default(), Ink::Dim)].at_least(2 * LINE).unspoken()
    }

    fn window_size(&self) -> IVec2 {
        self.layout.page().min(self.either(LARGEST_SHEET, LARGEST_SHEET.yx() + 200 * IVec2::Y))
    }

    /// A whole window, with `content` in the middle of it.
    pub fn window(&self, content: Widget) -> Widget {
        let size = self.window_size();
        let padding = if self.is_low() { GAP + 2 } else { 2 * GAP };
        let content = content.width(size.x).height(size.y).padded(padding);
        across![content]
            .centred()
            .over(IRect::from_corners(IVec2::ZERO, self.layout.window), &self.layout)
    }

    /// A page with a heading and a way back. `aside` goes opposite Back.
    pub fn sheet(&self, heading: String, aside: Option<Widget>, content: Vec<Widget>) -> Page {
        let back = button(format!("◀ {}", self.say("back")), once(go_back))
            .id("back")
            .taking_one_tap()
            .label(self.say("back"))
            .unhinted_key(Action::Back);
        // A player's own name for a maze may be long.
        let size = if heading.chars().count() > self.either(20, 12) { 1 } else { 2 };
        // The heading is hidden while a notice would cut through it.
        let is_covered =
            !self.banner.text.is_empty() && self.window_size().y + 4 * LINE > self.layout.page().y;
        let heading = name(heading, if is_covered { Ink::Ground } else { Ink::Bright }).size(size);
        let header = if self.layout.is_narrow() {
            across![back, heading.grow(), aside]
        } else {
            across![across![back].grow(), heading, across![spacer(), aside].grow()]
        };
        Page::new(self.window(down![header, content]))
    }

    /// The row at the foot of a sheet, with its main button last.
    pub fn footer(&self, others: Vec<Widget>, main: Widget) -> Widget {
        if self.layout.is_narrow() {
            down![across![others.into_iter().map(Widget::fill)], main.primary()]
        } else {
            across![others, spacer(), main.primary().width(140)]
        }
    }

    /// What is round the board: a panel beside it, or bars above and below.
    pub fn round_the_board(
        &self,
        figures: Vec<Widget>,
        news: Option<Widget>,
        buttons: Vec<Widget>,
    ) -> Widget {
        match self.layout.panel {
            Panel::Beside(rect) => self.side_panel(rect, figures, news, buttons),
            Panel::Bars { top, bottom } => {
                let figures = across![figures.into_iter().map(Widget::grow)];
                let figures = limit_width(figures.gap(2 * GAP).stretched().unspoken());
                down![
                    self.bar(top, down![figures, news].gap(0)),
                    self.bar(bottom, down![buttons.into_iter().map(limit_width)])
                ]
            }
        }
    }

    fn side_panel(
        &self,
        rect: IRect,
        figures: Vec<Widget>,
        news: Option<Widget>,
        buttons: Vec<Widget>,
    ) -> Widget {
        let layout = &self.layout;
        let figures = down![figures].gap(if self.is_low() { 2 } else { 2 * GAP }).unspoken();
        let content = panel(down![figures, down![news].centred().fill(), buttons].gap(4));
        // The backdrop hides the part of a zoomed board that reaches under the panel.
        let backdrop = IRect::new(layout.stage.max.x, 0, layout.window.x, layout.window.y);
        down![block(Ink::Ground).over(backdrop, layout), content.over(rect, layout)]
    }

    fn bar(&self, rect: IRect, content: Widget) -> Widget {
        content
            .on(Ink::Ground)
            .centred()
            .over(rect, &self.layout)
            .styled(|node| node.padding = UiRect::horizontal(px(GAP)))
    }

    /// Rows of buttons in a panel, which in a bar are joined into one.
    pub fn rows(&self, rows: Vec<Vec<Widget>>) -> Vec<Widget> {
        let row = |buttons: Vec<Widget>| {
            across![buttons.into_iter().map(Widget::fill)].gap(4).stretched()
        };
        match self.layout.panel {
            Panel::Beside(_) => rows.into_iter().filter(|row| !row.is_empty()).map(row).collect(),
            Panel::Bars { .. } => vec![row(rows.concat())],
        }
    }

    /// A card in the middle of the board's part of the window.
    pub fn card(&self, content: Vec<Widget>) -> Widget {
        let content =
            card(down![content].gap(if self.is_low() { 4 } else { GAP })).width(CARD_WIDTH);
        let whole = IRect::from_corners(IVec2::ZERO, self.layout.window);
        let room = if matches!(self.layout.panel, Panel::Beside(_)) {
            self.layout.stage.union(self.layout.field())
        } else {
            whole
        };
        let column = self.layout.room_for(IVec2::X * CARD_WIDTH, self.layout.field().center());
        let centre = IVec2::new(column.center().x, room.center().y);
        across![content].centred().over(IRect::from_center_size(centre, whole.size()), &self.layout)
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
