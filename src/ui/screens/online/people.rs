//! Everyone in a room. Its leader can remove a person, hand the lead over and lock the room.

use bevy::prelude::*;

use super::{seats, status};
use crate::net::protocol::{Player, ToServer};
use crate::play::Online;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{
    Act, Page, Role, Widget, button, edit, grid, name, once, panel, scroll, switch, text,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chosen>();
    app.add_systems(OnEnter(Screen::People), |mut chosen: ResMut<Chosen>| chosen.0 = None);
    add_page(app, Screen::People, page);
}

/// The id of the person that the leader has picked. Picking comes first, so that a list that moves
/// under a finger removes nobody.
#[derive(Resource, Default)]
struct Chosen(Option<u32>);

pub fn tell_the_room(message: ToServer) -> impl Act + Clone {
    edit(move |online: &mut Online| online.send(&message))
}

fn page(ui: Ui, chosen: Res<Chosen>) -> Page {
    let Some(online) = ui.online.as_deref() else {
        return ui.sheet(ui.say("online"), None, vec![]);
    };
    let lobby = &online.client.lobby;
    let leads = online.client.leads();
    let chosen = chosen.0.and_then(|id| lobby.player(id)).filter(|_| leads);
    let people = lobby.players.iter().enumerate();
    let people = people.map(|(place, player)| person(&ui, online, player, place, chosen));
    let lock = leads.then(|| {
        let is_on = lobby.is_locked;
        let toggle = tell_the_room(ToServer::Lock(!is_on));
        switch(ui.say("lock"), ui.say(&is_on.to_string()), is_on, toggle).id("lock")
    });
    let (remark, actions) = match chosen {
        Some(player) => {
            let remove = ui.button("remove", tell_the_room(ToServer::Remove(player.id)));
            let promote = ui.button("give-the-lead", tell_the_room(ToServer::Lead(player.id)));
            (name(names::member_name(&ui.locale, player), Ink::Bright), vec![promote, remove])
        }
        None => {
            let help = ui.say(if leads { "people-help" } else { "leader-help" });
            (name(status::connection(&ui.locale, online).unwrap_or(help), Ink::Dim), vec![])
        }
    };
    let footer = ui.footer(actions, ui.button("ok", once(go_back)));
    let content = widgets![lock, scroll(grid(ui.either(3, 2), people).gap(4)), remark, footer];
    ui.sheet(say!(ui.locale, "people", count = lobby.players.len()), None, content)
}

fn person(
    ui: &Ui,
    online: &Online,
    player: &Player,
    place: usize,
    chosen: Option<&Player>,
) -> Widget {
    let has_a_seat = place < online.client.lobby.seat_count();
    let title = seats::title(ui, online, player);
    let state = match (player.is_away, has_a_seat) {
        (true, _) => text(ui.say("away"), Ink::Danger),
        (false, true) => text(ui.say("has-a-seat"), Ink::Good),
        (false, false) => text(ui.say("you-watch"), Ink::Dim),
    };
    let id = player.id;
    let is_chosen = chosen.is_some_and(|chosen| chosen.id == id);
    let content =
        down![name(&title, if is_chosen { Ink::Accent } else { Ink::Bright }), state].gap(0);
    if !online.client.leads() || id == online.client.id {
        return panel(content).padded(2);
    }
    let pick = edit(move |chosen: &mut Chosen| chosen.0 = Some(id));
    button(title, pick).showing(content).role(Role::Tab(is_chosen)).id(format!("person-{id}"))
}
