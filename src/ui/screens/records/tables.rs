//! A table of records, and the others of its group. Choosing a row shows its replay.

use std::sync::Arc;

use bevy::prelude::*;

use crate::data::records::{Records, Table};
use crate::data::replay::{Measure, Outcome, Replay, clock_text};
use crate::data::storage::Store;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::watching::replay;
use crate::ui::view::{GAP, Ink, Picture};
use crate::ui::widgets::{Act, Page, Widget, button, edit, picture, stepper, text};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Showing>();
    add_page(app, Screen::Table, page);
}

/// A group of tables, and which of them is shown.
#[derive(Resource, Clone, Default)]
struct Showing {
    tables: Arc<[Table]>,
    index: usize,
}

/// Opens the table at `index` of this group.
pub fn show(tables: Arc<[Table]>, index: usize) -> impl Act {
    move |commands: &mut Commands| {
        commands.insert_resource(Showing { tables: tables.clone(), index });
        Screen::Table.visit()(commands);
    }
}

/// The headings of the columns, and their widths.
const COLUMNS: [(&str, f32); 5] =
    [("rank", 0.5), ("score", 1.0), ("length", 1.0), ("steps", 1.2), ("date", 1.9)];

fn columns(cells: [Widget; COLUMNS.len()]) -> Widget {
    across![cells.into_iter().zip(COLUMNS).map(|(cell, (_, share))| cell.share(share))].gap(0)
}

fn page(ui: Ui, records: Res<Records>, store: Res<Store>, showing: Res<Showing>) -> Page {
    let count = showing.tables.len();
    let index = showing.index;
    let Some(table) = showing.tables.get(index) else { return ui.sheet(default(), None, vec![]) };
    let rows = records.best_ten(table);
    let rows: Vec<_> = rows.iter().filter_map(|record| record.replay(&store)).collect();
    let title =
        rows.first().map(|best| names::game_name(&ui.locale, &best.options, &best.label.kind));
    let turn = move |by: i32| {
        edit(move |showing: &mut Showing| {
            showing.index = (index as i32 + by).rem_euclid(count as i32) as usize
        })
    };
    let chooser = stepper(format!("{} / {count}", index + 1), title.unwrap_or_default(), turn)
        .id("rules")
        .help(ui.say("records-help"));

    // The id of a row is its place in the table, counted from 1.
    let attended_place = ui.focus.attended().parse::<usize>().ok();
    let attended_row = attended_place.and_then(|place| rows.get(place.checked_sub(1)?));
    let shown = attended_row.or(rows.first());
    let is_timed = rows.first().is_some_and(|best| best.options.is_timed());
    let heading = |id| ui.say(if id == "steps" && is_timed { "time" } else { id });
    let headings = columns(COLUMNS.map(|(id, _)| text(heading(id), Ink::Dim)))
        .unspoken()
        .styled(|node| node.padding = UiRect::horizontal(px(GAP)));
    let list =
        down![headings, (1..).zip(&rows).map(|(place, replay)| row(&ui, place, replay))].gap(4);
    let view = down![
        shown.map(|game| picture(Picture::End(game.clone()))),
        text(ui.say("record-help"), Ink::Dim).unspoken()
    ];
    let watch = shown.map(|game| ui.footer(vec![], ui.button("watch", replay::view(game.clone()))));
    ui.sheet(ui.say("records"), None, widgets![chooser, ui.with_a_view(list, view), watch])
        .focusing("rules")
}

fn row(ui: &Ui, place: usize, replay: &Arc<Replay>) -> Widget {
    let Outcome { score, length, steps, .. } = replay.result;
    let when = if replay.is_finished() { replay.label.date.clone() } else { ui.say("unfinished") };
    let spoken = say!(
        ui.locale,
        "record",
        score = score,
        length = length,
        steps = steps,
        date = when.as_str()
    );
    let ink = if place == 1 { Ink::Accent } else { Ink::Bright };
    let (score_ink, steps_ink) = match Measure::of(replay) {
        Measure::Score(_) => (ink, Ink::Bright),
        Measure::Steps(_) | Measure::Time(_) => (Ink::Bright, ink),
    };
    let time = replay.result.elapsed_ms.filter(|_| replay.options.is_timed());
    let cells = [
        text(place, Ink::Dim),
        text(score, score_ink),
        text(length, Ink::Bright),
        text(time.map_or(steps.to_string(), clock_text), steps_ink),
        text(when, Ink::Dim),
    ];
    button(place, replay::view(replay.clone())).showing(columns(cells)).value(spoken)
}
