//! Opening files and links, and backing everything up.

use bevy::prelude::*;

use super::sheet::Ui;
use super::{Screen, add_page};
use crate::base::{Host, Notices};
use crate::data::backup::Backup;
use crate::data::settings::Action;
use crate::data::sharing::{Fetch, Outgoing};
use crate::data::storage::Store;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{Act, Page, Widget, grid, once, panel, picture, scroll, text};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Data, page);
}

pub(super) fn fetch(what: Fetch) -> impl Act {
    move |commands: &mut Commands| _ = commands.write_message(what)
}

/// A button, with a picture and the message `id-help`.
pub(super) fn job(ui: &Ui, id: &str, icon: &str, button: Widget) -> Widget {
    let help = text(ui.say(&format!("{id}-help")), Ink::Dim).unspoken();
    panel(
        across![
            picture(Picture::icon(icon)).width(48),
            down![help.left(), button].centred().grow()
        ]
        .stretched(),
    )
}

fn page(ui: Ui) -> Page {
    let job = |id, button| job(&ui, id, id, button);
    let jobs = [
        job("paste", ui.explained("paste", fetch(Fetch::Clipboard)).primary()),
        job("open-file", ui.explained("open-file", fetch(Fetch::File))),
        job("back-up", ui.explained("back-up", once(back_up))),
        job("restore", ui.explained("restore", fetch(Fetch::File))),
    ];
    let content = vec![scroll(grid(ui.either(2, 1), jobs).fill())];
    ui.sheet(ui.say("data"), None, content).shortcut(Action::Paste, fetch(Fetch::Clipboard))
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
