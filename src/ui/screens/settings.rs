//! How the game looks, sounds and speaks.

use bevy::prelude::*;

use super::{Screen, add_page};
use crate::base::Locale;
use crate::data::settings::Settings;
use crate::ui::widgets::Page;

const SHOWN: [&str; 7] = ["lang", "theme", "music", "effects", "smooth", "reduced-motion", "pad"];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Settings, page);
}

fn page(locale: Res<Locale>, settings: Res<Settings>) -> Page {
    let page = Page::sheet(&locale, "settings", Screen::Title);
    let page = SHOWN.iter().fold(page, |page, name| page.setting(&locale, &settings, name));
    page.link(&locale, "keys", Screen::Keys)
}
