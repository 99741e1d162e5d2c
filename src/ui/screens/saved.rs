//! The games that were left.

use bevy::prelude::*;

use super::records::{event_name, rules_name};
use super::{Screen, add_page};
use crate::base::Locale;
use crate::data::replay::Replay;
use crate::data::saves::{MOST_SAVED, SavedGames};
use crate::play;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, once_with};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Saved, page);
}

fn page(locale: Res<Locale>, saved: Res<SavedGames>) -> Page {
    let page = Page::sheet(&locale, "saved-games", Screen::Title)
        .line(say!(locale, "saved-games-help", most = MOST_SAVED), Ink::Body);
    saved.0.iter().fold(page, |page, (slot, game)| {
        let Replay { options, label, result, .. } = &game.replay;
        let name = event_name(&locale, &label.kind).unwrap_or_else(|| rules_name(&locale, options));
        page.button(
            format!("{name}\t★ {}", result.score),
            once_with(play::resume, slot.name.clone()),
        )
        .help(label.date.clone())
    })
}
