//! The games that were left.

use bevy::prelude::*;

use super::sheet::Ui;
use super::{Screen, add_page, names};
use crate::data::replay::Replay;
use crate::data::saves::{MOST_SAVED, SavedGames};
use crate::play::ContinueGame;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{Page, grid, name, picture, scroll, spacer, text, tile, trigger};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Saved, page);
}

fn page(ui: Ui, saved: Res<SavedGames>) -> Page {
    let tiles = saved.0.iter().map(|(slot, game)| {
        let Replay { options, label, result, .. } = &game.replay;
        let (title, score) = (
            names::game_name(&ui.locale, options, &label.kind),
            say!(ui.locale, "score-of", score = result.score),
        );
        let content = down![
            picture(Picture::End(game.replay.clone().into())).at_least(76),
            name(&title, Ink::Bright),
            across![text(&score, Ink::Accent), spacer(), text(&label.date, Ink::Dim)].gap(0),
        ];
        tile(title, trigger(ContinueGame::Named(slot.name.clone())), content.gap(0))
            .id(&slot.name)
            .value(score)
    });
    let about = text(say!(ui.locale, "saved-games-help", most = MOST_SAVED), Ink::Dim);
    let footer = ui.footer(vec![about], ui.button("continue", trigger(ContinueGame::Latest)));
    ui.sheet(ui.say("saved-games"), None, widgets![scroll(grid(ui.either(4, 2), tiles)), footer])
}
