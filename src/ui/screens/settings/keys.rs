//! Rebinding keys.

use bevy::prelude::*;

use crate::data::settings::{Bindings, Settings};
use crate::ui::input::Listening;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, edit, grid, once, scroll, text};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Keys, page);
}

fn page(ui: Ui, listening: Res<Listening>) -> Page {
    let keys = ui.settings.keys.keys.iter().enumerate().map(|(job, &key)| {
        let id = format!("key-{}", Bindings::JOBS[job].0);
        let key = ui.hints.key(key);
        let cap = if *listening == Listening::Key(job) {
            down![text("…", Ink::Ground)].on(Ink::Accent)
        } else {
            down![text(&key, Ink::Bright)].on(Ink::Ground)
        };
        let cap = cap.styled(|node| {
            node.min_width = px(24);
            node.padding = UiRect::horizontal(px(4));
        });
        let listen = edit(move |listening: &mut Listening| *listening = Listening::Key(job));
        ui.button(&id, listen)
            .showing(across![text(ui.say(&id), Ink::Bright).left().fill(), cap])
            .value(key)
    });
    let advice = match *listening {
        Listening::Key(_) => text(ui.say("press-a-key"), Ink::Accent),
        _ => text(ui.say("fixed-keys"), Ink::Dim),
    };
    let reset = ui.button("reset-keys", edit(|settings: &mut Settings| settings.keys = default()));
    let footer = ui.footer(vec![reset], ui.button("ok", once(go_back)));
    ui.sheet(ui.say("keys"), None, widgets![advice, scroll(grid(ui.either(3, 1), keys)), footer])
        .focusing("key-up")
}
