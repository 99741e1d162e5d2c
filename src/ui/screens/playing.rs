//! What is around the board during play.

use std::time::Duration;

use bevy::prelude::*;

use super::records::event_name;
use super::{Screen, add_page, campaign};
use crate::base::{Locale, NextFrame, Phase};
use crate::data::campaign::Stage;
use crate::data::replay::Recorder;
use crate::data::settings::Action;
use crate::play;
use crate::play::{BeatTheBest, Clock, Pilots};
use crate::rules::{Food, FoodKind, Game, LevelUp, Snake, Twist, bonus_worth};
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, Style, once};

const NEWS_TIME: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<News>();
    app.add_systems(Update, gather_news.in_set(Phase::React));
    app.add_systems(OnEnter(Screen::Play), |mut news: ResMut<News>| *news = default());
    add_page(app, Screen::Play, page);
}

#[derive(Resource, Default)]
struct News {
    text: String,
    until: Duration,
}

fn gather_news(
    mut levels: MessageReader<LevelUp>,
    mut bests: MessageReader<BeatTheBest>,
    locale: Res<Locale>,
    time: Res<Time<Real>>,
    mut news: ResMut<News>,
) {
    let level = levels.read().last().map(|up| say!(locale, "level-up", level = up.level));
    if let Some(text) = bests.read().last().map(|_| say!(locale, "new-best")).or(level) {
        *news = News { text, until: time.elapsed() + NEWS_TIME };
    }
}

fn page(
    locale: Res<Locale>,
    clock: Res<Clock>,
    news: Res<News>,
    pilots: Res<Pilots>,
    recorder: Res<Recorder>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    foods: Query<&Food>,
    mut next_frame: ResMut<NextFrame>,
) -> Page {
    let is_alone = game.snakes.len() == 1;
    let is_piloted = is_alone && !pilots.0.is_empty();
    let autopilot =
        is_alone.then(|| say!(locale, if is_piloted { "take-back" } else { "autopilot" }));
    let rewind = game.options.twists.has(Twist::Zen).then(|| say!(locale, "rewind"));
    let page = Page { steers: true, ..Page::new(Style::Margins) }
        .shortcut(Action::Pause, say!(locale, "pause"), Screen::Pause.opener())
        .with(rewind, |page, label| page.shortcut(Action::Undo, label, once(play::rewind)))
        .with(autopilot, |page, label| {
            page.shortcut(Action::Autopilot, label, once(play::toggle_autopilot))
        })
        .shortcut(Action::Back, say!(locale, "menu"), once(super::leave));

    let stage = Stage::of(&recorder.replay.label.kind)
        .filter(|_| snakes.iter().all(|snake| snake.score == 0));
    let bonus = foods.iter().find_map(|food| match food.kind {
        FoodKind::Bonus { until } => Some(bonus_worth(until, game.step + 1, game.options.board)),
        _ => None,
    });
    let heading = match *clock {
        _ if is_piloted => Some(say!(locale, "autopilot")),
        _ if let Some(lesson) = stage.and_then(|stage| campaign::lesson(&locale, stage)) => {
            Some(lesson)
        }
        Clock::Ready { .. }
            if game.step == 0
                && let Some(name) = event_name(&locale, &recorder.replay.label.kind) =>
        {
            Some(name)
        }
        Clock::Ready { .. } => Some(say!(locale, "ready")),
        _ if snakes.iter().all(|snake| snake.waits || !snake.is_playing()) => {
            Some(say!(locale, "waiting"))
        }
        _ if let Some(worth) = bonus => Some(say!(locale, "bonus-worth", worth = worth)),
        _ => next_frame.request_at(news.until).then(|| news.text.clone()),
    };
    page.with(heading, |page, text| page.heading(text, Ink::Accent))
}
