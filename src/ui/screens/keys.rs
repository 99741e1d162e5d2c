//! Rebinding keys.

use bevy::prelude::*;

use super::{Screen, add_page};
use crate::base::Locale;
use crate::data::settings::{Bindings, Settings, key_name};
use crate::ui::input::Rebinding;
use crate::ui::widgets::{Page, edit, once};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Keys, page);
}

fn page(locale: Res<Locale>, settings: Res<Settings>, rebinding: Res<Rebinding>) -> Page {
    let job_name = |job: usize| say!(locale, format!("key-{}", Bindings::JOBS[job].0));
    let mut page = Page::sheet(&locale, "keys", Screen::Settings);
    for (job, key) in settings.keys.keys.iter().map(key_name).enumerate() {
        let (value, help) = match settings.keys.conflict(job) {
            _ if rebinding.0 == Some(job) => ("…".into(), say!(locale, "press-a-key")),
            Some(other) => (
                format!("! {key} !"),
                say!(locale, "key-conflict", key = key, other = job_name(other)),
            ),
            None => (key, say!(locale, "fixed-keys")),
        };
        let listen = move |_| edit(move |it: &mut Rebinding| it.0 = Some(job));
        page = page.choice(job_name(job), value, listen).help(help);
    }
    page.button(
        say!(locale, "reset-keys"),
        once(|mut rebinding: ResMut<Rebinding>, mut settings: ResMut<Settings>| {
            (rebinding.0, settings.keys) = default();
        }),
    )
}
