//! What is over the Pit in play: the player's length and rank, the leaders, a map and the news.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::with_others;
use crate::base::{NextFrame, Phase};
use crate::data::settings::{Action, Seat};
use crate::play::pit::BestsBefore;
use crate::play::{GameStarted, LocalSeat};
use crate::rules::pit::{CutOff, Life, ranking};
use crate::rules::{Game, Snake};
use crate::ui::input::Device;
use crate::ui::screens::game::touch_pad;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, leave};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::online::status;
use crate::ui::view::{GAP, Ink};
use crate::ui::widgets::{Page, Widget, block, name, once, spacer, text};

const NEWS_TIME: Duration = Duration::from_millis(2200);
/// Each piece of advice is shown for this many steps, which is as long as a bubble lasts.
const STEPS_OF_ADVICE: u64 = 44;
/// The map's width, in pixels of the font.
const MAP_WIDTH: i32 = 60;
const SNAKES_ON_THE_MAP: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<News>();
    app.add_observer(|_: On<GameStarted>, mut news: ResMut<News>| *news = default());
    app.add_systems(Update, gather_the_news.in_set(Phase::React));
}

/// The snake that the player has just cut off, and until when that is said.
#[derive(Resource, Default)]
struct News(Option<(usize, Duration)>);

fn gather_the_news(
    mut cut_off: MessageReader<CutOff>,
    seat: Res<LocalSeat>,
    time: Res<Time<Real>>,
    mut news: ResMut<News>,
    mut next_frame: ResMut<NextFrame>,
) {
    if let Some(cut) = cut_off.read().filter(|cut| Some(cut.by) == seat.0).last() {
        news.0 = Some((cut.snake, time.elapsed() + NEWS_TIME));
    }
    news.0.take_if(|(_, until)| !next_frame.request_at(*until));
}

#[derive(SystemParam)]
pub struct PitView<'w, 's> {
    game: Res<'w, Game>,
    news: Res<'w, News>,
    pub bests: Res<'w, BestsBefore>,
    snakes: Query<'w, 's, (&'static Snake, &'static Life)>,
}

impl PitView<'_, '_> {
    fn seat(&self, id: usize) -> Option<(&Snake, &Life)> {
        self.snakes.get(*self.game.snakes.get(id)?).ok()
    }

    /// The player's snake, and the figures of its life.
    pub fn own(&self, ui: &Ui) -> Option<(&Snake, &Life)> {
        self.seat(ui.local_seat.0?)
    }

    pub fn page(&self, ui: &Ui) -> Page {
        let Some((own, life)) = self.own(ui) else { return default() };
        let order = ranking(self.snakes.iter().map(|(snake, _)| snake));
        let rank = 1 + order.iter().position(|&id| id == own.id).unwrap_or(order.len());
        let standing = say!(ui.locale, "rank-of", rank = rank, all = self.game.snakes.len());
        let length = if own.is_playing() { own.length } else { life.longest };
        let people = with_others::head_count(ui).map(|people| text(people, Ink::Dim));
        let figures = down![text(length, Ink::Bright).size(2), text(&standing, Ink::Dim), people];
        let top = across![plate(figures.gap(0)), spacer(), plate(self.leaders(ui, &order, own.id))];
        let news = self.news(ui, life, rank);
        let words =
            news.as_ref().map(|news| across![plate(down![name(news, Ink::Accent)])].centred());
        let way_out = match ui.room() {
            Some(_) => ui.button("leave", once(leave)).key(Action::Back),
            None => ui.button("pause", Screen::Pause.opener()).key(Action::Pause),
        };
        // Words keep clear of the head: high on an upright screen, and at the foot of a wide one.
        let words = down![ui.notice(), words.map(Widget::unspoken)].gap(2);
        let is_upright = ui.layout.window.y > ui.layout.window.x;
        let [high, low] = if is_upright { [words, spacer()] } else { [spacer(), words.fill()] };
        let bottom = across![way_out, low, self.map(ui, &order, own.id)];
        let content = down![
            top.unspoken().styled(|node| node.align_items = AlignItems::Start),
            high,
            spacer(),
            bottom.styled(|node| node.align_items = AlignItems::End),
        ];
        let content = content.padded(GAP).over(ui.layout.stage, &ui.layout);
        let spoken = format!("{} {}. {standing}", ui.say("length"), length);
        let mut page = Page::unfocused(down![content, touch_pad::arrows(&ui.layout)])
            .saying(news.unwrap_or_else(|| ui.say("pit")), spoken)
            .shortcut(Action::Back, once(leave));
        page.steers = true;
        page
    }

    fn news(&self, ui: &Ui, life: &Life, rank: usize) -> Option<String> {
        if let Some(trouble) = ui.room().and_then(|online| status::own_part(ui, online)) {
            Some(trouble)
        } else if let Some((snake, _)) = self.news.0 {
            Some(say!(ui.locale, "you-cut-off", name = ui.snake_name(snake)))
        } else {
            self.advice(ui, life).or_else(|| (rank == 1).then(|| ui.say("you-have-the-crown")))
        }
    }

    /// One sentence at a time, as a life begins. The first life of a pit or of a player gets more.
    fn advice(&self, ui: &Ui, life: &Life) -> Option<String> {
        let is_the_first = life.born == 0 || self.bests.0 == default();
        let steering = match *ui.hints.device {
            Device::Keyboard => "steer-or-mouse".into(),
            device => format!("how-to-steer-{device}"),
        };
        let turn = self.game.step.saturating_sub(life.born) / STEPS_OF_ADVICE;
        Some(match (is_the_first, turn) {
            (true, 0) => say!(ui.locale, steering, keys = ui.hints.seat(Seat::Letters)),
            (true, 1) => ui.say("pit-advice"),
            (false, 0) => ui.say("bubble-advice"),
            (true, 2) | (false, 1) => match ui.hints.of(Action::Hurry) {
                Some(key) => say!(ui.locale, "dash-key", key = key),
                None => ui.say("dash-touch"),
            },
            _ => return None,
        })
    }

    /// The first few, and the player.
    fn leaders(&self, ui: &Ui, order: &[usize], own: usize) -> Widget {
        let count = if ui.layout.is_narrow() || ui.is_low() { 3 } else { 5 };
        let shown = (1..)
            .zip(order)
            .filter(|&(rank, &id)| rank <= count || id == own || ui.is_the_own_bot_in_a_pit(id));
        let rows = shown.filter_map(|(rank, &id)| {
            let (snake, _) = self.seat(id)?;
            let who = text(
                format!("{rank} {}", names::shortened(&ui.snake_name(id), 10)),
                if id == own { Ink::Accent } else { ui.coats.ink(id) },
            );
            Some(across![
                who.on_one_line(),
                spacer(),
                text(snake.length + snake.growing, Ink::Bright)
            ])
        });
        down![rows].gap(0).width(116)
    }

    /// The whole pit, with a dot for the player and for each of the longest snakes.
    fn map(&self, ui: &Ui, order: &[usize], own: usize) -> Widget {
        let board = ui.layout.board;
        let size = board * MAP_WIDTH / board.x;
        let dot = |id: usize, side: i32, ink| {
            let head = self.seat(id)?.0.head();
            let place = IVec2::new(head.x, head.y) * (size - side) / board;
            Some(block(ink).width(side).height(side).styled(|node| {
                node.position_type = PositionType::Absolute;
                node.left = px(place.x);
                node.top = px(place.y);
            }))
        };
        let others = order.iter().take(SNAKES_ON_THE_MAP).enumerate().filter(|&(_, &id)| id != own);
        let others = others.filter_map(|(index, &id)| {
            if index == 0 { dot(id, 3, Ink::Accent) } else { dot(id, 2, Ink::Wall) }
        });
        let bot = order.iter().find(|&&id| ui.is_the_own_bot_in_a_pit(id));
        let bot = bot.and_then(|&id| dot(id, 4, Ink::Good));
        let map = down![others, bot, dot(own, 4, Ink::Bright)]
            .on(Ink::Ground)
            .width(size.x)
            .height(size.y);
        down![map].on(Ink::Faint).padded(1)
    }
}

/// A ground for words, so that they can be read over anything.
fn plate(content: Widget) -> Widget {
    down![content].on(Ink::Ground).styled(|node| node.padding = UiRect::axes(px(4), px(1)))
}
