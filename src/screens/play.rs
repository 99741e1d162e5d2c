//! What is around the board during play.

use std::time::Duration;

use bevy::prelude::*;

use super::page::{Page, Style};
use super::{Screen, add_page};
use crate::Phase;
use crate::input::Action;
use crate::locale::Locale;
use crate::play::{BeatTheBest, Clock};
use crate::rules::LevelUp;
use crate::view::Ink;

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

fn page(locale: Res<Locale>, clock: Res<Clock>, news: Res<News>, time: Res<Time<Real>>) -> Page {
    let page = Page::new(Style::Margins)
        .shortcut(Action::Pause, say!(locale, "pause"), Screen::Pause.opener())
        .shortcut(Action::Back, say!(locale, "menu"), Screen::Title.opener());
    match *clock {
        Clock::Ready { .. } => page.heading(say!(locale, "ready"), Ink::Accent),
        _ if time.elapsed() < news.until => page.heading(news.text.clone(), Ink::Accent),
        _ => page,
    }
}
