//! The editor's menus: the maze's size and goal, saving and sharing it, and opening another.

use std::sync::Arc;

use bevy::prelude::*;

use super::canvas::if_fit;
use super::{Screen, add_page};
use crate::base::{Host, Locale, Notices};
use crate::data::links::Link;
use crate::data::mazes::{Listed, MazeList};
use crate::data::settings::Settings;
use crate::data::sharing::Outgoing;
use crate::data::storage::Store;
use crate::play::Editor;
use crate::rules::Maze;
use crate::ui::view::Ink;
use crate::ui::widgets::{Page, cycle, edit, once, once_with};

const GOALS: [Option<u32>; 8] =
    [None, Some(5), Some(10), Some(15), Some(20), Some(30), Some(50), Some(100)];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Editor, menu);
    add_page(app, Screen::OpenMaze, open);
    add_page(app, Screen::Unsaved, ask);
}

/// The maze that will be opened once the player has said what becomes of the unsaved one.
#[derive(Resource)]
struct Wanted(Arc<Maze>);

fn menu(locale: Res<Locale>, editor: Res<Editor>, mazes: Res<MazeList>) -> Page {
    let change = |act: fn(&mut Editor, i32)| move |by| edit(move |editor| act(editor, by));
    let maze = &editor.maze;
    let name = match editor.is_unsaved(&mazes) {
        true => say!(locale, "not-saved", name = maze.title(&locale)),
        false => maze.title(&locale),
    };
    let goal = maze.goal.map_or_else(|| say!(locale, "fill-it"), |goal| goal.to_string());
    let change_goal =
        change(|editor, by| editor.change(|maze| maze.goal = cycle(&GOALS, &maze.goal, by)));
    Page { shows_the_board: true, ..Page::sheet(&locale, "editor", Screen::More) }
        .line(name, Ink::Body)
        .link(&locale, "draw", Screen::Canvas)
        .choice(
            say!(locale, "width"),
            maze.board.width().to_string(),
            change(|it, by| it.resize(by, 0)),
        )
        .choice(
            say!(locale, "height"),
            maze.board.height().to_string(),
            change(|it, by| it.resize(0, by)),
        )
        .choice(say!(locale, "goal"), goal, change_goal)
        .help(say!(locale, "goal-help"))
        .choice(
            say!(locale, "wrap"),
            say!(locale, maze.wrap.to_string()),
            change(|it, _| it.change(|maze| maze.wrap ^= true)),
        )
        .help(say!(locale, "wrap-help"))
        .button(say!(locale, "save"), if_fit(once(save)))
        .help(say!(locale, "save-help"))
        .button(say!(locale, "share-link"), if_fit(once(share_a_link)))
        .button(say!(locale, "share-file"), if_fit(once(share_a_file)))
        .link(&locale, "open", Screen::OpenMaze)
}

fn share_a_link(
    editor: Res<Editor>,
    settings: Res<Settings>,
    host: Res<Host>,
    mut outgoing: MessageWriter<Outgoing>,
) {
    outgoing.write(Outgoing::link(Link::to_maze(&editor.maze), &settings, &host));
}

fn share_a_file(editor: Res<Editor>, mut outgoing: MessageWriter<Outgoing>) {
    outgoing.write(Outgoing::maze_file(&editor.maze));
}

fn save(
    mut editor: ResMut<Editor>,
    mut mazes: ResMut<MazeList>,
    store: Res<Store>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
) {
    let (saved, outcome) = mazes.keep(&editor.maze, &store);
    notices.reply([outcome.err().unwrap_or(phrase!("saved-as", name = saved.name))]);
    settings.maze = Some(saved.clone());
    editor.maze = saved;
}

fn open(locale: Res<Locale>, mazes: Res<MazeList>) -> Page {
    let blank = (say!(locale, "blank-maze"), Arc::new(Editor::blank()));
    let others = mazes.0.iter().map(|Listed { maze, .. }| (maze.title(&locale), maze.clone()));
    let page = Page::sheet(&locale, "open", Screen::Editor);
    [blank]
        .into_iter()
        .chain(others)
        .fold(page, |page, (name, maze)| page.button(name, once_with(want, maze)))
}

fn want(
    In(maze): In<Arc<Maze>>,
    editor: Res<Editor>,
    mazes: Res<MazeList>,
    mut commands: Commands,
) {
    commands.insert_resource(Wanted(maze));
    match editor.is_unsaved(&mazes) {
        true => Screen::Unsaved.open(&mut commands),
        false => commands.run_system_cached(open_the_wanted),
    }
}

fn open_the_wanted(wanted: Res<Wanted>, mut editor: ResMut<Editor>, mut commands: Commands) {
    editor.change(|maze| *maze = (*wanted.0).clone());
    Screen::Canvas.open(&mut commands);
}

fn save_first(
    editor: Res<Editor>,
    mut mazes: ResMut<MazeList>,
    store: Res<Store>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    match mazes.keep(&editor.maze, &store).1 {
        Ok(()) => commands.run_system_cached(open_the_wanted),
        Err(problem) => notices.reply([problem]),
    }
}

fn ask(locale: Res<Locale>) -> Page {
    Page::sheet(&locale, "unsaved", Screen::Editor)
        .button(say!(locale, "save-first"), if_fit(once(save_first)))
        .button(say!(locale, "discard"), once(open_the_wanted))
        .button(say!(locale, "keep-drawing"), Screen::Canvas.opener())
}
