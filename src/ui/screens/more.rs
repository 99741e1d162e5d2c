//! The other ways to play, kept off the title page so that it stays simple.

use bevy::prelude::*;

use super::{Screen, add_page, campaign, viewer};
use crate::base::{Host, Locale};
use crate::data::daily;
use crate::data::records::Records;
use crate::play;
use crate::play::Kept;
use crate::ui::widgets::{Page, once, once_with};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::More, page);
}

fn page(locale: Res<Locale>, host: Res<Host>, records: Res<Records>, kept: Res<Kept>) -> Page {
    let (date, streak) = (host.today().to_string(), daily::streak(&records, &host));
    Page::sheet(&locale, "more", Screen::Title)
        .button(say!(locale, "campaign"), once(campaign::open))
        .help(say!(locale, "campaign-help"))
        .link(&locale, "versus", Screen::Versus)
        .link(&locale, "twists", Screen::Twists)
        .button(say!(locale, "daily"), once(play::start_daily))
        .help(say!(locale, "daily-help", date = date, streak = streak))
        .link(&locale, "editor", Screen::Editor)
        .link(&locale, "watch", Screen::Watch)
        .link(&locale, "records", Screen::Records)
        .button(say!(locale, "saved-games"), Screen::Saved.opener())
        .link(&locale, "data", Screen::Data)
        .with(kept.last.clone(), |page, last| {
            let view = once_with(viewer::view_replay, (*last).clone());
            page.button(say!(locale, "last-game"), view).help(say!(locale, "last-game-help"))
        })
}
