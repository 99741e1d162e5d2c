//! The daily game, and a calendar of those before it.

use std::sync::Arc;

use bevy::prelude::*;
use time::Date;

use crate::base::{Host, Locale};
use crate::data::daily::{self, ExcusedDays};
use crate::data::kind::GameKind;
use crate::data::links::Link;
use crate::data::medals::Targets;
use crate::data::records::{Records, Table};
use crate::data::replay::Replay;
use crate::data::settings::{Action, Settings};
use crate::data::sharing::Outgoing;
use crate::data::storage::Store;
use crate::play::NewGame;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, LINE, Picture, place_of};
use crate::ui::widgets::{
    Act, Page, Widget, block, edit, grid, once_with, picture, stepper, tab, text, trigger,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EarlierDay>();
    app.add_systems(OnExit(Screen::Daily), |mut day: ResMut<EarlierDay>| day.0 = None);
    add_page(app, Screen::Daily, page);
}

/// The day that is chosen. With none it is today, which changes at midnight.
#[derive(Resource, Default)]
pub struct EarlierDay(pub Option<Date>);

fn choose(date: Date, today: Date) -> impl Act {
    edit(move |day: &mut EarlierDay| day.0 = (date < today).then_some(date))
}

/// Copies the result of a game of that day, with a link to the day.
pub fn share(
    In((date, replay)): In<(Date, Arc<Replay>)>,
    records: Res<Records>,
    excused: Res<ExcusedDays>,
    locale: Res<Locale>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    let streak = if date == host.today() { daily::streak(&records, &excused, date) } else { 0 };
    let summary = daily::summary(&daily::name(date), &replay, &records, streak, &locale);
    outgoing.write(Outgoing::message(&summary, Link::to_daily(date), &settings, &host));
}

fn page(ui: Ui, day: Res<EarlierDay>, records: Res<Records>, store: Res<Store>) -> Page {
    let today = ui.host.today();
    let date = day.0.map_or(today, |date| date.min(today));
    let next = text(say!(ui.locale, "next-daily", hours = ui.host.hours_to_midnight()), Ink::Dim);
    let calendar =
        down![calendar(&ui, date, today, &records), (!ui.is_low()).then(|| next.clone())];
    let options = daily::options(date);
    let kind = GameKind::Daily(date);
    let par = Targets::of(&options, &kind).and_then(Targets::par);
    let task = names::task(&ui.locale, &options);
    let par =
        par.map_or_else(|| ui.say("before-the-first"), |par| say!(ui.locale, "par-is", par = par));
    let view = down![
        picture(Picture::Start(options.clone(), place_of(&options, &kind))),
        text(format!("{task} {par}"), Ink::Bright),
        text(names::twist_names(&ui.locale, &options).join(" · "), Ink::Dim),
        ui.is_low().then_some(next),
    ];
    let streak = ui.streak(&records);
    let streak = (streak > 0).then(|| text(say!(ui.locale, "days", count = streak), Ink::Accent));
    let best = daily::best(&records, date).and_then(|best| best.replay(&store));
    let share =
        best.map(|best| ui.button("share", once_with(share, (date, best))).key(Action::Link));
    let footer = ui.footer(
        widgets![text(standing(&ui, date, &records), Ink::Accent), share],
        ui.button("play", trigger(NewGame::Daily(date))),
    );
    let number = daily::number(date).map(|number| format!(" #{number}")).unwrap_or_default();
    let heading = format!("{}{number}", ui.say("daily"));
    ui.sheet(heading, streak, widgets![ui.with_a_view(calendar, view.gap(2)), footer])
}

/// The month of the chosen `date`, with a button for each day up to today.
fn calendar(ui: &Ui, date: Date, today: Date, records: &Records) -> Widget {
    let first = date.replace_day(1).unwrap_or(date);
    let turn_month = move |by: i32| {
        let length = time::Duration::days(date.month().length(date.year()).into());
        let other = if by < 0 { first.previous_day() } else { first.checked_add(length) };
        choose(other.unwrap_or(date), today)
    };
    let heading = format!("{}-{:02}", date.year(), u8::from(date.month()));
    let month = stepper(default(), heading, turn_month).id("month").label(ui.say("month"));
    let weekdays = ui.say("weekdays");
    let weekdays = weekdays.split(' ').map(|name| text(name, Ink::Dim).unspoken());
    let blanks = (0..first.weekday().number_days_from_monday()).map(|_| Widget::default());
    let days = std::iter::successors(Some(first), |day| day.next_day())
        .take_while(|day| day.month() == date.month());
    let days = days.map(|day| square(ui, day, day == date, records));
    down![month, grid(7, widgets![weekdays, blanks, days]).gap(2)]
}

/// How the player has done in the daily game of `date`.
pub fn standing(ui: &Ui, date: Date, records: &Records) -> String {
    let Some(best) = daily::best(records, date) else {
        return ui.say(if date == ui.host.today() { "not-played" } else { "no-best" });
    };
    let words = match records.medal(&Table::Daily(date)) {
        Some(_) => format!("{} {}", mark(date, records), best.measure.say(&ui.locale)),
        None => best.measure.say_as_best(&ui.locale),
    };
    if daily::is_on_time(records, date) {
        words
    } else {
        format!("{words} · {}", ui.say("played-late"))
    }
}

/// A day's mark: its medal's stars, or a dot for a score. They are hollow if it was only played late.
fn mark(date: Date, records: &Records) -> String {
    let (star, dot) = if daily::is_on_time(records, date) { ("★", "·") } else { ("☆", "°") };
    match records.medal(&Table::Daily(date)) {
        Some(medal) => star.repeat(medal.stars()),
        None => daily::best(records, date).map_or("", |_| dot).into(),
    }
}

fn square(ui: &Ui, date: Date, is_chosen: bool, records: &Records) -> Widget {
    if date > ui.host.today() {
        return across![text(date.day(), Ink::Faint)]
            .centred()
            .at_least(week_height(ui))
            .unspoken();
    }
    let medal = records.medal(&Table::Daily(date));
    let label = if medal.is_some() {
        date.day().to_string()
    } else {
        format!("{}{}", date.day(), mark(date, records))
    };
    let ink = if is_chosen { Ink::Ground } else { Ink::Bright };
    // Three stars are wider than a day, so a medal is that many pips under its number.
    let pip = |_| block(if is_chosen { Ink::Ground } else { Ink::Accent }).width(5).height(3);
    let pips = medal.map(|medal| across![(0..medal.stars()).map(pip)].gap(2).centred());
    tab(&label, is_chosen, choose(date, ui.host.today()))
        .showing(down![text(&label, ink), pips].gap(0))
        .id(date)
        .label(date.to_string())
        .value(standing(ui, date, records))
        .padded(0)
        .at_least(week_height(ui))
}

/// On a low window six weeks must fit with no scrolling, or today could be out of view.
fn week_height(ui: &Ui) -> i32 {
    if ui.is_low() { LINE + 5 } else { ui.layout.row }
}
