//! The ways into a room.

use bevy::prelude::*;

use crate::base::Host;
use crate::data::invitation::{Invitation, RoomCode};
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Fetch;
use crate::play::Online;
use crate::play::online::JoinRoom;
use crate::ui::screens::create::text_entry;
use crate::ui::screens::create::text_entry::Subject;
use crate::ui::screens::files::overview;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::widgets::{Page, grid, scroll, send};

pub(super) fn plugin(app: &mut App) {
    let leave = |mut commands: Commands| commands.remove_resource::<Online>();
    app.add_systems(OnEnter(Screen::Title), leave).add_systems(OnEnter(Screen::Online), leave);
    add_page(app, Screen::Online, page);
}

pub fn enter(In(invitation): In<Invitation>, online: Option<Res<Online>>, mut commands: Commands) {
    Screen::Room.open(&mut commands);
    let is_in_it =
        |it: Res<Online>| it.client.invitation.code == invitation.code && !it.client.has_ended();
    if !online.is_some_and(is_in_it) {
        commands.trigger(JoinRoom { link: invitation.link(), invitation });
    }
}

/// Enters a room of the site that links lead to.
pub fn enter_by_code(
    In(code): In<RoomCode>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut commands: Commands,
) {
    if let Some(site) = settings.link_base().or(host.site.as_deref()) {
        commands.run_system_cached_with(enter, Invitation::new(site, code));
    }
}

#[cfg(not(target_family = "wasm"))]
fn host(commands: &mut Commands) {
    commands.run_system_cached(crate::play::hosting::host);
    Screen::Room.open(commands);
}

#[cfg(target_family = "wasm")]
fn host(_: &mut Commands) {}

fn page(ui: Ui) -> Page {
    let has_a_site = ui.settings.link_base().or(ui.host.site.as_deref()).is_some();
    let new =
        |commands: &mut Commands| commands.run_system_cached_with(enter_by_code, RoomCode::fresh());
    let ways = [
        has_a_site.then(|| ("new-room", "plus", ui.explained("new-room", new))),
        cfg!(not(target_family = "wasm")).then(|| ("host", "host", ui.explained("host", host))),
        has_a_site.then(|| {
            ("enter-code", "arrows", ui.explained("enter-code", text_entry::begin(Subject::Code)))
        }),
        Some(("paste", "paste", ui.explained("paste", send(Fetch::Clipboard)))),
    ];
    let ways = ways.into_iter().flatten().enumerate().map(|(index, (id, icon, button))| {
        overview::job(&ui, id, icon, if index == 0 { button.primary() } else { button })
    });
    let content = widgets![scroll(grid(ui.either(2, 1), ways).fill())];
    ui.sheet(ui.say("online"), None, content).shortcut(Action::Paste, send(Fetch::Clipboard))
}
