//! The tables of records. Choosing a row shows its replay.

use std::sync::Arc;

use bevy::prelude::*;

use crate::data::records::{Records, Table};
use crate::data::replay::{Measure, Outcome, Replay};
use crate::data::settings::Settings;
use crate::data::storage::Store;
use crate::play::{LastGame, NewGame};
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::watching::replay;
use crate::ui::view::{GAP, Ink, Picture};
use crate::ui::widgets::{Page, Widget, button, edit, picture, stepper, text, trigger};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Showing>();
    app.add_systems(OnEnter(Screen::Records), open_on_the_chosen_game.run_if(is_a_new_visit));
    add_page(app, Screen::Records, page);
}

/// Coming back from a replay is not a new visit, so it keeps the table that was shown.
fn is_a_new_visit(mut transitions: MessageReader<StateTransitionEvent<Screen>>) -> bool {
    transitions.read().last().is_none_or(|transition| transition.exited != Some(Screen::Viewer))
}

/// The tables, in the order that they had when the screen opened, and which of them is shown.
#[derive(Resource, Default)]
struct Showing {
    tables: Vec<Table>,
    index: usize,
}

fn open_on_the_chosen_game(
    store: Res<Store>,
    settings: Res<Settings>,
    mut records: ResMut<Records>,
    mut showing: ResMut<Showing>,
) {
    records.refresh(&store);
    let chosen = Table::of_rules(&settings.game.options(0));
    showing.tables = records.latest_tables();
    showing.index = showing.tables.iter().position(|table| *table == chosen).unwrap_or(0);
}

/// The headings of the columns, and their widths.
const COLUMNS: [(&str, f32); 5] =
    [("rank", 0.5), ("score", 1.0), ("length", 1.0), ("steps", 1.0), ("date", 1.9)];

fn columns(cells: [Widget; COLUMNS.len()]) -> Widget {
    across![cells.into_iter().zip(COLUMNS).map(|(cell, (_, share))| cell.share(share))].gap(0)
}

fn page(
    ui: Ui,
    records: Res<Records>,
    store: Res<Store>,
    last: Res<LastGame>,
    showing: Res<Showing>,
) -> Page {
    let last_game = last.0.clone().map(|last| ui.button("last-game", replay::view(last)));
    let others = widgets![last_game, ui.button("statistics", Screen::Statistics.visit())];
    let count = showing.tables.len();
    let index = showing.index;
    let Some(table) = showing.tables.get(index) else { return empty_page(&ui, others) };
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
    let headings = columns(COLUMNS.map(|(id, _)| text(ui.say(id), Ink::Dim)))
        .unspoken()
        .styled(|node| node.padding = UiRect::horizontal(px(GAP)));
    let list =
        down![headings, (1..).zip(&rows).map(|(place, replay)| row(&ui, place, replay))].gap(4);
    let view = down![
        shown.map(|game| picture(Picture::End(game.clone()))),
        text(ui.say("record-help"), Ink::Dim).unspoken()
    ];
    let watch = shown.map(|game| ui.footer(others, ui.button("watch", replay::view(game.clone()))));
    ui.sheet(ui.say("records"), None, widgets![chooser, ui.with_a_view(list, view), watch])
        .focusing("rules")
}

fn empty_page(ui: &Ui, other_buttons: Vec<Widget>) -> Page {
    let cup = picture(Picture::icon("cup")).height(70).width(90);
    let content = down![cup, text(ui.say("no-records"), Ink::Dim)]
        .centred()
        .grow()
        .styled(|node| node.align_items = AlignItems::Center);
    let footer = ui.footer(other_buttons, ui.button("play", trigger(NewGame::Chosen)));
    ui.sheet(ui.say("records"), None, widgets![content, footer])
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
    let cells = [
        text(place, Ink::Dim),
        text(score, score_ink),
        text(length, Ink::Bright),
        text(steps, steps_ink),
        text(when, Ink::Dim),
    ];
    button(place, replay::view(replay.clone())).showing(columns(cells)).value(spoken)
}
