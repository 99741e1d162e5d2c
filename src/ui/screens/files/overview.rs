//! Opening files and links, and backing everything up.

use bevy::prelude::*;

use crate::base::{Host, Notices};
use crate::data::backup::Backup;
use crate::data::settings::Action;
use crate::data::sharing::{Fetch, Outgoing};
use crate::data::storage::Store;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{Page, Widget, grid, once, panel, picture, scroll, send, text};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Data, page);
}

/// A panel that holds an icon, the message `id-help` and a button.
pub fn action_card(ui: &Ui, id: &str, icon: &str, button: Widget) -> Widget {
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
    let card = |id, button| action_card(&ui, id, id, button);
    let cards = [
        card("paste", ui.explained("paste", send(Fetch::Clipboard)).primary()),
        card("open-file", ui.explained("open-file", send(Fetch::File))),
        card("back-up", ui.explained("back-up", once(back_up))),
        card("restore", ui.explained("restore", send(Fetch::File))),
    ];
    let content = vec![scroll(grid(ui.either(2, 1), cards).fill())];
    ui.sheet(ui.say("data"), None, content).shortcut(Action::Paste, send(Fetch::Clipboard))
}

pub fn back_up(
    store: Res<Store>,
    host: Res<Host>,
    mut outgoing: MessageWriter<Outgoing>,
    mut notices: ResMut<Notices>,
) {
    let (backup, problems) = Backup::of(&store);
    for problem in problems {
        notices.tell(problem);
    }
    match backup.to_json() {
        Ok(text) => {
            let name = format!("blocksnake-backup-{}.json", host.today());
            outgoing.write(Outgoing::File { name, text });
        }
        Err(problem) => notices.reply([problem]),
    }
}
