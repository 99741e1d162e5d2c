//! The choice of skin. The campaign's stars unlock most skins.

use bevy::prelude::*;

use crate::data::campaign::Stage;
use crate::data::records::Records;
use crate::data::settings::{Settings, Skin};
use crate::rules::{Board, Mode, Options, Place};
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Art, Ink, Picture};
use crate::ui::widgets::{
    Page, Role, Widget, edit, grid, once, picture, reply, scroll, text, tile,
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Skins, page);
}

/// A small game in the chosen theme and skin, standing still.
pub fn sample() -> Widget {
    let options = Options {
        board: const { Board::new(14, 10).unwrap() },
        foods: 3,
        ..Options::new(Mode::Arcade, 5)
    };
    picture(Picture::Preview(options, 0, Place::Meadow))
}

/// A skin that has just been won, with a button to wear it and a glimpse of the next.
pub fn prize(ui: &Ui, skin: Skin) -> Widget {
    let is_worn = ui.settings.skin == skin;
    let wear = edit(move |settings: &mut Settings| settings.skin = skin);
    let wear = ui.button(if is_worn { "worn" } else { "wear" }, wear).id("wear").chosen(is_worn);
    let next = Skin::ALL.iter().find(|next| next.stars() > skin.stars()).map(|&next| {
        let glimpse = picture(Picture::Faded(Box::new(Picture::Skin(next)))).at_least(14);
        down![glimpse, text(format!("★ {}", next.stars()), Ink::Dim)].gap(0).width(44).unspoken()
    });
    let name = say!(ui.locale, "new-skin", name = ui.say(&format!("skin-{skin}")));
    down![text(name, Ink::Good), across![picture(Picture::Skin(skin)).at_least(32), wear, next]]
        .gap(2)
}

fn page(ui: Ui, records: Res<Records>) -> Page {
    let stars = Stage::all_stars(&records);
    let tiles = Skin::ALL.iter().map(|&skin| {
        let label = ui.say(&format!("skin-{skin}"));
        let is_worn = skin == ui.settings.skin;
        let is_unlocked = skin.stars() <= stars;
        let choose = move |commands: &mut Commands| {
            if is_unlocked {
                edit(move |settings: &mut Settings| settings.skin = skin)(commands);
            } else {
                reply(phrase!("skin-locked", count = skin.stars()))(commands);
            }
        };
        let lock = picture(Picture::Glyph(Art::named("lock"), Ink::Dim)).width(14).height(14);
        let caption = if is_worn {
            down![text(&label, Ink::Ground)].on(Ink::Good)
        } else if is_unlocked {
            down![text(&label, Ink::Bright)]
        } else {
            across![lock, text(format!("★ {}", skin.stars()), Ink::Dim)].centred()
        };
        let help = (!is_unlocked).then(|| say!(ui.locale, "skin-locked", count = skin.stars()));
        tile(label, choose, down![picture(Picture::Skin(skin)).at_least(36), caption].gap(2))
            .id(skin)
            .role(Role::Tab(is_worn))
            .help(help.unwrap_or_default())
    });
    let footer =
        ui.footer(vec![text(ui.say("skins-help"), Ink::Dim)], ui.button("ok", once(go_back)));
    let content = widgets![scroll(grid(ui.either(4, 3), tiles).fill()), footer];
    ui.sheet(ui.say("skins"), Some(text(format!("★ {stars}"), Ink::Accent)), content)
        .focusing(ui.settings.skin)
}
