//! The sprints of this week, each with the player's best times.

use bevy::prelude::*;

use crate::data::kind::GameKind;
use crate::data::records::{Record, Records, Table};
use crate::data::settings::Action;
use crate::data::sprint::{Course, Distance, Sprint};
use crate::data::storage::Store;
use crate::play::NewGame;
use crate::rules::Options;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::watching::replay;
use crate::ui::view::{Ink, Picture, place_of};
use crate::ui::widgets::{
    Page, Widget, button, edit, grid, once_with, picture, tab, text, trigger,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Chosen(last_run(app.world().resource())));
    add_page(app, Screen::Sprint, page);
}

#[derive(Resource)]
pub struct Chosen(pub Sprint);

/// The category that was run on the latest day.
fn last_run(records: &Records) -> Sprint {
    let mut sprints = records.latest_tables().into_iter().filter_map(|table| match table {
        Table::Sprint(sprint) => Some(sprint),
        _ => None,
    });
    sprints.next().unwrap_or_default()
}

/// The best finish on this week's seed.
pub fn weeks_best<'a>(ui: &Ui, sprint: Sprint, records: &'a Records) -> Option<&'a Record> {
    let best =
        records.best_on_seed(&Table::Sprint(sprint), sprint.options(ui.host.today()).seed)?;
    best.measure.is_a_win().then_some(best)
}

fn page(ui: Ui, chosen: Res<Chosen>, records: Res<Records>, store: Res<Store>) -> Page {
    let sprint = chosen.0;
    let courses = Course::ALL.iter().map(|&course| {
        let choose = edit(move |chosen: &mut Chosen| chosen.0.course = course);
        tab(ui.say(&format!("course-{course}")), course == sprint.course, choose)
            .id(course)
            .padded(2)
    });
    let headings = ["goal", "this-week", "all-time"].map(|id| text(ui.say(id), Ink::Dim).grow());
    let rows = Distance::ALL
        .iter()
        .map(|&distance| row(&ui, Sprint { distance, ..sprint }, sprint, &records));
    let controls =
        down![grid(ui.either(4, 2), courses).gap(4), across![headings].gap(0).unspoken(), rows]
            .gap(4);

    let options = sprint.options(ui.host.today());
    let days_left = 7 - ui.host.today().weekday().number_days_from_monday();
    let view = down![
        picture(Picture::Start(options.clone(), place_of(&options, &GameKind::Sprint(sprint)))),
        text(
            names::choices(&ui.locale, &Options { goal: None, steady: false, ..options }),
            Ink::Bright
        ),
        text(ui.say("sprint-help"), Ink::Dim),
        text(say!(ui.locale, "days-left", count = days_left), Ink::Dim),
    ];
    let best = weeks_best(&ui, sprint, &records).and_then(|best| best.replay(&store));
    let send = best
        .map(|best| ui.button("challenge", once_with(replay::copy_link, best)).key(Action::Link));
    let footer = ui.footer(widgets![send], ui.button("play", trigger(NewGame::Sprint(sprint))));
    ui.sheet(ui.say("sprint"), None, widgets![ui.with_a_view(controls.fill(), view.gap(0)), footer])
}

/// A press chooses the row, and a press on the chosen row runs it.
fn row(ui: &Ui, sprint: Sprint, chosen: Sprint, records: &Records) -> Widget {
    let is_chosen = sprint == chosen;
    let all_time = records.best(&Table::Sprint(sprint)).filter(|best| best.is_a_win());
    let times = [weeks_best(ui, sprint, records).map(|best| best.measure), all_time]
        .map(|time| time.map_or("-".into(), |time| time.say(&ui.locale)));
    let name = names::distance_name(&ui.locale, sprint.distance);
    let ink = if is_chosen { Ink::Ground } else { Ink::Bright };
    let cells = [&name, &times[0], &times[1]].map(|cell| text(cell, ink).grow());
    let press = move |commands: &mut Commands| {
        if is_chosen {
            commands.trigger(NewGame::Sprint(sprint));
        } else {
            commands.insert_resource(Chosen(sprint));
        }
    };
    button(&name, press)
        .chosen(is_chosen)
        .showing(across![cells].gap(0))
        .id(sprint.distance)
        .value(format!("{} {}, {} {}", ui.say("this-week"), times[0], ui.say("all-time"), times[1]))
        .padded(0)
        .fill()
}
