//! The end card's buttons that lead somewhere else than to another game of the same kind.

use std::sync::Arc;

use bevy::prelude::*;

use crate::data::campaign::Stage;
use crate::data::kind::GameKind;
use crate::data::records::Records;
use crate::data::replay::Replay;
use crate::play::{Editor, NewGame};
use crate::rules::{Status, Twist};
use crate::ui::screens::kit::navigation::Screen;
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::screens::watching::replay;
use crate::ui::widgets::{Widget, button, edit, once_with, trigger};

/// A player is shown round until they have this many records.
const NEWCOMERS_RECORDS: usize = 20;
/// The twists that a newcomer is offered, one after another.
const TASTERS: [Twist; 6] =
    [Twist::Portals, Twist::Powers, Twist::Walls, Twist::Roam, Twist::Mines, Twist::Reverse];

pub fn buttons(ui: &Ui, records: &Records, game: &Replay) -> Option<Widget> {
    let is_won = game.result.status == Status::Won;
    match *ui.kind {
        GameKind::Trial if is_won => Some(set_par(ui, game.result.steps)),
        GameKind::Sprint(_) if is_won => {
            Some(ui.button("challenge", once_with(replay::copy_link, Arc::new(game.clone()))))
        }
        GameKind::Stage(_) if !(is_won && game.label.counts()) => {
            Some(help_with(ui, Stage::of(&ui.kind)?, records))
        }
        GameKind::Solo if game.options.maze.is_none() && !game.options.steady => {
            show_round(ui, records, game)
        }
        _ => None,
    }
}

/// Makes these steps the par of the maze in the editor.
fn set_par(ui: &Ui, steps: u64) -> Widget {
    let set_par = edit(move |editor: &mut Editor| editor.change(|maze| maze.par = Some(steps)));
    let set_par_and_edit = move |commands: &mut Commands| {
        set_par(commands);
        Screen::Canvas.open(commands);
    };
    button(say!(ui.locale, "set-par", steps = steps), set_par_and_edit)
}

/// Shows a lost stage's solution, or skips it.
fn help_with(ui: &Ui, stage: &'static Stage, records: &Records) -> Widget {
    let show_me = ui.button("show-me", once_with(view_solution, stage)).fill();
    let next = stage.next().filter(|next| next.is_open(records));
    across![show_me, next.map(|next| ui.button("skip", trigger(NewGame::Stage(next))).fill())]
}

fn view_solution(In(stage): In<&'static Stage>, mut commands: Commands) {
    if let Some(solution) = stage.solution() {
        replay::view(Arc::new(solution))(&mut commands);
    }
}

/// Leads a newcomer on to the campaign, or to the twist after the one that `game` had.
fn show_round(ui: &Ui, records: &Records, game: &Replay) -> Option<Widget> {
    if records.all().nth(NEWCOMERS_RECORDS).is_some() {
        return None;
    }
    let tasted = TASTERS.iter().position(|&twist| game.options.twists.has(twist));
    let twist = TASTERS[tasted.map_or(0, |index| index + 1) % TASTERS.len()];
    let stage = Stage::to_play(records, None);
    let id = if tasted.is_some() { "next-twist" } else { "try-a-twist" };
    let buttons = across![
        stage.map(|stage| ui.explained("campaign", trigger(NewGame::Stage(stage))).fill()),
        ui.button(id, trigger(NewGame::Taster(twist))).help(ui.say(twist.word())).fill(),
    ];
    Some(buttons)
}
