//! The end of a game: why, how well it went, and one key for another.

use std::time::Duration;

use bevy::prelude::*;

use super::page::{Page, Style};
use super::{Screen, add_page};
use crate::input::Action;
use crate::locale::Locale;
use crate::play::{self, Best};
use crate::rules::{Game, Snake, Status};
use crate::view::Ink;

/// Long enough that a key mashed while dying does not dismiss the result.
const LOCK_TIME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LockedUntil>();
    app.add_systems(OnEnter(Screen::End), |time: Res<Time<Real>>, mut commands: Commands| {
        commands.insert_resource(LockedUntil(time.elapsed() + LOCK_TIME));
    });
    add_page(app, Screen::End, page);
}

#[derive(Resource, Default)]
struct LockedUntil(Duration);

fn page(
    locale: Res<Locale>,
    game: Res<Game>,
    snakes: Query<&Snake>,
    best: Res<Best>,
    locked: Res<LockedUntil>,
    time: Res<Time<Real>>,
) -> Page {
    let (score, length) =
        snakes.get(game.snakes[0]).map_or((0, 0), |snake| (snake.score, snake.length));
    let (heading, ink, cause) = match game.status {
        Status::Won if length == game.options.board.area() => ("you-win", Ink::Accent, "won-full"),
        Status::Won => ("you-win", Ink::Accent, "won-length"),
        status => ("game-over", Ink::Danger, status.word()),
    };
    let mut page = Page::new(Style::Card)
        .heading(say!(locale, heading), ink)
        .line(say!(locale, cause, length = length), Ink::Body)
        .line(say!(locale, "result", score = score, best = best.to_beat.max(score)), Ink::Bright)
        .shortcut(Action::Start, say!(locale, "play-again"), play::start)
        .shortcut(Action::Back, say!(locale, "menu"), |world| Screen::Title.open(world));
    if score > best.to_beat {
        page = page.line(say!(locale, "new-best"), Ink::Accent);
    }
    page.locked = time.elapsed() < locked.0;
    page
}
