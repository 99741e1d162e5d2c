//! The choice of skin. Most must be won first.

use bevy::prelude::*;

use crate::base::Phrase;
use crate::data::campaign::Stage;
use crate::data::prizes::Price;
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
    let next = skin.successor().map(|next| {
        let glimpse = picture(Picture::Skin(next)).at_least(20);
        down![glimpse, price_tag(ui, next)].gap(0).grow().unspoken()
    });
    let name = say!(ui.locale, "new-skin", name = ui.say(&format!("skin-{skin}")));
    let row = across![picture(Picture::Skin(skin)).at_least(32), wear, next];
    down![text(name, Ink::Good), row].gap(2).on(Ink::Ground).padded(3)
}

/// A lock, and in a word or two what opens it.
fn price_tag(ui: &Ui, skin: Skin) -> Widget {
    let words = match skin.price() {
        Price::Stars(stars) => format!("★ {stars}"),
        Price::Medal(medal) => say!(ui.locale, "score-of", score = medal.score()),
        Price::Sprint => ui.say("sprint"),
        Price::PitLength(_) | Price::CutOff(_) | Price::Crown => ui.say("pit"),
    };
    let lock = picture(Picture::Glyph(Art::named("lock"), Ink::Dim)).width(14).height(14);
    across![lock, text(words, Ink::Dim)].gap(2).centred()
}

fn how_to_win(skin: Skin) -> Phrase {
    match skin.price() {
        Price::Stars(stars) => phrase!("skin-locked", count = stars),
        Price::Medal(medal) => phrase!("skin-needs-a-score", score = medal.score()),
        Price::PitLength(length) => phrase!("skin-needs-a-length", length = length),
        Price::CutOff(count) => phrase!("skin-needs-cut-offs", count = count),
        Price::Crown => phrase!("skin-needs-the-crown"),
        Price::Sprint => phrase!("skin-needs-a-sprint"),
    }
}

fn page(ui: Ui, records: Res<Records>) -> Page {
    let stars = Stage::all_stars(&records);
    let won = Skin::won(&records);
    let tiles = Skin::ALL.iter().map(|&skin| {
        let label = ui.say(&format!("skin-{skin}"));
        let is_worn = skin == ui.settings.skin;
        let is_unlocked = won.contains(&skin);
        let choose = move |commands: &mut Commands| {
            if is_unlocked {
                edit(move |settings: &mut Settings| settings.skin = skin)(commands);
            } else {
                reply(how_to_win(skin))(commands);
            }
        };
        let caption = if is_worn {
            down![text(&label, Ink::Ground)].on(Ink::Good)
        } else if is_unlocked {
            down![text(&label, Ink::Bright)]
        } else {
            price_tag(&ui, skin)
        };
        let help = (!is_unlocked).then(|| how_to_win(skin).explain(&ui.locale));
        tile(label, choose, down![picture(Picture::Skin(skin)).at_least(36), caption].gap(2))
            .id(skin)
            .role(Role::Tab(is_worn))
            .help(help.unwrap_or_default())
    });
    let tiles = grid(ui.either(4, 3), tiles);
    let help = tiles.controls().into_iter().find(|tile| tile.id == ui.focus.attended());
    let help = help.map(|tile| tile.help.clone()).filter(|help| !help.is_empty());
    let help = text(help.unwrap_or_else(|| ui.say("skins-help")), Ink::Dim);
    let footer = ui.footer(vec![help], ui.button("ok", once(go_back)));
    let content = widgets![scroll(tiles.fill()), footer];
    ui.sheet(ui.say("skins"), Some(text(format!("★ {stars}"), Ink::Accent)), content)
        .focusing(ui.settings.skin)
}
