//! The screen after the last stage, with the player's stars and all the rivals.

use bevy::prelude::*;

use crate::data::campaign::Stage;
use crate::data::records::Records;
use crate::rules::{Direction, Rival};
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Coat, Ink, Picture};
use crate::ui::widgets::{Page, grid, picture, scroll, text};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Ending, page);
}

fn page(ui: Ui, records: Res<Records>) -> Page {
    let stars = Stage::all_stars(&records);
    let all = 3 * Stage::all().len();
    let rivals = Rival::ALL.iter().map(|&rival| {
        let snake = picture(Picture::Snake(Coat::Rival(rival), Direction::Up)).at_least(30);
        down![snake, text(ui.say(&format!("rival-{rival}")), Ink::Dim)].gap(0)
    });
    let stars_left = if stars < all {
        say!(ui.locale, "stars-left", count = all - stars)
    } else {
        ui.say("all-stars")
    };
    let content = down![
        picture(Picture::icon("cup")).at_least(44),
        text(format!("★ {stars} / {all}"), Ink::Accent).size(2),
        text(ui.say("ending"), Ink::Bright),
        grid(ui.either(6, 3), rivals).fill(),
        text(stars_left, Ink::Good),
    ];
    let footer = ui.footer(
        vec![ui.button("statistics", Screen::Statistics.visit())],
        ui.button("campaign", Screen::Campaign.opener()),
    );
    let mut page = ui.sheet(ui.say("the-end"), None, widgets![scroll(content.fill()), footer]);
    page.has_a_list_to_read = true;
    page
}
