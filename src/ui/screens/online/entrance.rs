//! The Online screen, which offers the ways into a room that can work.

use bevy::prelude::*;

use super::joining;
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Fetch;
use crate::play::Network;
use crate::play::online::LeaveRoom;
use crate::ui::screens::files::overview;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::kit::text_entry::Prompt;
use crate::ui::screens::pit::with_others;
use crate::ui::view::Ink;
use crate::ui::widgets::field::Content;
use crate::ui::widgets::{Page, TextField, Widget, grid, name, once, scroll, send};

pub(super) fn plugin(app: &mut App) {
    let leave = |mut commands: Commands| commands.trigger(LeaveRoom);
    app.add_systems(OnEnter(Screen::Title), leave).add_systems(OnEnter(Screen::Online), leave);
    add_page(app, Screen::Online, page);
}

#[cfg(not(target_family = "wasm"))]
fn host_button(ui: &Ui) -> Option<Widget> {
    Some(ui.explained("host", |commands: &mut Commands| {
        commands.run_system_cached_with(crate::play::hosting::host, None);
        commands.run_system_cached(joining::open_the_lobby);
    }))
}

#[cfg(target_family = "wasm")]
fn host_button(_: &Ui) -> Option<Widget> {
    None
}

fn page(ui: Ui, network: Res<Network>) -> Page {
    let server = network.server(&ui.settings);
    let mut ways = Vec::new();
    let mut offer = |id, icon, button: Widget| {
        let button = if ways.is_empty() { button.primary() } else { button };
        ways.push(overview::action_card(&ui, id, icon, button));
    };
    if server.is_some() {
        offer("new-room", "plus", ui.explained("new-room", joining::open_a_new_room));
        offer("enter-code", "arrows", ui.explained("enter-code", joining::ask_for_a_code("")));
    }
    if let Some(button) = with_others::offer(&ui, &network, "pit") {
        offer("pit-online", "crown", button);
    }
    if let Some(button) = host_button(&ui) {
        offer("host", "host", button);
    }
    offer("paste", "paste", ui.explained("paste", send(Fetch::Clipboard)));

    let remark = match server {
        Some(server) => name(say!(ui.locale, "server-is", server = server.name()), Ink::Dim),
        None => name(ui.say("no-server"), Ink::Accent),
    };
    let own_server = ui.settings.server.as_ref().map(ToString::to_string).unwrap_or_default();
    let ask =
        Prompt::new("server", Content::Address, once(set_the_server)).with_help("server-help");
    let choice = across![remark.left().grow(), ui.button("server", ask.ask(&own_server))];
    let content = widgets![scroll(grid(ui.either(2, 1), ways).fill()), choice];
    ui.sheet(ui.say("online"), None, content).shortcut(Action::Paste, send(Fetch::Clipboard))
}

fn set_the_server(
    field: Res<TextField>,
    mut prompt: ResMut<Prompt>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    let text = field.text.trim();
    match Some(text).filter(|text| !text.is_empty()).map(str::parse).transpose() {
        Ok(server) => {
            settings.server = server;
            commands.run_system_cached(go_back);
        }
        Err(_) => prompt.problem = Some(phrase!("not-a-server")),
    }
}
