//! All of a player's bests on one page. Choosing one opens its table.

use std::sync::Arc;

use bevy::prelude::*;

use super::tables;
use crate::data::campaign::Stage;
use crate::data::medals::Medal;
use crate::data::records::{PitBests, Records, Table};
use crate::data::settings::Skin;
use crate::data::sprint::Sprint;
use crate::data::storage::Store;
use crate::play::{LastGame, NewGame};
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::watching::replay;
use crate::ui::view::{Ink, Picture};
use crate::ui::widgets::{
    Act, Page, Widget, button, edit, grid, name, panel, picture, scroll, text, tile, trigger,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Groups>();
    app.add_systems(OnEnter(Screen::Records), sort_into_groups);
    add_page(app, Screen::Records, page);
}

/// The tables that have a record, and the totals. Finding them reads every record, so it is done once.
#[derive(Resource, Default)]
struct Groups {
    /// The games that the player chose the rules of, the latest first.
    own: Arc<[Table]>,
    sprints: Arc<[Table]>,
    days: Arc<[Table]>,
    stages: Arc<[Table]>,
    games: usize,
    foods: u64,
    skins: usize,
    /// The page of `own` that is showing.
    page: usize,
}

fn sort_into_groups(store: Res<Store>, mut records: ResMut<Records>, mut groups: ResMut<Groups>) {
    records.refresh(&store);
    let games = records.foods_of_each_game();
    groups.games = games.len();
    groups.foods = games.iter().sum();
    groups.skins = Skin::won(&records).len();
    let latest = records.latest_tables();
    let is_played = |table: &Table| !records.table(table).is_empty();
    let own = latest.iter().filter(|table| matches!(table, Table::Rules(_) | Table::Other(_)));
    groups.own = own.cloned().collect();
    groups.days = latest.iter().filter(|table| matches!(table, Table::Daily(_))).cloned().collect();
    groups.sprints = Sprint::all().map(Table::Sprint).filter(is_played).collect();
    groups.stages =
        Stage::journey().map(|stage| Table::Stage(stage.number)).filter(is_played).collect();
}

fn page(
    ui: Ui,
    groups: Res<Groups>,
    records: Res<Records>,
    store: Res<Store>,
    last: Res<LastGame>,
) -> Page {
    let last_game = last.0.clone().map(|last| ui.button("last-game", replay::view(last)));
    let others = widgets![last_game, ui.button("statistics", Screen::Statistics.visit())];
    let footer = ui.footer(others, ui.button("play", trigger(NewGame::Chosen)));
    let best_of = |group: &Arc<[Table]>, table: &Table| {
        let best = records.table(table).first()?;
        let title = match *table {
            Table::Sprint(sprint) => names::sprint_name(&ui.locale, sprint),
            _ => names::rules_name(&ui.locale, &best.replay(&store)?.options),
        };
        let stars = "★".repeat(records.medal(table).map_or(0, Medal::stars));
        let index = group.iter().position(|each| each == table)?;
        let value = format!("{stars} {}", best.measure.say(&ui.locale));
        Some(row(title, value, tables::show(group.clone(), index)).id(&best.file))
    };
    let turn_to = |page| edit(move |groups: &mut Groups| groups.page = page);
    let (own, pager) = ui.paged(&groups.own, groups.page, turn_to);
    let own = own.iter().filter_map(|table| best_of(&groups.own, table));
    let sprints = groups.sprints.iter().filter_map(|table| best_of(&groups.sprints, table));
    let list = down![
        totals(&ui, &groups),
        (groups.games == 0 && records.pit.rank.is_none()).then(|| nothing_yet(&ui)),
        group(&ui, "your-games", own.collect()),
        pager,
        pit_bests(&ui, records.pit),
        group(&ui, "sprint", sprints.collect()),
        group(&ui, "medals", events(&ui, &groups, &records)),
    ];
    ui.sheet(ui.say("records"), None, widgets![scroll(list.gap(4).fill()), footer])
}

fn totals(ui: &Ui, groups: &Groups) -> Widget {
    let skins = format!("{} / {}", groups.skins, Skin::ALL.len());
    let tiles = [
        panel(total(ui, "stat-games", groups.games.to_string())).padded(2),
        panel(total(ui, "stat-foods", groups.foods.to_string())).padded(2),
        tile(ui.say("skins"), Screen::Skins.visit(), total(ui, "skins", skins.clone()))
            .id("skins")
            .value(skins),
    ];
    grid(3, tiles).gap(4)
}

fn pit_bests(ui: &Ui, bests: PitBests) -> Option<Widget> {
    let figures = [
        ("length", bests.length.to_string()),
        ("best-rank", format!("#{}", bests.rank?)),
        ("cut-off", bests.cut_off.to_string()),
    ];
    let tiles = figures.map(|(id, value)| panel(total(ui, id, value)).padded(2));
    Some(down![text(ui.say("pit"), Ink::Dim).left(), grid(3, tiles).gap(4)].gap(0))
}

fn total(ui: &Ui, caption: &str, value: String) -> Widget {
    down![text(value, Ink::Accent), text(ui.say(caption), Ink::Dim)].gap(0).centred()
}

fn nothing_yet(ui: &Ui) -> Widget {
    let cup = picture(Picture::icon("cup")).height(70).width(90);
    down![cup, text(ui.say("no-records"), Ink::Dim)]
        .centred()
        .fill()
        .styled(|node| node.align_items = AlignItems::Center)
}

/// The campaign and the daily game, which have too many tables for a row each.
fn events(ui: &Ui, groups: &Groups, records: &Records) -> Vec<Widget> {
    let mut rows = Vec::new();
    for (id, tables) in [("campaign", &groups.stages), ("daily", &groups.days)] {
        let medals = tables.iter().filter_map(|table| records.medal(table));
        let count = |&medal: &Medal| {
            let won = medals.clone().filter(|&each| each == medal).count();
            format!("{}{won}", "★".repeat(medal.stars()))
        };
        if !tables.is_empty() {
            let counts: Vec<_> = Medal::ALL.iter().rev().map(count).collect();
            rows.push(row(ui.say(id), counts.join("  "), tables::show(tables.clone(), 0)).id(id));
        }
    }
    rows
}

fn group(ui: &Ui, heading: &str, rows: Vec<Widget>) -> Option<Widget> {
    (!rows.is_empty()).then(|| {
        down![text(ui.say(heading), Ink::Dim).left(), grid(ui.either(2, 1), rows).gap(4)].gap(0)
    })
}

fn row(title: String, value: String, open: impl Act) -> Widget {
    let title_text = name(&title, Ink::Bright).left().fill().styled(|node| node.min_width = px(0));
    let words = across![title_text, text(&value, Ink::Accent).on_one_line()];
    button(title, open).showing(words).value(value)
}
