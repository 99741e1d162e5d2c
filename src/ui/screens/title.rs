//! The title page: a welcome, and the choice of game, board and pace.

use bevy::prelude::*;

use super::{Screen, add_page, data};
use crate::base::Locale;
use crate::data::saves::SavedGames;
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Fetch;
use crate::play;
use crate::rules::Board;
use crate::ui::input::Device;
use crate::ui::view::Ink;
use crate::ui::widgets;
use crate::ui::widgets::{Page, Style, cycle, once, once_with};

/// `None` is the game's own board.
const BOARDS: [Option<Board>; 4] =
    [None, Board::new(100, 20), Board::new(40, 20), Board::new(16, 12)];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnBoard>();
    play::demo::add_backdrop(app, Screen::Title);
    add_page(app, Screen::Title, page);
}

/// A board that the player asked for at launch, which stays on offer beside the presets.
#[derive(Resource, Default)]
struct OwnBoard(Option<Board>);

fn page(
    locale: Res<Locale>,
    settings: Res<Settings>,
    device: Res<Device>,
    saved: Res<SavedGames>,
) -> Page {
    let options = settings.options(0);
    let keys = settings.keys.steering();
    let board =
        options.maze.as_ref().map_or_else(|| board_name(options.board), |maze| maze.title(&locale));
    let twists = super::records::twist_names(&locale, &options)
        .into_iter()
        .chain((options.level > 1).then(|| format!("{} {}", say!(locale, "level"), options.level)))
        .collect::<Vec<_>>()
        .join(" · ");
    let board_help =
        if options.board == options.mode.board() { "own-board-help" } else { "board-help" };
    let step_time = options.step_time(options.mode.rules().length, options.level_at(0));
    let rate = format!("{:.1}", step_time.as_secs_f32().recip());
    let mute = say!(locale, if settings.muted { "unmute" } else { "mute" });
    // Twists stay on from one launch to the next, so the player is reminded.
    let (greeting, ink) = match twists.is_empty() {
        true => (say!(locale, "welcome"), Ink::Body),
        false => (twists, Ink::Accent),
    };
    let page = Page::new(Style::Title)
        .line(greeting, ink)
        .line(say!(locale, format!("how-to-steer-{}", *device), keys = keys), Ink::Dim)
        .button(say!(locale, "start"), once(play::start))
        .help(say!(locale, format!("start-help-{}", *device)))
        .with(saved.0.first(), |page, (_, game)| {
            let help = say!(locale, "continue-help", score = game.replay.result.score);
            page.button(say!(locale, "continue"), once(play::resume_latest)).help(help)
        })
        .setting(&locale, &settings, "mode")
        .help(say!(locale, format!("{}-help", settings.mode)))
        .choice(say!(locale, "board"), board, |by| once_with(change_board, by))
        .help(say!(locale, board_help))
        .setting(&locale, &settings, "pace")
        .help(say!(locale, "steps-a-second", rate = rate))
        .link(&locale, "more", Screen::More)
        .link(&locale, "settings", Screen::Settings)
        .shortcut(Action::Paste, default(), data::fetch(Fetch::Clipboard));
    match *device {
        Device::Keyboard => page
            .shortcut(Action::Start, say!(locale, "start"), once(play::start))
            .shortcut(Action::Mute, mute, once(widgets::toggle_sound))
            .shortcut(
                Action::Fullscreen,
                say!(locale, "full-screen"),
                once(widgets::toggle_fullscreen),
            ),
        _ => page.shortcut(Action::Mute, mute, once(widgets::toggle_sound)).shortcut(
            Action::Start,
            default(),
            once(play::start),
        ),
    }
}

pub(super) fn board_name(board: Board) -> String {
    format!("{} × {}", board.width(), board.height())
}

fn change_board(In(by): In<i32>, mut settings: ResMut<Settings>, mut own: ResMut<OwnBoard>) {
    if settings.maze.take().is_some() {
        return;
    }
    let current = settings.board.filter(|board| *board != settings.mode.board());
    if !BOARDS.contains(&current) {
        own.0 = current;
    }
    let boards: Vec<_> = BOARDS.into_iter().chain(own.0.map(Some)).collect();
    settings.board = cycle(&boards, &current, by);
}
