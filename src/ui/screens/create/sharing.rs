//! Sending a maze to a friend, and what the solver says of it if it is a puzzle.

use std::sync::Arc;

use bevy::prelude::*;

use super::browsing::Browsing;
use crate::autopilot::Solution;
use crate::base::{Host, NextFrame, Notices, Phase, Phrase};
use crate::data::links::Link;
use crate::data::settings::Settings;
use crate::data::sharing::Outgoing;
use crate::play::Editor;
use crate::play::solvability::{Answer, Solvability};
use crate::rules::Maze;
use crate::ui::screens::kit::navigation::Screen;
use crate::ui::screens::kit::question::{Stake, ask_first};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{Act, Widget, once_with, text};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, examine_the_maze_in_view.in_set(Phase::React));
}

fn examine_the_maze_in_view(
    screen: Res<State<Screen>>,
    editor: Res<Editor>,
    browsing: Res<Browsing>,
    mut solvability: ResMut<Solvability>,
    mut next_frame: ResMut<NextFrame>,
) {
    let maze = match **screen {
        Screen::Canvas | Screen::Editor => Some(&editor.maze),
        Screen::Maze => browsing.shown.as_ref(),
        _ => None,
    };
    solvability.examine(maze);
    if matches!(maze.and_then(|maze| solvability.of(maze)), Some(Answer::Thinking(_))) {
        next_frame.request_now();
    }
}

fn in_words(answer: &Answer) -> Phrase {
    match answer {
        Answer::Flawed(problem) => problem.clone(),
        Answer::Thinking(_) => phrase!("thinking"),
        Answer::Known(Solution::Found(moves)) => phrase!("solvable", count = moves.len()),
        Answer::Known(Solution::Impossible) => phrase!("unsolvable"),
        Answer::Known(Solution::TooHard) => phrase!("solver-does-not-know"),
    }
}

/// What the solver says of `maze`, if it is a puzzle.
pub fn verdict(ui: &Ui, maze: &Arc<Maze>, solvability: &Solvability) -> Option<Widget> {
    let answer = solvability.of(maze)?;
    let ink = match answer {
        Answer::Known(Solution::Found(_)) => Ink::Good,
        Answer::Known(Solution::Impossible) => Ink::Danger,
        _ => Ink::Dim,
    };
    Some(text(in_words(answer).explain(&ui.locale), ink))
}

/// The buttons that send `maze` to a friend.
pub fn buttons(ui: &Ui, maze: &Arc<Maze>) -> Vec<Widget> {
    vec![
        ui.button("share-link", as_a_link(maze)),
        ui.button("share-file", once_with(check_and_share, (maze.clone(), ShareAs::File))),
    ]
}

pub fn as_a_link(maze: &Arc<Maze>) -> impl Act + use<> {
    once_with(check_and_share, (maze.clone(), ShareAs::Link))
}

#[derive(Clone, Copy)]
enum ShareAs {
    Link,
    File,
}

/// Refuses a maze that cannot be played, and asks about a puzzle that is not known to have a solution.
fn check_and_share(
    In((maze, form)): In<(Arc<Maze>, ShareAs)>,
    solvability: Res<Solvability>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    if let Some((_, problem)) = maze.flaw() {
        notices.reply([problem]);
        return;
    }
    let doubt = match solvability.of(&maze) {
        None | Some(Answer::Known(Solution::Found(_))) => None,
        Some(Answer::Known(Solution::Impossible)) => Some(phrase!("unsolvable")),
        // Its author has won it.
        Some(_) if maze.par.is_some() => None,
        Some(_) => Some(phrase!("solver-does-not-know")),
    };
    let send = once_with(share, (maze, form));
    match doubt {
        Some(doubt) => ask_first(Stake::Share, doubt, send)(&mut commands),
        None => send(&mut commands),
    }
}

fn share(
    In((maze, form)): In<(Arc<Maze>, ShareAs)>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    outgoing.write(match form {
        ShareAs::Link => Outgoing::link(Link::to_maze(&maze), &settings, &host),
        ShareAs::File => Outgoing::maze_file(&maze),
    });
}
