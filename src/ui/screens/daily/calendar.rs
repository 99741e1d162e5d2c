//! The daily game, and a calendar of those before it.

use bevy::prelude::*;
use time::Date;

use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::Measure;
use crate::play::NewGame;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Ink, LINE, Picture, place_of};
use crate::ui::widgets::{Act, Page, Widget, edit, grid, picture, stepper, tab, text, trigger};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<EarlierDay>();
    app.add_systems(OnEnter(Screen::Daily), |mut day: ResMut<EarlierDay>| day.0 = None);
    add_page(app, Screen::Daily, page);
}

/// The day that is chosen. With none it is today, which changes at midnight.
#[derive(Resource, Default)]
struct EarlierDay(Option<Date>);

fn choose(date: Date, today: Date) -> impl Act {
    edit(move |day: &mut EarlierDay| day.0 = (date < today).then_some(date))
}

fn page(ui: Ui, day: Res<EarlierDay>, records: Res<Records>) -> Page {
    let today = ui.host.today();
    let date = day.0.map_or(today, |date| date.min(today));
    let calendar = calendar(&ui, date, today, &records);
    let options = daily::options(date);
    let view = down![
        picture(Picture::Start(options.clone(), place_of(&options, &GameKind::Daily(date)))),
        text(names::task(&ui.locale, &options), Ink::Bright),
        text(names::twist_names(&ui.locale, &options).join(" · "), Ink::Dim),
    ];
    let streak = ui.streak(&records);
    let streak = (streak > 0).then(|| text(say!(ui.locale, "days", count = streak), Ink::Accent));
    let footer = ui.footer(
        vec![text(standing(&ui, date, &records), Ink::Accent)],
        ui.button("play", trigger(NewGame::Daily(date))),
    );
    ui.sheet(ui.say("daily"), streak, widgets![ui.with_a_view(calendar, view.gap(2)), footer])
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
    let words = match best.measure {
        Measure::Steps(_) | Measure::Time(_) => {
            format!("{} {}", mark(date, records), best.measure.say(&ui.locale))
        }
        Measure::Score(_) => best.measure.say_as_best(&ui.locale),
    };
    if daily::is_on_time(records, date) {
        words
    } else {
        format!("{words} · {}", ui.say("played-late"))
    }
}

/// A day's mark: a star for a win and a dot for a score, hollow if the game was only played late.
fn mark(date: Date, records: &Records) -> &'static str {
    let Some(best) = daily::best(records, date) else { return "" };
    match (best.measure, daily::is_on_time(records, date)) {
        (Measure::Steps(_) | Measure::Time(_), true) => "★",
        (Measure::Steps(_) | Measure::Time(_), false) => "☆",
        (Measure::Score(_), true) => "·",
        (Measure::Score(_), false) => "°",
    }
}

fn square(ui: &Ui, date: Date, is_chosen: bool, records: &Records) -> Widget {
    if date > ui.host.today() {
        return across![text(date.day(), Ink::Faint)]
            .centred()
            .at_least(week_height(ui))
            .unspoken();
    }
    tab(format!("{}{}", date.day(), mark(date, records)), is_chosen, choose(date, ui.host.today()))
        .id(date)
        .label(date.to_string())
        .value(standing(ui, date, records))
        .padded(0)
        .at_least(week_height(ui))
}

/// On a low window six weeks must fit with no scrolling, or today could be out of view.
fn week_height(ui: &Ui) -> i32 {
    if ui.is_low() { LINE + 3 } else { ui.layout.row }
}
