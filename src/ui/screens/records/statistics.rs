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

/// What one tile of the screen shows.
struct Statistic {
    /// The id of the message that names the statistic.
    id: &'static str,
    value: String,
    /// How full the tile's bar is, from 0 to 1, if it has a bar.
    progress: Option<f32>,
}

impl Statistic {
    fn count(id: &'static str, count: usize) -> Self {
        Self { id, value: count.to_string(), progress: None }
    }

    fn fraction(id: &'static str, done: usize, all: usize) -> Self {
        Self { id, value: format!("{done} / {all}"), progress: Some(done as f32 / all as f32) }
    }
}

fn page(ui: Ui, records: Res<Records>) -> Page {
    let stages_beaten = |id, is_counted: fn(&Stage) -> bool| {
        let stages = Stage::all().iter().filter(|stage| is_counted(stage));
        let beaten = stages.clone().filter(|stage| stage.best(&records).is_some());
        Statistic::fraction(id, beaten.count(), stages.count())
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
        .filter(|best| best.result.status == Status::Won);
    let skins = Skin::won(&records).len();
    let best_score = games.iter().map(|game| game.score as usize).max().unwrap_or(0);
    let best_length = games.iter().map(|game| game.length).max().unwrap_or(0);
    let most_steps = games.iter().map(|game| game.steps as usize).max().unwrap_or(0);
    let statistics = [
        Statistic::fraction("stat-stars", stars, 3 * Stage::all().len()),
        stages_beaten("stat-stages", |_| true),
        stages_beaten("stat-puzzles", |stage| stage.maze.is_a_puzzle),
        stages_beaten("stat-duels", |stage| !stage.maze.rivals.is_empty()),
        Statistic::fraction("skins", skins, Skin::ALL.len()),
        Statistic::count("stat-days", days.len()),
        Statistic::count("stat-days-won", days_won.count()),
        Statistic::count("stat-streak", ui.streak(&records)),
        Statistic::count("stat-score", best_score),
        Statistic::count("stat-length", best_length),
        Statistic::count("stat-steps", most_steps),
        Statistic::count("stat-games", records.foods_of_each_game().len()),
    ];
    let tiles = statistics.map(|Statistic { id, value, progress }| {
        let progress = progress.map(|progress| bar(progress, Ink::Good));
        let content = down![text(ui.say(id), Ink::Dim), text(value, Ink::Bright).size(2), progress];
        panel(content.gap(2).centred())
    });
    let footer = ui.footer(vec![], ui.button("ok", once(go_back)));
    let content = widgets![scroll(grid(ui.either(4, 2), tiles).fill()), footer];
    let mut page = ui.sheet(ui.say("statistics"), None, content);
    page.has_a_list_to_read = true;
    page
}
