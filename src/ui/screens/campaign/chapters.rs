//! The campaign: a chapter of stages at a time, with their stars.

use bevy::prelude::*;

use crate::base::Locale;
use crate::data::campaign::Stage;
use crate::data::records::Records;
use crate::play::NewGame;
use crate::rules::Thing;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Art, Ink, Picture, Scene};
use crate::ui::widgets::{
    Act, Page, edit, grid, picture, reply, scroll, spacer, stars, tab, text, tile,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chapter>();
    app.add_systems(
        OnEnter(Screen::Campaign),
        |records: Res<Records>, mut chapter: ResMut<Chapter>| {
            chapter.0 = Stage::to_play(&records).map_or(chapter.0, Stage::chapter);
        },
    );
    add_page(app, Screen::Campaign, page);
}

#[derive(Resource, Default)]
struct Chapter(usize);

pub fn thumbnail(stage: &Stage) -> Picture {
    Picture::Start(stage.options(), Scene::Chapter(stage.chapter()))
}

fn title(ui: &Ui, stage: &Stage) -> String {
    let kind = if stage.maze.is_a_puzzle {
        Some("puzzle")
    } else {
        stage.maze.rivals.first().map(|_| "duel")
    };
    let kind = kind.map(|id| format!(" · {}", ui.say(id))).unwrap_or_default();
    format!("{}. {}{kind}", stage.number, stage.maze.title(&ui.locale))
}

fn task(ui: &Ui, stage: &Stage, is_open: bool) -> String {
    match is_open {
        true => format!(
            "{} {}",
            names::task(&ui.locale, &stage.options()),
            say!(ui.locale, "stage-help", par = stage.par())
        ),
        false => ui.say("stage-locked"),
    }
}

fn start(stage: &'static Stage, is_open: bool) -> impl Act {
    move |commands: &mut Commands| match is_open {
        true => commands.trigger(NewGame::Stage(stage)),
        false => reply(phrase!("stage-locked"))(commands),
    }
}

fn page(ui: Ui, records: Res<Records>, chapter: Res<Chapter>) -> Page {
    let chapters = Stage::all().chunks(Stage::IN_A_CHAPTER);
    let stages = chapters.clone().nth(chapter.0).unwrap_or(Stage::all());
    let tabs = (0..chapters.len()).map(|index| {
        let choose = edit(move |chapter: &mut Chapter| chapter.0 = index);
        tab(ui.say(&format!("chapter-{}", index + 1)), index == chapter.0, choose).padded(2)
    });
    let tiles = stages.iter().map(|stage| {
        let is_open = stage.is_open(&records);
        let earned = stage.stars(&records);
        let (thumbnail, progress) = match is_open {
            true => (picture(thumbnail(stage)), stars(earned, 1)),
            false => (
                picture(Picture::Faded(Box::new(thumbnail(stage)))),
                picture(Picture::Glyph(Art::named("lock"), Ink::Dim)).width(14).height(14),
            ),
        };
        let caption = across![
            text(stage.number, if is_open { Ink::Bright } else { Ink::Dim }),
            spacer(),
            progress
        ]
        .gap(0);
        tile(
            title(&ui, stage),
            start(stage, is_open),
            down![thumbnail.at_least(ui.either(30, 56)), caption].gap(0),
        )
        .id(stage.number)
        .value(say!(ui.locale, "stars", count = earned))
        .help(task(&ui, stage, is_open))
    });
    let next =
        Stage::to_play(&records).filter(|it| it.chapter() == chapter.0).unwrap_or(&stages[0]);
    let shown =
        stages.iter().find(|it| it.number.to_string() == ui.focus.attended()).unwrap_or(next);
    let about = down![
        text(title(&ui, shown), Ink::Bright).left(),
        text(task(&ui, shown, shown.is_open(&records)), Ink::Dim).left()
    ]
    .gap(0)
    .unspoken();
    let total =
        text(format!("★ {} / {}", Stage::all_stars(&records), 3 * Stage::all().len()), Ink::Accent);
    let content = widgets![
        grid(ui.either(chapters.len(), 3) as u16, tabs).gap(4),
        scroll(grid(ui.either(5, 3), tiles).fill()),
        ui.footer(vec![about], ui.button("play", start(shown, shown.is_open(&records)))),
    ];
    let total = ui
        .button("statistics", Screen::Statistics.visit())
        .showing(total)
        .styled(|node| node.min_width = px(84));
    ui.sheet(ui.say("campaign"), Some(total), content).focusing(next.number)
}

/// What a stage adds to those before it, in a line.
pub fn lesson(locale: &Locale, stage: &Stage) -> Option<String> {
    if let Some(rival) = stage.maze.rivals.last() {
        return Some(say!(locale, format!("rival-{rival}-help")));
    }
    let features = |stage: &Stage| {
        let maze = &stage.maze;
        let has_stones = maze.things().any(|(_, thing)| thing == Thing::Stone);
        let own = [
            ("wrap", maze.wrap),
            ("foods", maze.foods > 1),
            ("portal", !maze.portals(1).is_empty()),
            ("thing-stone", has_stones),
            ("puzzle", maze.is_a_puzzle),
        ];
        let own = own.into_iter().filter(|(_, is_on)| *is_on).map(|(name, _)| name);
        Vec::from_iter(maze.twists_needed().iter().map(|twist| twist.word()).chain(own))
    };
    let known: Vec<_> = Stage::all()[..stage.number - 1].iter().flat_map(features).collect();
    let new = features(stage).into_iter().find(|feature| !known.contains(feature))?;
    Some(say!(locale, format!("{new}-help")))
}
