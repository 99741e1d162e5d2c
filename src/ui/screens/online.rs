//! The ways into a room.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::naming::{self, Subject};
use super::sheet::Ui;
use super::{Screen, add_page, data};
use crate::base::{Host, Notices};
use crate::data::invitation::{Invitation, RoomCode};
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Fetch;
use crate::play::Online;
use crate::play::online::JoinRoom;
use crate::ui::widgets::{Page, grid, scroll, send};

const TIME_TO_CONFIRM: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WarnedUntil>();
    let leave = |mut commands: Commands| commands.remove_resource::<Online>();
    app.add_systems(OnEnter(Screen::Title), leave).add_systems(OnEnter(Screen::Online), leave);
    add_page(app, Screen::Online, page);
}

#[derive(Resource, Default)]
struct WarnedUntil(Duration);

/// Leaving others takes two presses, since it gives up a seat, and a host's closes the room.
#[derive(SystemParam)]
pub(super) struct Leaving<'w> {
    online: Option<Res<'w, Online>>,
    warned: ResMut<'w, WarnedUntil>,
    notices: ResMut<'w, Notices>,
    time: Res<'w, Time<Real>>,
}

impl Leaving<'_> {
    pub fn is_confirmed(&mut self) -> bool {
        let client = self.online.as_ref().map(|online| &online.client);
        let has_company = client.is_some_and(|it| !it.has_ended() && it.lobby.players.len() > 1);
        if !has_company || self.time.elapsed() < self.warned.0 {
            return true;
        }
        self.warned.0 = self.time.elapsed() + TIME_TO_CONFIRM;
        self.notices.reply([phrase!("leave-again")]);
        false
    }
}

pub(super) fn enter(
    In(invitation): In<Invitation>,
    online: Option<Res<Online>>,
    mut commands: Commands,
) {
    Screen::Room.open(&mut commands);
    let is_in_it =
        |it: Res<Online>| it.client.invitation.code == invitation.code && !it.client.has_ended();
    if !online.is_some_and(is_in_it) {
        commands.trigger(JoinRoom { link: invitation.link(), invitation });
    }
}

/// Enters a room of the site that links lead to.
pub(super) fn enter_by_code(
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
            ("enter-code", "arrows", ui.explained("enter-code", naming::begin(Subject::Code)))
        }),
        Some(("paste", "paste", ui.explained("paste", send(Fetch::Clipboard)))),
    ];
    let ways = ways.into_iter().flatten().enumerate().map(|(index, (id, icon, button))| {
        data::job(&ui, id, icon, if index == 0 { button.primary() } else { button })
    });
    let content = widgets![scroll(grid(ui.either(2, 1), ways).fill())];
    ui.sheet(ui.say("online"), None, content).shortcut(Action::Paste, send(Fetch::Clipboard))
}
