//! How things stand in a room, in a line: the connection, and what the room is waiting for.

use std::time::Duration;

use crate::base::Locale;
use crate::net::client::Connection;
use crate::net::protocol::Lobby;
use crate::play::Online;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::sheet::Ui;

/// Why the lobby cannot be shown, or `None` if it can.
pub fn connection(locale: &Locale, online: &Online) -> Option<String> {
    let server = online.invitation.server.name();
    let explain = |failure| say!(locale, format!("failed-{failure}"), server = server);
    match online.client.connection {
        Connection::Open if online.client.me().is_some() => None,
        Connection::Open | Connection::Dialling(None) => Some(say!(locale, "connecting")),
        Connection::Dialling(Some(failure)) | Connection::GivenUp(failure) => {
            Some(explain(failure))
        }
        Connection::Closed(reason) => Some(say!(locale, format!("closed-{reason}"))),
    }
}

/// Why the player is not steering in the round on the board, if they are not.
pub fn own_part(ui: &Ui, online: &Online) -> Option<String> {
    let round = online.client.round.as_ref()?;
    if online.client.connection != Connection::Open || round.is_starved() {
        return Some(ui.say("reconnecting"));
    }
    round.snake.is_none().then(|| ui.say("you-watch"))
}

/// Names somebody else whose snake a bot is steering.
pub fn stand_in(ui: &Ui, online: &Online) -> Option<String> {
    let round = online.client.round.as_ref()?;
    let mut seats = round.seats.iter().enumerate();
    let (_, absent) = seats.find(|&(id, _)| round.snake != Some(id) && ui.is_away(id))?;
    Some(say!(ui.locale, "bot-steers-for", name = names::member_name(&ui.locale, absent)))
}

/// The whole seconds until the next round, if its time is settled.
pub fn seconds_to_go(online: &Online, now: Duration) -> Option<u32> {
    let left = online.client.next_round()?.saturating_sub(now);
    Some(left.as_secs_f32().ceil().max(1.0) as u32)
}

fn countdown(ui: &Ui, online: &Online) -> Option<String> {
    let seconds = seconds_to_go(online, ui.time.elapsed())?;
    Some(say!(ui.locale, "starts-in", seconds = seconds))
}

pub fn has_a_seat(online: &Online) -> bool {
    online.client.lobby.seats().iter().any(|seat| seat.id == online.client.id)
}

/// Whether a press on Ready would bring the next round nearer.
pub fn may_get_ready(online: &Online) -> bool {
    let client = &online.client;
    let has_an_opponent = client.lobby.seats().len() > 1;
    let is_ready = client.me().is_some_and(|me| me.is_ready);
    client.connection == Connection::Open && has_a_seat(online) && has_an_opponent && !is_ready
}

/// What the end of a round should say of the room, if anything.
pub fn between_rounds(ui: &Ui, online: &Online) -> Option<String> {
    let is_waiting = online.client.lobby.starts_at.is_some() || !may_get_ready(online);
    connection(&ui.locale, online).or_else(|| is_waiting.then(|| advice(ui, online)))
}

/// Names the winner of a match that has ended.
pub fn result(ui: &Ui, lobby: &Lobby) -> Option<String> {
    let mut everyone = lobby.seats().into_iter().chain(lobby.watchers().iter().cloned());
    let champion =
        everyone.find(|player| lobby.is_match_over && player.wins >= lobby.rules.wins)?;
    Some(say!(ui.locale, "match-goes-to", name = names::member_name(&ui.locale, &champion)))
}

/// What the room is waiting for.
pub fn advice(ui: &Ui, online: &Online) -> String {
    let client = &online.client;
    let lobby = &client.lobby;
    let seats = lobby.seats();
    let id = if lobby.is_playing {
        "round-under-way"
    } else if let Some(countdown) = countdown(ui, online) {
        return countdown;
    } else if let Some(index) = lobby.watchers().iter().position(|player| player.id == client.id) {
        return say!(ui.locale, "place-in-line", place = index + 1);
    } else if seats.len() < 2 {
        "invite"
    } else if client.me().is_some_and(|me| me.is_ready) {
        "waiting-for-others"
    } else {
        "all-ready"
    };
    ui.say(id)
}
