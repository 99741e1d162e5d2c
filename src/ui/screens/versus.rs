//! Setting a match up, and the scoreboard after each round.

use bevy::prelude::*;

use super::{Screen, add_page};
use crate::base::Locale;
use crate::data::settings::{Action, Seat, Settings};
use crate::data::versus::Match;
use crate::play;
use crate::rules::{Snake, Status};
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, Style, cycle, edit, once};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Versus, page);
}

fn page(locale: Res<Locale>, settings: Res<Settings>, gamepads: Query<&Gamepad>) -> Page {
    let (versus, options) = (Match::of(&settings), settings.options(0));
    let wanted_pads = settings.seats.iter().filter(|seat| **seat == Seat::Gamepad).count();
    let help = match versus.seats.len() {
        0 | 1 => say!(locale, "too-few-seats"),
        seats if seats > options.most_snakes().into() => say!(locale, "too-few-starts"),
        _ if wanted_pads > gamepads.count() => say!(locale, "too-few-gamepads"),
        _ => say!(locale, "versus-goal", goal = options.versus_goal()),
    };
    let mut page = Page::sheet(&locale, "versus", Screen::More)
        .line(help, Ink::Body)
        .button(say!(locale, "start"), once(play::start_match))
        .help(say!(locale, "versus-twists"));
    for (index, &seat) in settings.seats.iter().enumerate() {
        let change = move |by| {
            edit(move |settings: &mut Settings| {
                let seats = &mut settings.seats;
                let is_free =
                    |each: &Seat| *each == seat || !each.is_keys() || !seats.contains(each);
                let free: Vec<_> = Seat::ALL.iter().copied().filter(is_free).collect();
                seats[index] = cycle(&free, &seat, by);
            })
        };
        let help = if seat.strength().is_some() { "computer-help" } else { "seat-help" };
        page = page
            .choice(
                say!(locale, "player", number = index + 1),
                seat.name(&locale, &settings),
                change,
            )
            .help(say!(locale, help));
    }
    page.setting(&locale, &settings, "wins").maze_choice(&locale, &settings).shortcut(
        Action::Start,
        say!(locale, "start"),
        once(play::start_match),
    )
}

pub(super) fn scoreboard(
    locale: &Locale,
    settings: &Settings,
    versus: &Match,
    snakes: &Query<&Snake>,
) -> Page {
    let after = versus.after(snakes);
    let winner = snakes.iter().find(|snake| snake.status == Status::Won).map(|snake| snake.id);
    let (verdict, again) = match (winner, after.champion()) {
        (None, _) => ("round-drawn", "next-round"),
        (Some(_), None) => ("takes-the-round", "next-round"),
        (Some(_), Some(_)) => ("takes-the-match", "rematch"),
    };
    let heading = match winner {
        Some(id) => (say!(locale, "player", number = id + 1), Ink::of_snake(id)),
        None => (say!(locale, "a-draw"), Ink::Accent),
    };
    let mut page = Page::new(Style::Card)
        .heading(heading.0, heading.1)
        .line(say!(locale, verdict), Ink::Accent);
    for (id, &(_, wins)) in after.seats.iter().enumerate() {
        let stars = match after.wins_needed {
            needed @ ..=5 => {
                "★".repeat(wins.into()) + &"·".repeat(needed.saturating_sub(wins).into())
            }
            needed => format!("★ {wins}/{needed}"),
        };
        let line = format!("{}\t{stars}", after.player(id, locale, settings).unwrap_or_default());
        page = page.line(line, Ink::of_snake(id));
    }
    page.shortcut(Action::Start, say!(locale, again), once(play::again))
}
