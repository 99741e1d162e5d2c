//! The daily game, and a calendar of those before it.

use bevy::prelude::*;
use time::Date;

use super::sheet::Ui;
use super::{Screen, add_page, names};
use crate::base::Host;
use crate::data::daily;
use crate::data::records::Records;
use crate::play::NewGame;
use crate::rules::Status;
use crate::ui::view::{Ink, Picture, Scene};
use crate::ui::widgets::{Act, Page, Widget, edit, grid, picture, stepper, tab, text, trigger};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Day(Date::MIN));
    app.add_systems(OnEnter(Screen::Daily), |host: Res<Host>, mut day: ResMut<Day>| {
        day.0 = host.today()
    });
    add_page(app, Screen::Daily, page);
}

/// The one that is chosen.
#[derive(Resource)]
struct Day(Date);

fn choose(date: Date) -> impl Act {
    edit(move |day: &mut Day| day.0 = date)
}

fn page(ui: Ui, day: Res<Day>, records: Res<Records>) -> Page {
    let (date, today) = (day.0.min(ui.host.today()), ui.host.today());
    let first = date.replace_day(1).unwrap_or(date);
    let turn = move |by: i32| {
        choose(
            if by < 0 {
                first.previous_day()
            } else {
                first.checked_add(time::Duration::days(date.month().length(date.year()).into()))
            }
            .unwrap_or(date)
            .min(today),
        )
    };
    let month = stepper(default(), format!("{}-{:02}", date.year(), u8::from(date.month())), turn)
        .id("month")
        .label(ui.say("month"));
    let weekdays = ui.say("weekdays");
    let weekdays = weekdays.split(' ').map(|name| text(name, Ink::Dim).unspoken());
    let blanks = (0..first.weekday().number_days_from_monday()).map(|_| Widget::default());
    let days = std::iter::successors(Some(first), |it| it.next_day())
        .take_while(|it| it.month() == date.month());
    let days = days.map(|each| square(&ui, each, each == date, &records));
    let calendar = down![month, grid(7, widgets![weekdays, blanks, days]).gap(2)];

    let options = daily::options(date);
    let view = down![
        picture(Picture::Start(options.clone(), Scene::Daily)),
        text(names::task(&ui.locale, &options), Ink::Bright),
        text(names::twist_names(&ui.locale, &options).join(" · "), Ink::Dim),
    ];
    let streak = daily::streak(&records, &ui.host);
    let streak = (streak > 0).then(|| text(say!(ui.locale, "days", count = streak), Ink::Accent));
    let footer = ui.footer(
        vec![text(standing(&ui, date, &records), Ink::Accent)],
        ui.button("play", trigger(NewGame::Daily(date))),
    );
    ui.sheet(ui.say("daily"), streak, widgets![ui.with_a_view(calendar, view.gap(2)), footer])
}

/// How the player has done on that day.
pub(super) fn standing(ui: &Ui, date: Date, records: &Records) -> String {
    match daily::best(records, date).map(|replay| replay.result) {
        Some(best) if best.status == Status::Won => {
            format!("★ {}", say!(ui.locale, "steps-of", steps = best.steps))
        }
        Some(best) => say!(ui.locale, "best-of", score = best.score),
        None if date == ui.host.today() => ui.say("not-played"),
        None => ui.say("no-best"),
    }
}

fn square(ui: &Ui, date: Date, is_chosen: bool, records: &Records) -> Widget {
    if date > ui.host.today() {
        return across![text(date.day(), Ink::Faint)].centred().at_least(ui.layout.row).unspoken();
    }
    let sign = daily::best(records, date)
        .map_or("", |best| if best.result.status == Status::Won { "★" } else { "·" });
    tab(format!("{}{sign}", date.day()), is_chosen, choose(date))
        .id(date)
        .label(date.to_string())
        .value(standing(ui, date, records))
        .padded(0)
}
