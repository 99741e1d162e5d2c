//! What is around the board during play.

use std::time::Duration;

use bevy::prelude::*;

use super::page::{Page, Style};
use super::{Screen, add_page};
use crate::Phase;
use crate::input::Action;
use crate::locale::Locale;
use crate::play::{self, BeatTheBest, Clock, Pilots};
use crate::rules::LevelUp;
use crate::view::Ink;
use crate::wake::Wake;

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
    mut wake: ResMut<Wake>,
) -> Page {
    let is_piloted = !pilots.all.is_empty();
    let page = Page::new(Style::Margins)
        .shortcut(Action::Pause, say!(locale, "pause"), Screen::Pause.opener())
        .shortcut(
            Action::Autopilot,
            say!(locale, if is_piloted { "take-back" } else { "autopilot" }),
            play::hand_over,
        )
        .shortcut(Action::Back, say!(locale, "menu"), Screen::Title.opener());
    match *clock {
        Clock::Ready { .. } => page.heading(say!(locale, "ready"), Ink::Accent),
        _ if is_piloted => page.heading(say!(locale, "autopilot"), Ink::Accent),
        _ if wake.is_before(news.until) => page.heading(news.text.clone(), Ink::Accent),
        _ => page,
    }
}
