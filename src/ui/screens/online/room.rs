//! A room's lobby: how to invite, who is here, and what will be played.

use bevy::prelude::*;

use super::invite::Invite;
use super::people::tell_the_room;
use super::{seats, status};
use crate::base::Phase;
use crate::data::kind::GameKind;
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Outgoing;
use crate::net::client::Connection;
use crate::net::names::{LONGEST_NAME, clean, is_too_long};
use crate::net::protocol::{Reason, ToServer};
use crate::play::Online;
use crate::play::online::{JoinRoom, LeaveRoom};
use crate::play::pit::EnterThePit;
use crate::ui::input::Source;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::kit::text_entry::Prompt;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::field::Content;
use crate::ui::widgets::{
    Page, TextField, Widget, button, edit, grid, name, once, picture, send, text, trigger,
};

/// The id of the yellow button, whatever it says.
const MAIN: &str = "ready";

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Room, page);
    app.add_systems(OnEnter(Screen::Play), wait_behind_the_board);
    app.add_systems(OnEnter(Screen::End), wait_behind_the_board);
    let decide = decide_whether_to_watch.run_if(resource_exists::<Online>);
    app.add_systems(Update, decide.in_set(Phase::React));
}

fn wait_behind_the_board(kind: Res<GameKind>, mut commands: Commands) {
    if *kind == GameKind::Online {
        Screen::Room.wait_behind_the_board(&mut commands);
    }
}

/// A player with no seat is shown a round that begins, unless they are busy in a menu.
fn decide_whether_to_watch(screen: Res<State<Screen>>, mut online: ResMut<Online>) {
    match **screen {
        Screen::Room if !online.client.lobby.is_playing => online.is_watching = true,
        Screen::Play | Screen::End => online.is_watching = true,
        Screen::Room | Screen::Title | Screen::Online => {}
        _ => online.is_watching = false,
    }
}

fn page(ui: Ui, invite: Invite) -> Page {
    let Some(online) = ui.online.as_deref() else {
        return ui.sheet(ui.say("online"), None, vec![]);
    };
    let heading = if online.leads_to_a_pit() {
        ui.say("pit")
    } else {
        say!(ui.locale, "room", code = online.invitation.code.to_string())
    };
    match status::connection(&ui.locale, online) {
        Some(status) => status_page(&ui, online, heading, status),
        None => lobby_page(&ui, online, heading, &invite),
    }
}

fn status_page(ui: &Ui, online: &Online, heading: String, status: String) -> Page {
    let client = &online.client;
    let is_retrying = matches!(client.connection, Connection::Dialling(Some(_)));
    let icon = match client.connection {
        Connection::Open | Connection::Dialling(None) => Picture::icon("host"),
        Connection::Closed(Reason::Locked | Reason::Removed) => Picture::icon("lock"),
        _ => Picture::Faded(Box::new(Picture::icon("host"))),
    };
    let content = down![
        picture(icon).at_least(40),
        down![
            name(status, Ink::Bright),
            is_retrying.then(|| text(ui.say("trying-again"), Ink::Dim))
        ]
        .grow()
    ];
    let main = match client.connection {
        Connection::Closed(Reason::Removed) => Some(ui.button("ok", once(go_back))),
        _ if client.has_ended() => {
            let again =
                JoinRoom { invitation: online.invitation.clone(), must_exist: client.must_exist };
            let is_elsewhere = client.connection == Connection::Closed(Reason::Replaced);
            Some(ui.button(if is_elsewhere { "play-here" } else { "page-again" }, trigger(again)))
        }
        _ => online.leads_to_a_pit().then(|| ui.button("play-alone", play_alone)),
    };
    let footer = main.map(|main| ui.footer(vec![], main.id(MAIN)));
    // The focus never rests on Back, where the lobby would find it.
    ui.sheet(heading, None, widgets![content.grow(), footer]).focusing(MAIN)
}

/// Gives a server's pit up for the one on this machine.
pub fn play_alone(commands: &mut Commands) {
    commands.trigger(LeaveRoom);
    commands.trigger(EnterThePit);
}

fn lobby_page(ui: &Ui, online: &Online, heading: String, invite: &Invite) -> Page {
    let lobby = &online.client.lobby;
    let people = say!(ui.locale, "people", count = lobby.players.len());
    let people = button(people, Screen::People.visit()).id("people");
    let choices = if online.client.leads() && !lobby.is_playing {
        let change = ui.button("change", Screen::Setup.visit());
        across![ui.setting("wins").width(130).fill(), change.fill(), people.fill()]
            .styled(|node| node.flex_wrap = FlexWrap::Wrap)
    } else {
        grid(
            2,
            [
                down![text(say!(ui.locale, "first-to", count = lobby.rules.wins), Ink::Dim)]
                    .centred(),
                people,
            ],
        )
    };
    let controls = down![
        seats::all(ui, online).fill(),
        name(names::rules_name(&ui.locale, &lobby.rules.options), Ink::Bright),
        choices.gap(4),
    ];
    let link = Outgoing::Link { link: online.invitation.link(), has_site: true };
    let others = widgets![
        ui.button("share-link", send(link)).unhinted_key(Action::Link),
        name_button(ui),
        ui.button("skins", Screen::Skins.visit()),
    ];
    let readiness =
        status::has_a_seat(online).then(|| online.client.me().is_some_and(|me| me.is_ready));
    let main = match readiness {
        Some(is_ready) if !lobby.is_playing => {
            let id = if is_ready { "not-ready" } else { "ready" };
            Some(ui.button(id, tell_the_room(ToServer::Ready(!is_ready))).key(Action::Start))
        }
        _ if lobby.is_playing => {
            Some(ui.button("watch", edit(|online: &mut Online| online.is_watching = true)))
        }
        _ => None,
    };
    let footer = match main {
        Some(main) => ui.footer(others, main.id(MAIN).taking_one_tap()),
        None => across![others.into_iter().map(Widget::fill)],
    };
    let controls = controls.gap(4).fill();
    let waiting =
        across![advice(ui, online).grow(), start_button(ui, online).map(Widget::taking_one_tap)];
    // On a phone held sideways the seats need the whole height.
    let content = if ui.is_low() && !ui.layout.is_narrow() {
        widgets![ui.with_a_view(controls, down![invite.view(ui).grow(), waiting].gap(2)), footer]
    } else {
        widgets![ui.with_a_view(controls, invite.view(ui)), waiting, footer]
    };
    // Space means ready wherever the focus is, as the button says. Enter presses the focused control.
    let readiness = readiness.filter(|_| !lobby.is_playing);
    ui.sheet(heading, None, content)
        .focusing(if readiness.is_some() || lobby.is_playing { MAIN } else { "share-link" })
        .claiming(move |commands, press, _| {
            if let Some(is_ready) = readiness
                && press.source == Source::Key(KeyCode::Space)
            {
                tell_the_room(ToServer::Ready(!is_ready))(commands);
                return true;
            }
            false
        })
}

fn advice(ui: &Ui, online: &Online) -> Widget {
    if let Some(flaw) = online.choices().rules().flaw() {
        return down![text(flaw.explain(&ui.locale), Ink::Danger)];
    }
    let result = status::result(ui, &online.client.lobby);
    down![
        result.map(|result| name(result, Ink::Good)),
        text(status::advice(ui, online), Ink::Accent)
    ]
    .gap(0)
}

/// The button that begins a round without waiting for everyone, or the one that stops that.
fn start_button(ui: &Ui, online: &Online) -> Option<Widget> {
    let client = &online.client;
    let lobby = &client.lobby;
    if lobby.is_playing {
        None
    } else if lobby.starts_at.is_some() {
        client.leads().then(|| ui.button("hold-on", tell_the_room(ToServer::Start(false))))
    } else {
        let is_offered = lobby.may_start(client.id) && lobby.players.len() > 1;
        is_offered.then(|| ui.button("start-now", tell_the_room(ToServer::Start(true))))
    }
}

pub fn name_button(ui: &Ui) -> Widget {
    let ask = Prompt::new("name", Content::Name, once(set_the_name)).with_help("name-help");
    ui.button("name", ask.ask(&ui.settings.name))
}

fn set_the_name(
    field: Res<TextField>,
    mut prompt: ResMut<Prompt>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if is_too_long(&field.text) {
        prompt.problem = Some(phrase!("name-too-long", most = LONGEST_NAME));
        return;
    }
    settings.name = clean(&field.text);
    commands.run_system_cached(go_back);
}
