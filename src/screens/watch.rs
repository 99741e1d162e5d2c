//! Watching the autopilot fill a board.

use bevy::prelude::*;

use super::page::{Page, Style};
use super::{Screen, add_page};
use crate::input::Action;
use crate::locale::Locale;
use crate::play::{self, Show};
use crate::rules::{Game, Status};
use crate::view::Ink;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Watch, page);
}

fn page(locale: Res<Locale>, game: Res<Game>, show: Res<Show>) -> Page {
    let page = Page::new(Style::Margins);
    let toggle = |world: &mut World| world.resource_mut::<Show>().paused ^= true;
    let page = match game.status {
        Status::Playing => page
            .heading(format!("{} ×{}", say!(locale, "autopilot"), show.speed()), Ink::Accent)
            .shortcut(
                Action::Start,
                say!(locale, if show.paused { "play" } else { "pause" }),
                toggle,
            )
            .shortcut(Action::Pause, default(), toggle),
        status => page
            .heading(
                say!(locale, if status == Status::Won { "done" } else { "game-over" }),
                Ink::Accent,
            )
            .line(say!(locale, "steps-of", steps = game.step), Ink::Body)
            .shortcut(Action::Start, say!(locale, "play-again"), play::demo::begin),
    };
    page.speed_shortcuts(&locale)
        .shortcut(Action::View, say!(locale, "path"), |world| {
            world.resource_mut::<Show>().has_paths ^= true;
        })
        .shortcut(Action::Back, say!(locale, "back"), Screen::More.opener())
}
