//! Watching the autopilot fill a board.

use bevy::prelude::*;

use super::replay;
use crate::data::settings::Action;
use crate::play;
use crate::play::Playback;
use crate::rules::{Game, Status};
use crate::ui::screens::kit::figures::Figures;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, edit, name, once};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Watch, play::demo::is_stuck.pipe(page));
}

fn page(
    In(is_stuck): In<bool>,
    ui: Ui,
    figures: Figures,
    game: Res<Game>,
    playback: Res<Playback>,
) -> Page {
    let toggle = edit(|playback: &mut Playback| playback.paused = !playback.paused);
    let (caption, main) = match game.status {
        Status::Playing if !is_stuck => (
            names::rules_name(&ui.locale, &game.options),
            replay::play_or_pause(&ui, &playback, toggle.clone()),
        ),
        status => {
            let end = match status {
                Status::Won => "done",
                Status::Playing => "pilot-stuck",
                _ => "pilot-crashed",
            };
            (ui.say(end), ui.button("again", once(play::demo::begin)).key(Action::Start).primary())
        }
    };
    let path = ui
        .button("path", edit(|playback: &mut Playback| playback.has_paths = !playback.has_paths))
        .key(Action::View)
        .chosen(playback.has_paths);
    let back = ui.button("back", once(go_back)).unhinted_key(Action::Back);
    let buttons = widgets![
        ui.rows(vec![vec![main], vec![replay::speed(&ui, &playback)]]),
        ui.rows(vec![vec![back, path]])
    ];
    let figures_shown = if ui.is_low() { figures.few(&ui) } else { figures.all(&ui) };
    let frame = ui.round_the_board(figures_shown, Some(name(caption, Ink::Accent)), buttons);
    replay::speed_keys(
        Page::unfocused(frame)
            .saying(ui.say("autopilot"), figures.spoken(&ui))
            .shortcut(Action::Pause, toggle),
    )
}
