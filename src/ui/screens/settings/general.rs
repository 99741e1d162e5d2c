//! How the game looks, sounds and speaks.

use bevy::prelude::*;

use super::skins;
use crate::base::Language;
use crate::data::settings::{Action, Field, FieldKind, LOUDEST, Settings, Theme};
use crate::ui::screens::kit::choices::edit_settings;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::widgets::{self, Page, Widget, cycle, once, slider, stepper, switch};

const SHOWN: [&str; 8] =
    ["music", "effects", "theme", "place", "smooth", "reduced-motion", "pad", "lang"];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Settings, page);
}

fn page(ui: Ui) -> Page {
    let others = across![
        ui.explained("skins", Screen::Skins.visit()).grow(),
        ui.explained("keys", Screen::Keys.visit()).grow(),
        ui.button("full-screen", once(widgets::toggle_fullscreen)).fill(),
    ];
    let controls = down![SHOWN.map(|name| ui.setting(name)), others];
    let view = down![skins::sample(), ui.help_for(&controls)];
    // The volumes say nothing of the sound being off altogether.
    let muted = ui
        .settings
        .muted
        .then(|| ui.button("muted", once(widgets::toggle_sound)).key(Action::Mute));
    let footer = ui.footer(widgets![muted], ui.button("ok", once(go_back)));
    ui.sheet(ui.say("settings"), None, widgets![ui.with_a_view(controls, view), footer])
        .focusing(SHOWN[0])
}

impl Ui<'_> {
    /// The control for the setting with this name. Its messages are named after it.
    pub fn setting(&self, name: &str) -> Widget {
        let Some(field) = Field::named(name) else { return default() };
        // Every other theme is a console, wherever the game is.
        if name == "place" && self.settings.theme != Theme::Colour {
            return default();
        }
        let label = self.say(name);
        let settings = Settings { game: self.choices().clone(), ..self.settings.clone() };
        let current = (field.get)(&settings);
        let set = move |value: String| {
            edit_settings(move |settings| {
                // Setting a field cannot fail here, because a control offers only valid values.
                let _ = (field.set)(settings, &value);
            })
        };
        let control = match &field.kind {
            FieldKind::Volume => {
                let volume = current.parse().unwrap_or_default();
                slider(label, volume, LOUDEST.into(), move |volume| set(volume.to_string()))
            }
            FieldKind::Switch => {
                let is_on = current == "true";
                switch(label, self.say(&current), is_on, set((!is_on).to_string()))
            }
            FieldKind::Choice(choices) => {
                stepper(label, self.choice_name(name, &current), move |by| {
                    set(cycle(choices, &current, by))
                })
            }
            // Fields of these kinds have screens of their own.
            FieldKind::Text | FieldKind::Key | FieldKind::Shorthand => return default(),
        };
        control.id(name).help(self.say(&format!("{name}-help")))
    }

    fn choice_name(&self, setting: &str, choice: &str) -> String {
        if setting == "lang"
            && let Ok(language) = Language::from_tag(choice)
        {
            return language.name().into();
        }
        let ids = [format!("{setting}-{choice}"), choice.into()];
        ids.iter().find(|id| self.locale.has(id)).map_or(choice.into(), |id| self.say(id))
    }
}
