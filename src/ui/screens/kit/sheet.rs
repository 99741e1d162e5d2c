//! What every screen needs, and the frames that screens are set in.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::names;
use super::navigation::go_back;
use crate::base::{Banner, Host, Locale};
use crate::data::daily::{self, ExcusedDays};
use crate::data::dwellers;
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::settings::{Action, Seat, Settings};
use crate::data::storage::Store;
use crate::data::versus::Match;
use crate::play::{LocalSeat, Online, OwnBot};
use crate::rules::{Game, Snake};
use crate::ui::input::Hints;
use crate::ui::view::{Coats, GAP, Ink, LINE, Layout};
use crate::ui::widgets::{Act, Focus, Page, Widget, button, name, once, scroll, spacer, text};

/// On a larger window a menu keeps this size, so that the eye need not travel.
const LARGEST_SHEET: IVec2 = IVec2::new(700, 400);
/// The height that a menu keeps on a cramped page, where all of it scrolls.
const SCROLLED_HEIGHT: i32 = 480;

#[derive(SystemParam)]
pub struct Ui<'w> {
    pub locale: Res<'w, Locale>,
    pub settings: Res<'w, Settings>,
    pub layout: Res<'w, Layout>,
    pub focus: Res<'w, Focus>,
    pub host: Res<'w, Host>,
    pub hints: Hints<'w>,
    pub online: Option<Res<'w, Online>>,
    pub own_bot: Option<Res<'w, OwnBot>>,
    /// The kind of the player's game on the board.
    pub kind: Res<'w, GameKind>,
    pub local_seat: Res<'w, LocalSeat>,
    pub time: Res<'w, Time<Real>>,
    game: Res<'w, Game>,
    excused: Res<'w, ExcusedDays>,
    pub coats: Res<'w, Coats>,
    pub(super) banner: Res<'w, Banner>,
    store: Res<'w, Store>,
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
        if let Some(online) = self.room()
            && let Some(round) = &online.client.round
        {
            return match round.seats.get(id) {
                Some(seat) if round.is_a_pit() && !seat.is_a_person() => dwellers::name(id).into(),
                Some(seat) if round.snake != Some(id) => names::member_name(&self.locale, seat),
                _ => self.say("you"),
            };
        }
        if id == 0 {
            self.say("you")
        } else if self.is_the_own_bot_in_a_pit(id) {
            self.say("program")
        } else if self.game.options.is_a_pit() {
            dwellers::name(id).into()
        } else if let Some(rival) = self.game.options.rivals().get(id - 1) {
            self.say(&format!("rival-{rival}"))
        } else {
            say!(self.locale, "player-short", number = id + 1)
        }
    }

    /// Whether the game is a match in which nobody is "you", so that its players go by their numbers.
    pub fn numbers_the_players(&self) -> bool {
        self.kind.as_match().is_some_and(|versus| versus.people().len() != 1)
    }

    pub fn is_the_own_bot_in_a_pit(&self, id: usize) -> bool {
        self.own_bot.is_some()
            && *self.kind == GameKind::Pit
            && id == OwnBot::seat_in_a_pit(&self.game.options)
    }

    /// The room or the pit that the game on the board is in.
    pub fn room(&self) -> Option<&Online> {
        self.online.as_deref().filter(|_| *self.kind == GameKind::Online)
    }

    /// What steers the seat at `index`. Two people who share a touch screen each have a half of it.
    pub fn controls_of(&self, seats: &[Seat], index: usize) -> String {
        let fingers = |seats: &[Seat]| seats.iter().filter(|&&seat| seat == Seat::Touch).count();
        if seats[index] != Seat::Touch || fingers(seats) < 2 {
            return self.hints.seat(seats[index]);
        }
        let is_upright = self.layout.window.y > self.layout.window.x;
        let halves =
            if is_upright { ["top-half", "bottom-half"] } else { ["left-half", "right-half"] };
        self.say(halves[fingers(&seats[..index]).min(1)])
    }

    /// Whether a bot is steering this snake for somebody in a room.
    pub fn is_away(&self, id: usize) -> bool {
        self.room().is_some_and(|Online { client, .. }| {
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
        self.layout.page().y < 13 * self.layout.row && !self.layout.is_cramped()
    }

    /// Controls, and a picture of what they do: beside them, or on an upright phone above them.
    pub fn with_a_view(&self, controls: Widget, view: Widget) -> Widget {
        let parts = if self.layout.is_narrow() {
            down![view.at_least(self.window_size().y / 4), scroll(controls)]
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
        let size =
            self.layout.page().min(self.either(LARGEST_SHEET, LARGEST_SHEET.yx() + 200 * IVec2::Y));
        if self.layout.is_cramped() { size.with_y(SCROLLED_HEIGHT) } else { size }
    }

    /// A whole window, with `content` in the middle of it.
    pub fn window(&self, content: Widget) -> Widget {
        let size = self.window_size();
        let padding = if self.is_low() { GAP + 2 } else { 2 * GAP };
        let content = across![content.width(size.x).height(size.y).padded(padding)].centred();
        let content = if self.layout.is_cramped() { down![scroll(content)] } else { content };
        content.over(IRect::from_corners(IVec2::ZERO, self.layout.window), &self.layout)
    }

    /// The notice that is showing, and the mark that stays while saving fails. Every page has a
    /// place for them, so that they cover nothing.
    pub fn notice(&self) -> Option<Widget> {
        let strip = |words: &str, ground| {
            down![name(words, Ink::Ground)]
                .on(ground)
                .styled(|node| node.padding = UiRect::axes(px(GAP), px(1)))
        };
        let strips = widgets![
            self.store.failure().map(|_| strip(&self.say("unsaved-mark"), Ink::Danger)),
            (!self.banner.text.is_empty()).then(|| strip(&self.banner.text, Ink::Bright)),
        ];
        (!strips.is_empty())
            .then(|| down![strips].gap(0).unspoken().styled(|node| node.flex_shrink = 0.0))
    }

    /// A page with a heading and a way back. `aside` goes opposite Back.
    pub fn sheet(&self, heading: String, aside: Option<Widget>, content: Vec<Widget>) -> Page {
        let back = button(format!("◀ {}", self.say("back")), once(go_back))
            .id("back")
            .taking_one_tap()
            .label(self.say("back"))
            .unhinted_key(Action::Back);
        // A heading is large only if it fits on one line. A player's own name for a maze may not.
        let room = self.window_size().x
            - if aside.is_some() || !self.layout.is_narrow() { 200 } else { 90 };
        let size = if name(&heading, Ink::Bright).size(2).lines_at(room) > 2 { 1 } else { 2 };
        let heading = name(heading, Ink::Bright).size(size);
        let header = if self.layout.is_narrow() || size == 1 {
            across![back, heading.grow(), aside]
        } else {
            across![across![back].grow(), heading, across![spacer(), aside].grow()]
        };
        Page::new(self.window(down![
            down![header, self.notice()].gap(2).styled(|node| node.flex_shrink = 0.0),
            content
        ]))
    }

    /// The row at the foot of a sheet, with its main button last.
    pub fn footer(&self, others: Vec<Widget>, main: Widget) -> Widget {
        if self.layout.is_narrow() {
            down![across![others.into_iter().map(Widget::fill)], main.primary()]
        } else {
            across![others, spacer(), main.primary().width(140)]
        }
    }
}
