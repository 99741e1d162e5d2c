//! The seats in a room's lobby: who has each, whether they are ready, and what they have won.

use bevy::prelude::*;

use crate::autopilot::Strength;
use crate::net::protocol::Player;
use crate::play::Online;
use crate::rules::Direction;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Coat, Ink, Picture};
use crate::ui::widgets::{Widget, cycle, edit, grid, name, panel, picture, pips, text, tile};

const BOTS: [Option<Strength>; 5] = [
    None,
    Some(Strength::Easy),
    Some(Strength::Medium),
    Some(Strength::Hard),
    Some(Strength::Expert),
];
const MOST_BOTS: usize = 3;

pub fn all(ui: &Ui, online: &Online) -> Widget {
    let lobby = &online.client.lobby;
    let seats = lobby.seats();
    grid(2, (0..lobby.seat_count()).map(|index| seat(ui, online, &seats, index))).gap(4)
}

/// A person's name, after an arrow if they are the player, and before a star if they lead.
pub fn title(ui: &Ui, online: &Online, player: &Player) -> String {
    let arrow = if player.id == online.client.id { "▶\u{a0}" } else { "" };
    let star = if player.id == online.client.lobby.leader { "\u{a0}★" } else { "" };
    format!("{arrow}{}{star}", names::member_name(&ui.locale, player))
}

/// One seat. The room's leader can press a seat that no person has, to put a bot in it.
fn seat(ui: &Ui, online: &Online, seats: &[Player], index: usize) -> Widget {
    let may_choose = online.client.leads() && !online.client.lobby.is_playing;
    let content = match seats.get(index) {
        Some(player) => occupant(ui, online, player, index),
        None => {
            let id = if may_choose { "add-a-bot" } else { "empty-seat" };
            down![text(ui.say(id), Ink::Dim)].centred()
        }
    };
    let people = seats.iter().filter(|seat| seat.bot.is_none()).count();
    if index < people || !may_choose {
        return panel(content.gap(0)).padded(4);
    }
    let change = edit(move |online: &mut Online| {
        online.choose(|choices| cycle_bot(&mut choices.bots, index - people));
    });
    let label = match seats.get(index) {
        Some(bot) => names::member_name(&ui.locale, bot),
        None => ui.say("add-a-bot"),
    };
    tile(label, change, content.gap(0)).id(format!("seat-{index}"))
}

/// The name, looks, state and wins of the player in the seat at `index`.
fn occupant(ui: &Ui, online: &Online, player: &Player, index: usize) -> Widget {
    let lobby = &online.client.lobby;
    let (state, ink) = if player.is_away {
        ("away", Ink::Danger)
    } else if lobby.is_playing {
        ("playing", Ink::Good)
    } else if player.is_ready {
        ("ready", Ink::Good)
    } else {
        ("not-ready", Ink::Dim)
    };
    let coat = Coat::of_seats(lobby.seats().iter().map(|seat| seat.profile.skin))[index];
    let figure = if player.bot.is_some() || player.profile.is_program {
        Picture::icon("bot")
    } else {
        Picture::Snake(coat, Direction::Right)
    };
    let colour = Ink::Coat(coat);
    let spoken = format!("{} {}", ui.say("wins"), player.wins);
    let wins = pips(player.wins.into(), lobby.rules.wins.into(), colour).spoken_as([spoken]);
    down![
        name(title(ui, online, player), colour),
        picture(figure).at_least(16),
        text(ui.say(state), ink),
        wins
    ]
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
