//! A friend's maze or puzzle. Nothing plays until the player has chosen: try it, or watch.

use std::sync::Arc;

use bevy::prelude::*;

use crate::data::campaign::Stage;
use crate::data::kind::GameKind;
use crate::data::replay::Replay;
use crate::play::NewGame;
use crate::play::demo::DemoMaze;
use crate::rules::Maze;
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::watching::replay;
use crate::ui::view::{Ink, Picture, place_of};
use crate::ui::widgets::{Page, picture, text, trigger};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Received, page);
}

#[derive(Resource)]
pub enum Received {
    Maze(Arc<Maze>),
    /// A puzzle with its solution.
    Replay(Arc<Replay>),
}

fn page(ui: Ui, received: Option<Res<Received>>) -> Page {
    let (options, to_beat, game, watch) = match received.as_deref() {
        None => return ui.sheet(default(), None, vec![]),
        Some(Received::Maze(maze)) => {
            let options = ui.settings.game.with_maze(Some(maze.clone())).options(0);
            let shown = DemoMaze(Some(maze.clone()));
            let watch = ui.button("watch", move |commands: &mut Commands| {
                commands.insert_resource(shown.clone());
                Screen::Watch.visit()(commands);
            });
            (options, None, NewGame::InMaze(maze.clone()), watch)
        }
        Some(Received::Replay(replay)) => {
            let watch = ui.button("watch", replay::view(replay.clone()));
            let to_beat = replay::to_beat(&ui, replay);
            (replay.options.clone(), Some(to_beat), NewGame::Race(replay.clone()), watch)
        }
    };
    let kind = Stage::with_options(&options).map_or(GameKind::Solo, Stage::kind);
    let twists = names::twist_names(&ui.locale, &options);
    let has_a_flaw = options.maze.as_ref().is_some_and(|maze| maze.flaw_in_its_stones().is_some());
    let about = down![
        text(ui.say(if options.is_a_puzzle() { "puzzle" } else { "maze" }), Ink::Accent),
        text(names::task(&ui.locale, &options), Ink::Bright),
        options.is_a_puzzle().then(|| text(ui.say("puzzle-help"), Ink::Dim)),
        (!twists.is_empty()).then(|| text(twists.join(" · "), Ink::Dim)),
        has_a_flaw.then(|| text(ui.say("stones-in-the-way"), Ink::Danger)),
        to_beat.map(|words| text(words, Ink::Accent)),
    ];
    let heading = names::ground_name(&ui.locale, &options);
    let place = place_of(&options, &kind);
    // A player who is in an online room cannot start a local game.
    let footer = match ui.online {
        Some(_) => ui.footer(vec![], watch),
        None => ui.footer(vec![watch], ui.button("try-it", trigger(game))),
    };
    ui.sheet(heading, None, vec![picture(Picture::Start(options, place)), about.gap(0), footer])
}
