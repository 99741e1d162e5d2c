//! The Online screen, which offers the ways into a room.

use bevy::prelude::*;

use super::joining;
use crate::data::invitation::RoomCode;
use crate::data::settings::Action;
use crate::data::sharing::Fetch;
use crate::play::Online;
use crate::ui::screens::create::text_entry;
use crate::ui::screens::create::text_entry::Subject;
use crate::ui::screens::files::overview;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::widgets::{Page, Widget, grid, scroll, send};

pub(super) fn plugin(app: &mut App) {
    let leave = |mut commands: Commands| commands.remove_resource::<Online>();
    app.add_systems(OnEnter(Screen::Title), leave).add_systems(OnEnter(Screen::Online), leave);
    add_page(app, Screen::Online, page);
}

#[cfg(not(target_family = "wasm"))]
fn host(commands: &mut Commands) {
    commands.run_system_cached(crate::play::hosting::host);
    Screen::Room.open(commands);
}

#[cfg(target_family = "wasm")]
fn host(_: &mut Commands) {}

fn new_room(commands: &mut Commands) {
    commands.run_system_cached_with(joining::enter_by_code, RoomCode::fresh());
}

fn page(ui: Ui) -> Page {
    let has_a_site = ui.settings.link_base().or(ui.host.site.as_deref()).is_some();
    let mut ways = Vec::new();
    let mut offer = |id, icon, button: Widget| {
        let button = if ways.is_empty() { button.primary() } else { button };
        ways.push(overview::action_card(&ui, id, icon, button));
    };
    if has_a_site {
        offer("new-room", "plus", ui.explained("new-room", new_room));
    }
    if cfg!(not(target_family = "wasm")) {
        offer("host", "host", ui.explained("host", host));
    }
    if has_a_site {
        offer("enter-code", "arrows", ui.explained("enter-code", text_entry::begin(Subject::Code)));
    }
    offer("paste", "paste", ui.explained("paste", send(Fetch::Clipboard)));
    let content = widgets![scroll(grid(ui.either(2, 1), ways).fill())];
    ui.sheet(ui.say("online"), None, content).shortcut(Action::Paste, send(Fetch::Clipboard))
}
