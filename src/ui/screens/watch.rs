//! Watching the autopilot fill a board.

use bevy::prelude::*;

use super::records::rules_name;
use super::{Screen, add_page};
use crate::base::Locale;
use crate::data::settings::Action;
use crate::play;
use crate::play::Playback;
use crate::rules::{Game, Status};
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, Style, edit, once};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Watch, play::demo::is_stuck.pipe(page));
}

fn page(
    In(is_stuck): In<bool>,
    locale: Res<Locale>,
    game: Res<Game>,
    playback: Res<Playback>,
) -> Page {
    let page = Page::new(Style::Margins);
    let toggle = edit(|playback: &mut Playback| playback.paused ^= true);
    let page = match game.status {
        Status::Playing if !is_stuck => page
            .line(rules_name(&locale, &game.options), Ink::Body)
            .heading(format!("{} ×{}", say!(locale, "autopilot"), playback.speed()), Ink::Accent)
            .shortcut(
                Action::Start,
                say!(locale, if playback.paused { "play" } else { "pause" }),
                toggle.clone(),
            )
            .shortcut(Action::Pause, default(), toggle),
        status => page
            .heading(
                say!(
                    locale,
                    match status {
                        Status::Won => "done",
                        Status::Playing => "pilot-stuck",
                        _ => "pilot-crashed",
                    }
                ),
                Ink::Accent,
            )
            .line(say!(locale, "steps-of", steps = game.step), Ink::Body)
            .shortcut(Action::Start, say!(locale, "play-again"), once(play::demo::begin)),
    };
    page.speed_shortcuts(&locale)
        .shortcut(
            Action::View,
            say!(locale, "path"),
            edit(|playback: &mut Playback| playback.has_paths ^= true),
        )
        .shortcut(Action::Back, say!(locale, "back"), Screen::More.opener())
}
