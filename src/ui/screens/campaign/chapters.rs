//! The campaign: a chapter of stages at a time, with their stars.

use bevy::prelude::*;

use crate::data::campaign::{CHAPTERS, Stage};
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::Measure;
use crate::play::NewGame;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Art, Ink, LINE, Picture, place_of};
use crate::ui::widgets::{
    Act, Page, Widget, edit, grid, picture, reply, scroll, spacer, stars, tab, text, tile,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Chapter>();
    app.add_systems(OnEnter(Screen::Campaign), show_the_current_chapter);
    add_page(app, Screen::Campaign, page);
}

/// The index of the chapter that is showing.
#[derive(Resource, Default)]
struct Chapter(usize);

/// The stage to offer: the first that is not yet won, from the one that was last on the board.
pub fn current_stage(records: &Records, kind: &GameKind) -> Option<&'static Stage> {
    let last = Stage::of(kind);
    last.filter(|last| !last.is_won(records) && last.is_open(records))
        .or_else(|| Stage::to_play(records, last))
}

fn show_the_current_chapter(
    records: Res<Records>,
    kind: Res<GameKind>,
    mut chapter: ResMut<Chapter>,
) {
    chapter.0 = current_stage(&records, &kind).map_or(chapter.0, |stage| stage.chapter);
}

pub fn thumbnail(stage: &Stage) -> Picture {
    Picture::Start(stage.options(), place_of(&stage.options(), &stage.kind()))
}

fn title(ui: &Ui, stage: &Stage) -> String {
    let mut parts = vec![names::stage_name(&ui.locale, stage)];
    if stage.maze.is_a_puzzle {
        parts.push(ui.say(if stage.is_on_the_side { "hard-puzzle" } else { "puzzle" }));
    } else if !stage.maze.rivals.is_empty() {
        parts.push(ui.say("duel"));
    }
    if stage.is_on_the_side {
        parts.push(ui.say("side-stage"));
    }
    parts.join(" · ")
}

fn task(ui: &Ui, stage: &Stage, is_open: bool) -> String {
    if !is_open {
        return ui.say("stage-locked");
    }
    let task = names::task(&ui.locale, &stage.options());
    let id = if stage.maze.is_a_puzzle { "puzzle-stage-help" } else { "stage-help" };
    format!("{task} {}", say!(ui.locale, id, par = stage.par()))
}

fn start(stage: &'static Stage, is_open: bool) -> impl Act {
    move |commands: &mut Commands| {
        if is_open {
            commands.trigger(NewGame::Stage(stage));
        } else {
            reply(phrase!("stage-locked"))(commands);
        }
    }
}

fn stage_tile(ui: &Ui, stage: &'static Stage, records: &Records) -> Widget {
    let is_open = stage.is_open(records);
    let earned = stage.stars(records);
    let (thumbnail, progress) = if is_open {
        (thumbnail(stage), stars(earned, 1))
    } else {
        let lock = picture(Picture::Glyph(Art::named("lock"), Ink::Dim)).width(14).height(14);
        (Picture::Faded(Box::new(thumbnail(stage))), lock)
    };
    let best = stage.best(records);
    let label = text(stage.label(), if is_open { Ink::Bright } else { Ink::Dim });
    let steps = best.map(|steps| Measure::Steps(steps).say(&ui.locale));
    let content = down![
        picture(thumbnail).at_least(ui.either(22, 48)),
        across![label, spacer(), progress].gap(0),
        down![steps.as_ref().map(|steps| text(steps, Ink::Dim))].at_least(LINE),
    ];
    let value: Vec<_> =
        [say!(ui.locale, "stars", count = earned)].into_iter().chain(steps).collect();
    tile(title(ui, stage), start(stage, is_open), content.gap(0))
        .id(stage.number)
        .value(value.join(", "))
        .help(task(ui, stage, is_open))
}

fn page(ui: Ui, records: Res<Records>, chapter: Res<Chapter>) -> Page {
    let stages: Vec<_> = Stage::journey().filter(|stage| stage.chapter == chapter.0).collect();
    let tabs = CHAPTERS.iter().enumerate().map(|(index, each)| {
        let choose = edit(move |chapter: &mut Chapter| chapter.0 = index);
        tab(ui.say(each.place.word()), index == chapter.0, choose).padded(2)
    });
    let tiles = stages.iter().map(|stage| stage_tile(&ui, stage, &records));
    let next = current_stage(&records, &ui.kind)
        .filter(|stage| stage.chapter == chapter.0)
        .unwrap_or(stages[0]);
    let is_attended = |stage: &&Stage| stage.number.to_string() == ui.focus.attended();
    let shown = stages.iter().copied().find(is_attended).unwrap_or(next);
    let about = down![
        text(title(&ui, shown), Ink::Bright).left(),
        text(task(&ui, shown, shown.is_open(&records)), Ink::Dim).left()
    ]
    .gap(0)
    .unspoken();
    let total =
        text(format!("★ {} / {}", Stage::all_stars(&records), 3 * Stage::all().len()), Ink::Accent);
    let content = widgets![
        grid(ui.either(CHAPTERS.len(), 3) as u16, tabs).gap(4),
        scroll(grid(ui.either(if ui.layout.page().x < 600 { 4 } else { 6 }, 3), tiles).fill()),
        ui.footer(vec![about], ui.button("play", start(shown, shown.is_open(&records)))),
    ];
    let statistics = ui
        .button("statistics", Screen::Statistics.visit())
        .showing(total)
        .styled(|node| node.min_width = px(84));
    ui.sheet(ui.say("campaign"), Some(statistics), content).focusing(next.number)
}
