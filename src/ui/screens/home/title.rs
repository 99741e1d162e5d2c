//! Home: the chosen game, one key away, and a tile for every other way to play.

use std::sync::Arc;

use bevy::prelude::*;

use crate::data::campaign::Stage;
use crate::data::daily;
use crate::data::kind::GameKind;
use crate::data::mazes::MazeList;
use crate::data::records::{Records, Table};
use crate::data::saves::SavedGames;
use crate::data::settings::{Action, Seat};
use crate::data::sharing::Fetch;
use crate::play;
use crate::play::{ContinueGame, Editor, NewGame};
use crate::rules::{Board, Mode, Options};
use crate::ui::screens::campaign::chapters;
use crate::ui::screens::daily::calendar;
use crate::ui::screens::files::quitting;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{GAP, Ink, Picture, Scene};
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
    modes: Vec<Picture>,

    versus: Picture,
    online: Picture,
}

impl Default for Posters {
    fn default() -> Self {
        let poster = |mode, snakes, steps, scene| {
            let mut options = Options::new(mode, PREVIEW_SEED);
            (options.board, options.snakes) = (TILE_BOARD, snakes);
            Picture::Game(Arc::new(play::posed(options, steps)), scene)
        };
        Self {
            modes: Mode::ALL
                .iter()
                .map(|&mode| poster(mode, 1, 26, Scene::of(&Options::new(mode, 0), &default())))
                .collect(),

            versus: poster(Mode::Arcade, 2, 40, Scene::Versus),
            online: poster(Mode::Arcade, 4, 22, Scene::Chapter(5)),
        }
    }
}

fn page(
    ui: Ui,
    records: Res<Records>,
    saved: Res<SavedGames>,
    mazes: Res<MazeList>,
    editor: Res<Editor>,
    posters: Res<Posters>,
) -> Page {
    let logo =
        picture(Picture::icon("logo")).height(ui.either(if ui.is_low() { 25 } else { 35 }, 30));
    let resume = saved.all().first().map(|latest| {
        let help = say!(ui.locale, "continue-help", score = latest.result.score);
        let kind = latest.group.word();
        let words = across![text(ui.say("continue"), Ink::Bright), name(ui.say(kind), Ink::Dim)];
        let resume = ui
            .button("continue", trigger(ContinueGame::Latest))
            .showing(words.centred())
            .help(help)
            .share(1.7);
        across![resume, ui.button("saved-games", Screen::Saved.visit()).grow()]
    });
    let welcome = || {
        let steering = say!(
            ui.locale,
            format!("how-to-steer-{}", *ui.hints.device),
            keys = ui.hints.seat(Seat::Letters)
        );
        down![text(ui.say("welcome"), Ink::Bright), text(steering, Ink::Dim)].gap(0)
    };
    let greeting = resume.is_none().then(welcome);
    let hero = hero(&ui, &records, resume);
    let tiles = grid(3, tiles(&ui, &records, &mazes, &editor, &posters));
    let others = widgets![
        ui.explained("records", Screen::Records.visit()),
        ui.explained("autopilot", Screen::Watch.visit()),
        ui.explained("skins", Screen::Skins.visit()),
        ui.explained("settings", Screen::Settings.visit()),
        ui.explained("data", Screen::Data.visit()),
        ui.button(if ui.settings.muted { "unmute" } else { "mute" }, once(widgets::toggle_sound))
            .id("mute")
            .key(Action::Mute),
        cfg!(not(target_family = "wasm")).then(|| ui.button("quit", send(quitting::Quit))),
    ];
    let content = match ui.layout.is_narrow() {
        true => down![scroll(
            down![
                across![logo],
                greeting,
                hero.fill().at_least(200),
                tiles.fill(),
                grid(3, others)
            ]
            .fill()
        )],
        false => down![
            across![
                logo.width(if ui.layout.page().x < 600 { 49 * 4 } else { 49 * 6 }),
                spacer(),
                greeting
            ],
            across![hero.grow(), tiles.share(1.5)].stretched().grow().at_least(0),
            across![others.into_iter().map(Widget::fill)]
                .styled(|node| node.flex_wrap = FlexWrap::Wrap),
        ]
        .gap(if ui.is_low() { GAP } else { GAP + 3 }),
    };
    Page::new(ui.window(content))
        .saying("Blocksnake".into(), default())
        .shortcut(Action::Paste, send(Fetch::Clipboard))
}

fn best(ui: &Ui, records: &Records, table: Table) -> Option<String> {
    records.best(&table).map(|best| best.say_as_best(&ui.locale))
}

fn hero(ui: &Ui, records: &Records, resume: Option<Widget>) -> Widget {
    let options = ui.settings.game.options(PREVIEW_SEED);
    let (mode, choices) =
        (names::mode_name(&ui.locale, &options), names::choices(&ui.locale, &options));
    let best = best(ui, records, Table::of_rules(&options)).map(|best| text(best, Ink::Accent));
    let scene = Scene::of(&options, &GameKind::Solo);
    panel(
        down![
            picture(Picture::Preview(options, PREVIEW_STEPS, scene)),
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

fn tiles(
    ui: &Ui,
    records: &Records,
    mazes: &MazeList,
    editor: &Editor,
    posters: &Posters,
) -> [Widget; 6] {
    let other = cycle(Mode::ALL, &ui.settings.game.mode, 1);
    let other_best = best(ui, records, Table::of_rules(&ui.settings.game.plain_options(other, 0)));
    let stage = Stage::to_play(records).unwrap_or(&Stage::all()[0]);
    let stars = format!("★ {} / {}", Stage::all_stars(records), 3 * Stage::all().len());
    let today = match (best(ui, records, Table::Daily(ui.host.today())), ui.streak(records)) {
        (None, _) => (ui.say("not-played"), Ink::Accent),
        (Some(_), ..2) => (calendar::standing(ui, ui.host.today(), records), Ink::Dim),
        (_, streak) => (say!(ui.locale, "days", count = streak), Ink::Dim),
    };
    let dim = |text| (text, Ink::Dim);
    let example = mazes.0.first().filter(|_| *editor.maze == Editor::blank());
    let maze = example.map_or(&editor.maze, |it| &it.maze).clone();
    let drawing = Picture::Start(Options::new(Mode::Arcade, 0).in_maze(maze), Scene::Arcade);
    [
        way(
            ui,
            other.word(),
            trigger(NewGame::Plain(other)),
            posters.modes[other as usize].clone(),
            dim(other_best.unwrap_or_else(|| ui.say("no-best"))),
        ),
        way(ui, "campaign", Screen::Campaign.visit(), chapters::thumbnail(stage), dim(stars)),
        way(
            ui,
            "daily",
            Screen::Daily.visit(),
            Picture::Start(daily::options(ui.host.today()), Scene::Daily),
            today,
        ),
        way(
            ui,
            "versus",
            Screen::Versus.visit(),
            posters.versus.clone(),
            dim(ui.say("two-to-four")),
        ),
        way(
            ui,
            "online",
            Screen::Online.visit(),
            posters.online.clone(),
            dim(ui.say("with-friends")),
        ),
        way(
            ui,
            "create",
            Screen::Mazes.visit(),
            drawing,
            dim(say!(ui.locale, "maze-count", count = mazes.own().count())),
        ),
    ]
}

/// A way to play, and how far the player has come in it.
fn way(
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
