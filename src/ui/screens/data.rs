//! Opening files and links, and backing everything up.

use bevy::prelude::*;

use super::{Screen, add_page};
use crate::base::{Host, Locale, Notices};
use crate::data::backup::Backup;
use crate::data::sharing::{Fetch, Outgoing};
use crate::data::storage::Store;
use crate::ui::widgets::{Act, Page, once};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Data, page);
}

pub(super) fn fetch(what: Fetch) -> impl Act {
    move |commands: &mut Commands| _ = commands.write_message(what)
}

fn page(locale: Res<Locale>) -> Page {
    Page::sheet(&locale, "data", Screen::Title)
        .button(say!(locale, "open-file"), fetch(Fetch::File))
        .help(say!(locale, "open-file-help"))
        .button(say!(locale, "paste"), fetch(Fetch::Clipboard))
        .help(say!(locale, "paste-help"))
        .button(say!(locale, "back-up"), once(back_up))
        .help(say!(locale, "back-up-help"))
        .button(say!(locale, "restore"), fetch(Fetch::File))
        .help(say!(locale, "restore-help"))
}

fn back_up(
    store: Res<Store>,
    host: Res<Host>,
    mut outgoing: MessageWriter<Outgoing>,
    mut notices: ResMut<Notices>,
) {
    match Backup::of(&store).to_json() {
        Ok(text) => {
            _ = outgoing.write(Outgoing::File {
                name: format!("blocksnake-backup-{}.json", host.today()),
                text,
            })
        }
        Err(problem) => notices.reply([problem]),
    }
}
