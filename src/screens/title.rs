//! The title page: a welcome, and the choice of game and board.

use bevy::prelude::*;

use super::page::{Page, Style, cycle};
use super::{Screen, add_page, menu};
use crate::input::{Action, Device};
use crate::locale::Locale;
use crate::play;
use crate::rules::{Board, Mode};
use crate::settings::Settings;
use crate::view::Ink;

/// `None` is the game's own board.
const BOARDS: [Option<Board>; 4] =
    [None, Board::new(100, 20), Board::new(40, 20), Board::new(16, 12)];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnBoard>();
    add_page(app, Screen::Title, page);
}

/// A board that the player asked for at launch, which stays on offer beside the presets.
#[derive(Resource, Default)]
struct OwnBoard(Option<Board>);

fn page(locale: Res<Locale>, settings: Res<Settings>, device: Res<Device>) -> Page {
    let board = settings.options(0).board;
    let sound = if settings.muted { "unmute" } else { "mute" };
    Page::new(Style::Title)
        .line(say!(locale, "welcome"), Ink::Body)
        .line(say!(locale, format!("how-to-steer-{}", *device)), Ink::Dim)
        .button(say!(locale, "start"), play::start)
        .help(say!(locale, format!("start-help-{}", *device)))
        .choice(say!(locale, "game"), say!(locale, settings.mode.word()), change_mode)
        .help(say!(locale, format!("{}-help", settings.mode)))
        .choice(
            say!(locale, "board"),
            format!("{} × {}", board.width(), board.height()),
            change_board,
        )
        .help(say!(
            locale,
            if board == settings.mode.board() { "own-board-help" } else { "board-help" }
        ))
        .choice(
            say!(locale, "pad"),
            say!(locale, if settings.pad { "on" } else { "off" }),
            |world, _| world.resource_mut::<Settings>().pad ^= true,
        )
        .shortcut(Action::Start, say!(locale, "start"), play::start)
        .shortcut(Action::Mute, say!(locale, sound), menu::toggle_sound)
        .shortcut(Action::Fullscreen, say!(locale, "full-screen"), menu::toggle_fullscreen)
}

fn change_mode(world: &mut World, by: i32) {
    let mut settings = world.resource_mut::<Settings>();
    settings.mode = cycle(Mode::ALL, settings.mode, by);
}

fn change_board(world: &mut World, by: i32) {
    let settings = world.resource::<Settings>();
    let current = settings.board.filter(|board| *board != settings.mode.board());
    let mut own = world.resource_mut::<OwnBoard>();
    if !BOARDS.contains(&current) {
        own.0 = current;
    }
    let boards: Vec<_> = BOARDS.into_iter().chain(own.0.map(Some)).collect();
    world.resource_mut::<Settings>().board = cycle(&boards, current, by);
}
