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
    Page, Widget, cycle, edit, grid, name, once_with, panel, picture, send, spacer, text, tile,
    trigger,
};

const BOTS: [Option<Strength>; 4] =
    [None, Some(Strength::Easy), Some(Strength::Medium), Some(Strength::Hard)];
const MOST_BOTS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Room, page);
    app.add_systems(Update, sound_arrivals.run_if(resource_exists::<Online>).in_set(Phase::React));
}

fn sound_arrivals(
    online: Res<Online>,
    mut last_count: Local<usize>,
    mut sounds: MessageWriter<Sound>,
) {
    let count = online.client.lobby.players.len();
    if count > *last_count {
        sounds.write(Sound::Food);
    }
    *last_count = count;
}

pub fn be_ready(In(is_ready): In<bool>, online: Res<Online>, mut commands: Commands) {
    online.client.send(&ToServer::Ready(is_ready));
    Screen::Room.open(&mut commands);
}

/// What a player must know of the room during a round.
pub fn news(ui: &Ui, online: &Online) -> Option<String> {
    if matches!(online.client.connection, Connection::Lost(_)) {
        return Some(ui.say("reconnecting"));
    }
    let round = online.client.round.as_ref()?;
    round.snake.is_none().then(|| ui.say("watching"))
}

fn page(ui: Ui) -> Page {
    let Some(online) = ui.online.as_deref() else {
        return ui.sheet(ui.say("online"), None, vec![]);
    };
    let heading = say!(ui.locale, "room", code = online.client.invitation.code.to_string());
    match connection_status(&ui, online) {
        Some(status) => status_page(&ui, online, heading, status),
        None => lobby_page(&ui, online, heading),
    }
}

/// Why the lobby cannot be shown, or `None` if it can.
fn connection_status(ui: &Ui, online: &Online) -> Option<String> {
    match online.client.connection {
        Connection::Open if online.me().is_some() => None,
        Connection::Opening | Connection::Open => Some(ui.say("connecting")),
        Connection::Lost(_) => Some(ui.say("reconnecting")),
        Connection::NoServer => Some(ui.say("no-server")),
        Connection::GivenUp => Some(ui.say("connection-lost")),
        Connection::Closed(reason) => Some(ui.say(&format!("closed-{reason}"))),
    }
}

fn status_page(ui: &Ui, online: &Online, heading: String, status: String) -> Page {
    let client = &online.client;
    let again =
        trigger(JoinRoom { invitation: client.invitation.clone(), link: online.link.clone() });
    let footer = client.has_ended().then(|| ui.footer(vec![], ui.button("page-again", again)));
    let content =
        down![picture(Picture::icon("host")).at_least(40), text(status, Ink::Bright), spacer()];
    let page = ui.sheet(heading, None, widgets![content.grow(), footer]);
    // Without `focusing`, the focus would still be on Back when the lobby appears.
    if client.has_ended() { page } else { page.focusing("ready") }
}

fn lobby_page(ui: &Ui, online: &Online, heading: String) -> Page {
    let lobby = &online.client.lobby;
    let rules = &lobby.rules;
    let seats = lobby.seats();
    let is_ready = online.me().is_some_and(|me| me.is_ready);
    let watchers = lobby.players.len() - count_people(&seats);
    let advice = advice(ui, online, &seats, is_ready);
    let places =
        (0..rules.options.most_snakes().into()).map(|index| seat(ui, online, &seats, index));
    let choices = if online.leads() {
        grid(ui.either(2, 1), [ui.setting("wins"), ui.button("change", Screen::Setup.visit())])
    } else {
        text(format!("{} {}", ui.say("wins"), rules.wins), Ink::Dim)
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
        ui.button("share-link", send(link)).unhinted_key(Action::Link),
        ui.button("name", text_entry::begin(Subject::Player)),
        ui.button("skins", Screen::Skins.visit()),
    ];
    let ready = ui
        .button(if is_ready { "not-ready" } else { "ready" }, once_with(be_ready, !is_ready))
        .id("ready")
        .key(Action::Start);
    let content = widgets![ui.with_a_view(controls, view), advice, ui.footer(others, ready)];
    // Space means ready wherever the focus is, as the button says. Enter presses the focused control.
    ui.sheet(heading, None, content).claiming(move |commands, press, _| {
        let is_space = press.source == Source::Key(KeyCode::Space);
        if is_space {
            commands.run_system_cached_with(be_ready, !is_ready);
        }
        is_space
    })
}

fn count_people(seats: &[Player]) -> usize {
    seats.iter().filter(|seat| seat.bot.is_none()).count()
}

/// The line that says what the room is waiting for.
fn advice(ui: &Ui, online: &Online, seats: &[Player], is_ready: bool) -> Widget {
    if online.leads()
        && let Some(flaw) = online.choice().flaw()
    {
        return text(flaw.explain(&ui.locale), Ink::Danger);
    }
    let id = if seats.iter().all(|seat| seat.id != online.client.id) {
        "watching"
    } else if seats.len() < 2 {
        "invite"
    } else if is_ready {
        "waiting-for-others"
    } else {
        "all-ready"
    };
    text(ui.say(id), Ink::Accent)
}

/// One seat. The room's leader can press a seat that no person has, to put a bot in it.
fn seat(ui: &Ui, online: &Online, seats: &[Player], index: usize) -> Widget {
    let content = match seats.get(index) {
        Some(player) => occupant(ui, online, player, index),
        None => {
            let id = if online.leads() { "add-a-bot" } else { "empty-seat" };
            down![text(ui.say(id), Ink::Dim)].centred()
        }
    };
    let people = count_people(seats);
    if index < people || !online.leads() {
        return panel(content.gap(0)).padded(4);
    }
    let change = edit(move |online: &mut Online| cycle_bot(&mut online.bots, index - people));
    let label = match seats.get(index) {
        Some(bot) => names::member_name(&ui.locale, bot, index),
        None => ui.say("add-a-bot"),
    };
    tile(label, change, content.gap(0)).id(format!("seat-{index}"))
}

/// The name, looks and state of the player in the seat at `index`.
fn occupant(ui: &Ui, online: &Online, player: &Player, index: usize) -> Widget {
    let (state, ink) = if player.is_away {
        ("away", Ink::Danger)
    } else if player.is_ready {
        ("ready", Ink::Good)
    } else {
        ("not-ready", Ink::Dim)
    };
    // In a round each seat has its own colour, so the snake in that colour comes before the skin.
    let figure = match player.bot {
        Some(_) => Picture::icon("bot"),
        None => Picture::Snake(index, Direction::Right),
    };
    let skin = player.profile.skin;
    let looks = across![
        picture(figure).at_least(16),
        (skin != default()).then(|| picture(Picture::Skin(skin)).at_least(16))
    ];
    let marker = if player.id == online.client.id { "▶ " } else { "" };
    let title = format!("{marker}{}", names::member_name(&ui.locale, player, index));
    down![name(title, Ink::of_snake(index)), looks.stretched().grow(), text(ui.say(state), ink)]
}

/// Makes the bot at `index` stronger, or removes it if it is the strongest. If there is none, adds one.
fn cycle_bot(bots: &mut Vec<Strength>, index: usize) {
    let current = bots.get(index).copied();
    if current.is_some() {
        bots.remove(index);
    }
    if let Some(next) = cycle(&BOTS, &current, 1) {
        bots.insert(index.min(bots.len()), next);
    }
    bots.truncate(MOST_BOTS);
}
