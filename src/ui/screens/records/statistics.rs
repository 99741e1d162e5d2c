//! What the player has done, as far as the records tell.

use std::collections::HashSet;

use bevy::prelude::*;

use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::records::{Records, Table};
use crate::data::settings::Skin;
use crate::rules::Status;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, bar, grid, once, panel, scroll, text};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Statistics, page);
}

fn page(ui: Ui, records: Res<Records>) -> Page {
    let share = |id, done: usize, all: usize| {
        (id, format!("{done} / {all}"), Some(done as f32 / all as f32))
    };
    let beaten = |id, is_one: fn(&Stage) -> bool| {
        let stages = Stage::all().iter().filter(|stage| is_one(stage));
        share(
            id,
            stages.clone().filter(|stage| stage.best(&records).is_some()).count(),
            stages.count(),
        )
    };
    let stars = Stage::all_stars(&records);
    let games: Vec<_> = records.all().map(|record| record.result).collect();
    let days: HashSet<_> = records
        .all()
        .filter_map(|record| match record.table {
            Table::Daily(date) => Some(date),
            _ => None,
        })
        .collect();
    let days_won = days
        .iter()
        .filter_map(|&date| daily::best(&records, date))
        .filter(|it| it.result.status == Status::Won);
    let count = |id, count: usize| (id, count.to_string(), None);
    let figures = [
        share("stat-stars", stars, 3 * Stage::all().len()),
        beaten("stat-stages", |_| true),
        beaten("stat-puzzles", |stage| stage.maze.is_a_puzzle),
        beaten("stat-duels", |stage| !stage.maze.rivals.is_empty()),
        share(
            "skins",
            Skin::ALL.iter().filter(|skin| skin.stars() <= stars).count(),
            Skin::ALL.len(),
        ),
        count("stat-days", days.len()),
        count("stat-days-won", days_won.count()),
        count("stat-streak", ui.streak(&records)),
        count("stat-score", games.iter().map(|it| it.score as usize).max().unwrap_or(0)),
        count("stat-length", games.iter().map(|it| it.length).max().unwrap_or(0)),
        count("stat-steps", games.iter().map(|it| it.steps as usize).max().unwrap_or(0)),
        count("records", games.len()),
    ];
    let tiles = figures.map(|(id, value, done)| {
        panel(
            down![
                text(ui.say(id), Ink::Dim),
                text(value, Ink::Bright).size(2),
                done.map(|done| bar(done, Ink::Good))
            ]
            .gap(2)
            .centred(),
        )
    });
    let footer = ui.footer(vec![], ui.button("ok", once(go_back)));
    ui.sheet(
        ui.say("statistics"),
        None,
        widgets![scroll(grid(ui.either(4, 2), tiles).fill()), footer],
    )
}
