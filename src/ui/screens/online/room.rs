//! A room's lobby: how to invite, who is here, and what will be played.

use bevy::prelude::KeyCode;
use bevy::prelude::*;

use crate::autopilot::Strength;
use crate::base::Phase;
use crate::data::settings::Action;
use crate::data::sharing::Outgoing;
use crate::net::client::Connection;
use crate::net::protocol::{Player, ToServer};
use crate::play::Online;
use crate::play::online::JoinRoom;
use crate::rules::Direction;
use crate::ui::audio::Sound;
use crate::ui::input::Source;
use crate::ui::screens::create::text_entry;
use crate::ui::screens::create::text_entry::Subject;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{
    Page, Widget, cycle, edit, grid, name, once_with, panel, picture, spacer, text, tile, trigger,
};

const BOTS: [Option<Strength>; 4] =
    [None, Some(Strength::Easy), Some(Strength::Medium), Some(Strength::Hard)];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Room, page);
    app.add_systems(Update, greet.run_if(resource_exists::<Online>).in_set(Phase::React));
}

fn greet(online: Res<Online>, mut before: Local<usize>, mut sounds: MessageWriter<Sound>) {
    let now = online.client.lobby.players.len();
    if now > std::mem::replace(&mut *before, now) {
        sounds.write(Sound::Food);
    }
}

pub fn be_ready(In(is_ready): In<bool>, online: Res<Online>, mut commands: Commands) {
    online.client.send(&ToServer::Ready(is_ready));
    Screen::Room.open(&mut commands);
}

/// What a player must know of the room during a round.
pub fn news(ui: &Ui, online: &Online) -> Option<String> {
    match online.client.connection {
        Connection::Lost(_) => Some(ui.say("reconnecting")),
        _ => online.client.round.as_ref()?.snake.is_none().then(|| ui.say("watching")),
    }
}

fn page(ui: Ui) -> Page {
    let Some(online) = ui.online.as_deref() else {
        return ui.sheet(ui.say("online"), None, vec![]);
    };
    let (client, heading) =
        (&online.client, say!(ui.locale, "room", code = online.client.invitation.code.to_string()));
    let trouble = match client.connection {
        Connection::Open if online.me().is_some() => None,
        Connection::Opening | Connection::Open => Some(ui.say("connecting")),
        Connection::Lost(_) => Some(ui.say("reconnecting")),
        Connection::NoServer => Some(ui.say("no-server")),
        Connection::GivenUp => Some(ui.say("connection-lost")),
        Connection::Closed(reason) => Some(ui.say(&format!("closed-{reason}"))),
    };
    if let Some(trouble) = trouble {
        let again =
            trigger(JoinRoom { invitation: client.invitation.clone(), link: online.link.clone() });
        let footer = client.has_ended().then(|| ui.footer(vec![], ui.button("page-again", again)));
        let content = down![
            picture(Picture::icon("host")).at_least(40),
            text(trouble, Ink::Bright),
            spacer()
        ]
        .grow();
        let page = ui.sheet(heading, None, widgets![content, footer]);
        // Or the focus would still be on Back when the lobby appears.
        return if client.has_ended() { page } else { page.focusing("ready") };
    }

    let seats = client.lobby.seats();
    let is_ready = online.me().is_some_and(|me| me.is_ready);
    let watchers =
        client.lobby.players.len() - seats.iter().filter(|seat| seat.bot.is_none()).count();
    let rules = &client.lobby.rules;
    let advice = match online.choice().flaw().filter(|_| online.leads()) {
        Some(flaw) => text(flaw.explain(&ui.locale), Ink::Danger),
        None if seats.iter().all(|seat| seat.id != client.id) => {
            text(ui.say("watching"), Ink::Accent)
        }
        None if seats.len() < 2 => text(ui.say("invite"), Ink::Accent),
        None => {
            text(ui.say(if is_ready { "waiting-for-others" } else { "all-ready" }), Ink::Accent)
        }
    };
    let places =
        (0..rules.options.most_snakes().into()).map(|index| seat(&ui, online, &seats, index));
    let choices = match online.leads() {
        true => {
            grid(ui.either(2, 1), [ui.setting("wins"), ui.button("change", Screen::Setup.visit())])
        }
        false => text(format!("{} {}", ui.say("wins"), rules.wins), Ink::Dim),
    };
    let controls = down![
        grid(2, places).gap(4).fill(),
        (watchers > 0).then(|| text(say!(ui.locale, "watchers", count = watchers), Ink::Dim)),
        name(names::rules_name(&ui.locale, &rules.options), Ink::Bright),
        choices,
    ]
    .gap(4)
    .fill();
    let view =
        down![picture(Picture::Code(online.link.clone())), name(&online.link, Ink::Dim)].gap(2);
    let link = Outgoing::Link { link: online.link.clone(), has_site: true };
    let others = widgets![
        ui.button("share-link", move |commands: &mut Commands| _ =
            commands.write_message(link.clone()))
            .unhinted_key(Action::Link),
        ui.button("name", text_entry::begin(Subject::Player)),
        ui.button("skins", Screen::Skins.visit()),
    ];
    let ready = ui
        .button(if is_ready { "not-ready" } else { "ready" }, once_with(be_ready, !is_ready))
        .id("ready")
        .key(Action::Start);
    let page = ui.sheet(
        heading,
        None,
        widgets![ui.with_a_view(controls, view), advice, ui.footer(others, ready)],
    );
    // Space means ready wherever the focus is, as the button says. Enter chooses.
    page.claiming(move |commands, press, _| {
        let is_space = press.source == Source::Key(KeyCode::Space);
        is_space.then(|| commands.run_system_cached_with(be_ready, !is_ready)).is_some()
    })
}

/// Whoever leads can put a bot in a seat that no person has.
fn seat(ui: &Ui, online: &Online, seats: &[Player], index: usize) -> Widget {
    let content = match seats.get(index) {
        Some(player) => {
            let (state, ink) = match player {
                Player { is_away: true, .. } => ("away", Ink::Danger),
                Player { is_ready: true, .. } => ("ready", Ink::Good),
                _ => ("not-ready", Ink::Dim),
            };
            // In a round each seat has its own colour, so that comes first.
            let skin = player.profile.skin;
            let looks = [
                Some(
                    player
                        .bot
                        .map_or(Picture::Snake(index, Direction::Right), |_| Picture::icon("bot")),
                ),
                (skin != default()).then_some(Picture::Skin(skin)),
            ];
            let own = if player.id == online.client.id { "▶ " } else { "" };
            down![
                name(
                    format!("{own}{}", names::member_name(&ui.locale, player, index)),
                    Ink::of_snake(index)
                ),
                across![looks.into_iter().flatten().map(|look| picture(look).at_least(16))]
                    .stretched()
                    .grow(),
                text(ui.say(state), ink)
            ]
        }
        None => {
            down![text(ui.say(if online.leads() { "add-a-bot" } else { "empty-seat" }), Ink::Dim)]
                .centred()
        }
    };
    let people = seats.iter().filter(|seat| seat.bot.is_none()).count();
    let Some(nth) = index.checked_sub(people).filter(|_| online.leads()) else {
        return panel(content.gap(0)).padded(4);
    };
    let change = edit(move |online: &mut Online| {
        let (now, end) = (online.bots.get(nth).copied(), online.bots.len());
        online.bots.splice(nth.min(end)..(nth + 1).min(end), cycle(&BOTS, &now, 1));
        online.bots.truncate(3);
    });
    let label = seats
        .get(index)
        .map_or_else(|| ui.say("add-a-bot"), |bot| names::member_name(&ui.locale, bot, index));
    tile(label, change, content.gap(0)).id(format!("seat-{index}"))
}
