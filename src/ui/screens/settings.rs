//! How the game looks, sounds and speaks.

use bevy::prelude::*;

use super::sheet::Ui;
use super::{Screen, add_page, skins};
use crate::base::Language;
use crate::data::settings::{Field, LOUDEST, Settings};
use crate::play::Previewer;
use crate::ui::widgets::{self, Page, Widget, cycle, edit, once, slider, stepper, switch};

const SHOWN: [&str; 7] = ["music", "effects", "theme", "smooth", "reduced-motion", "pad", "lang"];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Settings, page);
}

fn page(ui: Ui, mut previewer: Previewer) -> Page {
    let others = across![
        ui.explained("skins", Screen::Skins.visit()).grow(),
        ui.explained("keys", Screen::Keys.visit()).grow(),
        ui.button("full-screen", once(widgets::toggle_fullscreen)).fill(),
    ];
    let controls = down![SHOWN.map(|name| ui.setting(name)), others];
    let view = down![skins::sample(&mut previewer), ui.help_for(&controls)];
    let footer = ui.footer(vec![], ui.button("ok", once(super::go_back)));
    ui.sheet(ui.say("settings"), None, widgets![ui.with_a_view(controls, view), footer])
        .focusing(SHOWN[0])
}

impl Ui<'_> {
    /// The control for the setting with this name. Its messages are named after it.
    pub(super) fn setting(&self, name: &str) -> Widget {
        let Some(field) = Field::named(name) else { return default() };
        let (label, now) = (self.say(name), (field.get)(&self.settings));
        // Every choice is allowed.
        let set = move |value: String| {
            edit(move |settings: &mut Settings| _ = (field.set)(settings, &value))
        };
        let value = match format!("{name}-{now}") {
            _ if now.parse::<u8>().is_ok() => now.clone(),
            _ if let ("lang", Ok(language)) = (name, Language::from_tag(&now)) => {
                language.name().into()
            }
            id if self.locale.has(&id) => self.say(&id),
            _ => self.say(&now),
        };
        let control = match (now.parse(), now.parse::<bool>()) {
            (Ok(volume), _) if field.choices[0] == "0" => {
                slider(label, volume, LOUDEST.into(), move |it| set(it.to_string()))
            }
            (_, Ok(is_on)) if field.choices.len() == 2 => {
                switch(label, value, is_on, set((!is_on).to_string()))
            }
            _ => stepper(label, value, move |by| set(cycle(&field.choices, &now, by))),
        };
        control.id(name).help(self.say(&format!("{name}-help")))
    }
}
