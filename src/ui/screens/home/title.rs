//! Home: the chosen game, one key away, and a tile for every other way to play.

use std::sync::Arc;

use bevy::prelude::*;

use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::records::{Records, Table};
use crate::data::saves::{Group, SavedGames};
use crate::data::settings::{Action, Seat};
use crate::data::sharing::Fetch;
use crate::data::sprint::Sprint;
use crate::play;
use crate::play::pit::EnterThePit;
use crate::play::{ContinueGame, NewGame};
use crate::rules::{Board, Cell, Direction, Mode, Options, Pace, Place, SnakeState, Snapshot};
use crate::ui::screens::campaign::chapters;
use crate::ui::screens::daily::calendar;
use crate::ui::screens::files::quitting;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::sprint::categories::{self, Chosen};
use crate::ui::view::{GAP, Ink, LINE, Picture, place_of};
use crate::ui::widgets;
use crate::ui::widgets::{
    Act, Page, Widget, cycle, grid, name, once, panel, picture, scroll, send, spacer, text, tile,
    trigger,
};

/// The chosen game plays itself for this many steps, and then rests.
const PREVIEW_STEPS: u32 = 40;
const PREVIEW_SEED: u64 = 11;
/// The board of the tiles that stand for a kind of game.
const TILE_BOARD: Board = Board::new(13, 8).unwrap();

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Posters>();
    add_page(app, Screen::Title, page);
}

/// Small games, each stopped at a moment that shows what it is.
#[derive(Resource)]
struct Posters {
    /// One poster for each mode, in the order of `Mode::ORIGINALS`.
    modes: Vec<Picture>,
    pit: Picture,
    sprint: Picture,
    versus: Picture,
    online: Picture,
}

impl Default for Posters {
    fn default() -> Self {
        let poster = |mode, snakes, foods, steps, place| {
            let mut options = Options::new(mode, PREVIEW_SEED);
            options.board = TILE_BOARD;
            options.snakes = snakes;
            options.foods = foods;
            Picture::Game(Arc::new(play::posed(options, steps)), place)
        };
        Self {
            modes: Mode::ORIGINALS
                .iter()
                .map(|&mode| poster(mode, 1, 1, 26, Place::Console))
                .collect(),
            pit: pit_poster(),
            sprint: poster(Mode::Arcade, 1, 9, 24, Place::Ruins),
            versus: poster(Mode::Arcade, 2, 1, 40, Place::Harbour),
            online: poster(Mode::Arcade, 4, 1, 22, Place::Circuit),
        }
    }
}

/// A corner of the Pit, drawn by hand, since the whole of it is too large for a tile.
fn pit_poster() -> Picture {
    let line = |points: &[(i32, i32)]| points.iter().map(|&(x, y)| Cell::new(x, y)).collect();
    let mut options = Options::pit(0);
    options.snakes = 4;
    let mut game = Snapshot::new(options);
    game.options.board = const { Board::new(26, 8).unwrap() };
    game.snakes = vec![
        SnakeState::new(
            line(&[(13, 2), (13, 3), (13, 4), (12, 4), (11, 4), (10, 4), (9, 4)]),
            Direction::Up,
        ),
        SnakeState::new(
            line(&[(11, 2), (10, 2), (9, 2), (8, 2), (7, 2), (7, 1), (6, 1)]),
            Direction::Right,
        ),
        SnakeState::new(
            line(&[(19, 5), (20, 5), (21, 5), (21, 4), (21, 3), (22, 3), (23, 3), (24, 3)]),
            Direction::Left,
        ),
        SnakeState::new(line(&[(4, 6), (3, 6), (2, 6), (2, 5), (2, 4), (1, 4)]), Direction::Right),
    ];
    game.food = line(&[(16, 1), (6, 6), (17, 6), (23, 0), (3, 1)]);
    Picture::Game(Arc::new(game), Place::Foundry)
}

fn logo_width(ui: &Ui) -> i32 {
    let scale = if ui.layout.page().x < 600 { 4 } else { 6 };
    49 * scale
}

/// Whether a notice is too tall to fit beside the logo. It then takes its room from the Pit's row.
fn has_a_tall_notice(ui: &Ui) -> bool {
    let width = ui.layout.page().x - logo_width(ui) - 4 * GAP;
    !ui.layout.is_narrow() && ui.notice().is_some_and(|notice| notice.lines_at(width) > 2)
}

/// The Pit has a row to itself, over the other ways to play.
fn pit_banner(ui: &Ui, records: &Records, saved: &SavedGames, posters: &Posters) -> Widget {
    let caption = if saved.all().iter().any(|game| game.group == Group::Pit) {
        ui.say("continue")
    } else if records.pit.length > 0 {
        say!(ui.locale, "best-of", score = records.pit.length)
    } else {
        ui.say("forty-snakes")
    };
    let has_room = !has_a_tall_notice(ui);
    let lines =
        widgets![text(ui.say("pit"), Ink::Bright), has_room.then(|| text(&caption, Ink::Dim))];
    let height = lines.len() as i32 * (LINE + 4);
    let words = down![lines].gap(0).centred();
    let content = across![picture(posters.pit.clone()), words.grow()].stretched().at_least(height);
    tile(ui.say("pit"), trigger(EnterThePit), content)
        .id("pit")
        .value(caption)
        .help(ui.say("pit-help"))
}

fn page(
    ui: Ui,
    records: Res<Records>,
    saved: Res<SavedGames>,
    sprint: Res<Chosen>,
    posters: Res<Posters>,
) -> Page {
    let wide_logo_height = if ui.is_low() { 25 } else { 35 };
    let logo = picture(Picture::icon("logo")).height(ui.either(wide_logo_height, 30));
    let resume = saved.all().first().map(|latest| {
        let help = say!(ui.locale, "continue-help", score = latest.result.score);
        let kind = latest.group.word();
        let verb = text(ui.say("continue"), Ink::Bright);
        let kind = text(ui.say(kind), Ink::Dim);
        let words = if ui.layout.page().x >= 600 {
            across![verb, kind]
        } else {
            down![verb, ui.layout.is_narrow().then_some(kind)].gap(0)
        };
        let resume = ui
            .button("continue", trigger(ContinueGame::Latest))
            .showing(words.centred())
            .help(help)
            .share(1.7);
        across![resume, ui.button("saved-games", Screen::Saved.visit()).grow()]
    });
    let greeting = resume.is_none().then(|| welcome(&ui));
    let hero = hero(&ui, &records, resume);
    let tiles = grid(3, tiles(&ui, &records, sprint.0, &posters));
    let pit = pit_banner(&ui, &records, &saved, &posters);
    let others = widgets![
        ui.explained("records", Screen::Records.visit()),
        ui.explained("create", Screen::Mazes.visit()),
        ui.explained("autopilot", Screen::Watch.visit()),
        ui.explained("settings", Screen::Settings.visit()),
        ui.explained("data", Screen::Data.visit()),
        ui.button(if ui.settings.muted { "unmute" } else { "mute" }, once(widgets::toggle_sound))
            .id("mute")
            .key(Action::Mute),
        cfg!(not(target_family = "wasm")).then(|| ui.button("quit", send(quitting::Quit))),
    ];
    let content = if ui.layout.is_narrow() {
        let column = down![
            across![logo],
            greeting,
            hero.fill().at_least(170),
            pit,
            tiles.fill().styled(|node| node.flex_shrink = 0.0),
            grid(3, others)
        ];
        down![down![ui.notice()], scroll(column.fill())].gap(2)
    } else {
        let notice = ui.notice().map(|notice| notice.styled(|node| node.flex_shrink = 1.0));
        down![
            across![logo.width(logo_width(&ui)), spacer(), notice.or(greeting)],
            across![
                hero.grow(),
                down![
                    pit.share(if has_a_tall_notice(&ui) { 0.0 } else { 0.3 }),
                    tiles.grow().at_least(0)
                ]
                .share(1.5)
            ]
            .stretched()
            .grow()
            .at_least(0),
            across![others.into_iter().map(Widget::fill)]
                .styled(|node| node.flex_wrap = FlexWrap::Wrap),
        ]
        .gap(if ui.is_low() { GAP } else { GAP + 3 })
    };
    Page::new(ui.window(content))
        .saying("Blocksnake".into(), default())
        .shortcut(Action::Paste, send(Fetch::Clipboard))
}

fn welcome(ui: &Ui) -> Widget {
    let id = format!("how-to-steer-{}", *ui.hints.device);
    let steering = say!(ui.locale, id, keys = ui.hints.seat(Seat::Letters));
    down![text(ui.say("welcome"), Ink::Bright), text(steering, Ink::Dim)].gap(0)
}

/// The best with these rules, or if there is none at their pace, the best at another.
fn best(ui: &Ui, records: &Records, options: &Options) -> Option<String> {
    let at = |pace| records.best(&Table::of_rules(&Options { pace, ..options.clone() }));
    if let Some(best) = at(options.pace) {
        return Some(best.say_as_best(&ui.locale));
    }
    let (best, pace) = Pace::ALL
        .iter()
        .filter_map(|&pace| Some((at(pace)?, pace)))
        .max_by_key(|(best, _)| *best)?;
    Some(format!("{} ({})", best.say_as_best(&ui.locale), ui.say(pace.word())))
}

/// The large panel that previews the chosen game, and holds the Play button.
fn hero(ui: &Ui, records: &Records, resume: Option<Widget>) -> Widget {
    let options = ui.settings.game.options(PREVIEW_SEED);
    let mode = names::mode_name(&ui.locale, &options);
    let choices = names::choices(&ui.locale, &options);
    let best = best(ui, records, &options).map(|best| text(best, Ink::Accent));
    let place = place_of(&options, &GameKind::Solo);
    panel(
        down![
            picture(Picture::Preview(options, PREVIEW_STEPS, place)),
            across![text(&mode, Ink::Bright).size(if ui.is_low() { 1 } else { 2 }), spacer(), best]
                .unspoken(),
            name(&choices, Ink::Dim).left().unspoken(),
            resume,
            across![
                ui.button("play", trigger(NewGame::Chosen))
                    .primary()
                    .value(format!("{mode} · {choices}"))
                    .help(ui.say(&format!("start-help-{}", *ui.hints.device)))
                    .share(1.7),
                ui.explained("change", Screen::Setup.visit()).grow(),
            ],
        ]
        .gap(2),
    )
}

fn tiles(ui: &Ui, records: &Records, sprint: Sprint, posters: &Posters) -> [Widget; 6] {
    let other = cycle(&Mode::ORIGINALS, &ui.settings.game.mode, 1);
    let other_best = best(ui, records, &ui.settings.game.plain_options(other, 0));
    let stage = chapters::current_stage(records, &ui.kind).unwrap_or(&Stage::all()[0]);
    let stars = format!("★ {} / {}", Stage::all_stars(records), 3 * Stage::all().len());
    let today = daily_progress(ui, records);
    let dim = |text| (text, Ink::Dim);
    let time = categories::weeks_best(ui, sprint, records).map(|best| best.measure.say(&ui.locale));
    let todays = daily::options(ui.host.today());
    let todays_place = place_of(&todays, &GameKind::Daily(ui.host.today()));
    [
        play_tile(
            ui,
            other.word(),
            trigger(NewGame::Plain(other)),
            posters.modes[other as usize].clone(),
            dim(other_best.unwrap_or_else(|| ui.say("no-best"))),
        ),
        play_tile(ui, "campaign", Screen::Campaign.visit(), chapters::thumbnail(stage), dim(stars)),
        play_tile(ui, "daily", Screen::Daily.visit(), Picture::Start(todays, todays_place), today),
        play_tile(
            ui,
            "sprint",
            Screen::Sprint.visit(),
            posters.sprint.clone(),
            dim(time.unwrap_or_else(|| ui.say("beat-the-clock"))),
        ),
        play_tile(
            ui,
            "versus",
            Screen::Versus.visit(),
            posters.versus.clone(),
            dim(ui.say("two-to-four")),
        ),
        play_tile(
            ui,
            "online",
            Screen::Online.visit(),
            posters.online.clone(),
            dim(ui.say("with-friends")),
        ),
    ]
}

/// The caption of the Daily tile, and its colour.
fn daily_progress(ui: &Ui, records: &Records) -> (String, Ink) {
    let today = ui.host.today();
    let streak = ui.streak(records);
    if daily::best(records, today).is_none() {
        (ui.say("not-played"), Ink::Accent)
    } else if streak < 2 {
        (calendar::standing(ui, today, records), Ink::Dim)
    } else {
        (say!(ui.locale, "days", count = streak), Ink::Dim)
    }
}

/// The tile of one way to play, which says how far the player has come in it.
fn play_tile(
    ui: &Ui,
    id: &str,
    act: impl Act,
    thumbnail: Picture,
    (progress, ink): (String, Ink),
) -> Widget {
    let content = down![
        picture(thumbnail).at_least(ui.either(24, 48)),
        text(ui.say(id), Ink::Bright),
        text(&progress, ink)
    ];
    tile(ui.say(id), act, content.gap(0)).id(id).value(progress).help(ui.say(&format!("{id}-help")))
}
