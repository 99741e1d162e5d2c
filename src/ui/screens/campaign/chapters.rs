//! The campaign: a chapter of stages at a time, with their stars.

use bevy::prelude::*;

use crate::base::Locale;
use crate::data::campaign::Stage;
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::play::NewGame;
use crate::rules::Thing;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{Art, Ink, Picture, place_of};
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
    let from = Stage::of(kind).map_or(0, |stage| stage.number - 1);
    let mut onwards = Stage::all()[from..].iter();
    let unbeaten = onwards.find(|stage| stage.best(records).is_none() && stage.is_open(records));
    unbeaten.filter(|_| from > 0).or_else(|| Stage::to_play(records))
}

fn show_the_current_chapter(
    records: Res<Records>,
    kind: Res<GameKind>,
    mut chapter: ResMut<Chapter>,
) {
    chapter.0 = current_stage(&records, &kind).map_or(chapter.0, Stage::chapter);
}

pub fn thumbnail(stage: &Stage) -> Picture {
    Picture::Start(stage.options(), place_of(&stage.options(), &stage.kind()))
}

fn title(ui: &Ui, stage: &Stage) -> String {
    let title = format!("{}. {}", stage.number, stage.maze.title(&ui.locale));
    if stage.maze.is_a_puzzle {
        format!("{title} · {}", ui.say("puzzle"))
    } else if !stage.maze.rivals.is_empty() {
        format!("{title} · {}", ui.say("duel"))
    } else {
        title
    }
}

fn task(ui: &Ui, stage: &Stage, is_open: bool) -> String {
    if !is_open {
        return ui.say("stage-locked");
    }
    let task = names::task(&ui.locale, &stage.options());
    format!("{task} {}", say!(ui.locale, "stage-help", par = stage.par()))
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
    let number = text(stage.number, if is_open { Ink::Bright } else { Ink::Dim });
    let caption = across![number, spacer(), progress].gap(0);
    let content = down![picture(thumbnail).at_least(ui.either(30, 56)), caption].gap(0);
    tile(title(ui, stage), start(stage, is_open), content)
        .id(stage.number)
        .value(say!(ui.locale, "stars", count = earned))
        .help(task(ui, stage, is_open))
}

fn page(ui: Ui, records: Res<Records>, chapter: Res<Chapter>) -> Page {
    let chapters = Stage::all().chunks(Stage::IN_A_CHAPTER);
    let stages = chapters.clone().nth(chapter.0).unwrap_or(Stage::all());
    let tabs = (0..chapters.len()).map(|index| {
        let choose = edit(move |chapter: &mut Chapter| chapter.0 = index);
        let first = &Stage::all()[index * Stage::IN_A_CHAPTER];
        tab(ui.say(place_of(&first.options(), &first.kind()).word()), index == chapter.0, choose)
            .padded(2)
    });
    let tiles = stages.iter().map(|stage| stage_tile(&ui, stage, &records));
    let next = current_stage(&records, &ui.kind)
        .filter(|stage| stage.chapter() == chapter.0)
        .unwrap_or(&stages[0]);
    let shown =
        stages.iter().find(|stage| stage.number.to_string() == ui.focus.attended()).unwrap_or(next);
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
    let statistics = ui
        .button("statistics", Screen::Statistics.visit())
        .showing(total)
        .styled(|node| node.min_width = px(84));
    ui.sheet(ui.say("campaign"), Some(statistics), content).focusing(next.number)
}

/// What a stage adds to those before it, in a line.
pub fn lesson(locale: &Locale, stage: &Stage) -> Option<String> {
    if let Some(rival) = stage.maze.rivals.last() {
        return Some(say!(locale, format!("rival-{rival}-help")));
    }
    let known: Vec<_> = Stage::all()[..stage.number - 1].iter().flat_map(features).collect();
    let new = features(stage).into_iter().find(|feature| !known.contains(feature))?;
    Some(say!(locale, format!("{new}-help")))
}

/// The message ids of the twists and other features that a stage uses.
fn features(stage: &Stage) -> Vec<&'static str> {
    let maze = &stage.maze;
    let mut features: Vec<_> = maze.twists_needed().iter().map(|twist| twist.word()).collect();
    let others = [
        ("wrap", maze.wrap),
        ("foods", maze.foods > 1),
        ("portal", !maze.portals(1).is_empty()),
        ("thing-stone", maze.things().any(|(_, thing)| thing == Thing::Stone)),
        ("puzzle", maze.is_a_puzzle),
    ];
    for (id, is_used) in others {
        if is_used {
            features.push(id);
        }
    }
    features
}
