//! The tables of records. Choosing a row shows its replay.

use bevy::prelude::*;

use super::title::board_name;
use super::{Screen, add_page, viewer};
use crate::base::Locale;
use crate::data::campaign::Stage;
use crate::data::kind::GameKind;
use crate::data::records::{Records, Table};
use crate::data::settings::Settings;
use crate::data::storage::Store;
use crate::rules::{Options, Pace};
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, edit, once_with};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Showing>();
    let is_a_new_visit = |mut moves: MessageReader<StateTransitionEvent<Screen>>| {
        moves.read().last().is_none_or(|it| it.exited != Some(Screen::Viewer))
    };
    app.add_systems(OnEnter(Screen::Records), open_on_the_chosen_game.run_if(is_a_new_visit));
    add_page(app, Screen::Records, page);
}

/// The number of the table.
#[derive(Resource, Default)]
struct Showing(usize);

fn open_on_the_chosen_game(
    store: Res<Store>,
    settings: Res<Settings>,
    mut records: ResMut<Records>,
    mut showing: ResMut<Showing>,
) {
    records.refresh(&store);
    let own = Table::of_rules(settings.options(0));
    showing.0 = records.tables().iter().position(|table| *table == own).unwrap_or(0);
}

fn page(
    locale: Res<Locale>,
    records: Res<Records>,
    settings: Res<Settings>,
    showing: Res<Showing>,
) -> Page {
    let own = Table::of_rules(settings.options(0));
    let (count, index) = (records.tables().len().max(1), showing.0);
    let table = records.tables().get(index).unwrap_or(&own);
    let place = format!("{} / {count}", index + 1);
    let rows: Vec<_> = records.table(table).cloned().collect();
    let name = match table {
        Table::Rules(options) => rules_name(&locale, options),
        Table::Daily(date) => event_name(&locale, &GameKind::Daily(*date)).unwrap_or_default(),
        Table::Stage(number) => event_name(&locale, &GameKind::Stage(*number)).unwrap_or_default(),
        Table::Other(event) => event.clone(),
    };

    let turn = move |by: i32| {
        edit(move |showing: &mut Showing| {
            showing.0 = (index as i32 + by).rem_euclid(count as i32) as usize
        })
    };
    let mut page = Page::sheet(&locale, "records", Screen::More)
        .line(name, Ink::Body)
        .choice(say!(locale, "table"), place, turn)
        .help(say!(locale, if rows.is_empty() { "no-records" } else { "table-help" }));
    for (place, replay) in (1..).zip(rows) {
        let result = replay.result;
        let columns = [
            format!("{place}."),
            format!("★ {}", result.score),
            say!(locale, "length-of", length = result.length),
            say!(locale, "steps-of", steps = result.steps),
            replay.label.date.clone(),
        ];
        let view = once_with(viewer::view_replay, (*replay).clone());
        page = page.button(columns.join("\t"), view).help(say!(locale, "record-help"));
    }
    page
}

pub(super) fn event_name(locale: &Locale, kind: &GameKind) -> Option<String> {
    match (kind, Stage::of(kind)) {
        (_, Some(stage)) => Some(format!(
            "{} {}: {}",
            say!(locale, "campaign"),
            stage.number,
            stage.maze.title(locale)
        )),
        (GameKind::Daily(date), _) => Some(format!("{} {date}", say!(locale, "daily"))),
        _ => None,
    }
}

pub(super) fn twist_names(locale: &Locale, options: &Options) -> Vec<String> {
    let wrap = options.wrap.then(|| say!(locale, "wrap"));
    let foods =
        (options.foods > 1).then(|| format!("{} ×{}", say!(locale, "foods"), options.foods));
    let twists = options.twists.iter().map(|twist| say!(locale, twist.word()));
    wrap.into_iter().chain(foods).chain(twists).collect()
}

/// The game and board, and whatever else is not the usual.
pub(super) fn rules_name(locale: &Locale, options: &Options) -> String {
    let parts = [
        Some(say!(locale, options.mode.word())),
        Some(
            options
                .maze
                .as_ref()
                .map_or_else(|| board_name(options.board), |maze| maze.title(locale)),
        ),
        (options.snakes > 1).then(|| format!("{} ×{}", say!(locale, "versus"), options.snakes)),
        (options.pace != Pace::Normal).then(|| say!(locale, options.pace.word())),
        (options.level > 1).then(|| format!("{} {}", say!(locale, "level"), options.level)),
    ];
    parts.into_iter().flatten().chain(twist_names(locale, options)).collect::<Vec<_>>().join(" · ")
}
