//! The editor's menus: the maze's size and goal, saving and sharing it, and opening another.

use std::sync::Arc;

use bevy::prelude::*;

use super::canvas::if_fit;
use super::page::cycle;
use super::{Page, Screen, add_page};
use crate::editor::Editor;
use crate::locale::Locale;
use crate::maze::Library;
use crate::notices::tell;
use crate::rules::Maze;
use crate::settings::Settings;
use crate::share;
use crate::view::Ink;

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

fn menu(locale: Res<Locale>, editor: Res<Editor>, library: Res<Library>) -> Page {
    let edit =
        |act: fn(&mut Editor, i32)| move |world: &mut World, by| act(&mut world.resource_mut(), by);
    let maze = &editor.maze;
    let name = match editor.is_unsaved(&library) {
        true => say!(locale, "not-saved", name = locale.maze_name(maze)),
        false => locale.maze_name(maze),
    };
    let goal = maze.goal.map_or_else(|| say!(locale, "fill-it"), |goal| goal.to_string());
    let change_goal =
        edit(|editor, by| editor.change(|maze| maze.goal = cycle(&GOALS, &maze.goal, by)));
    Page { shows_the_board: true, ..Page::sheet(&locale, "editor", Screen::More) }
        .line(name, Ink::Body)
        .link(&locale, "draw", Screen::Canvas)
        .choice(
            say!(locale, "width"),
            maze.board.width().to_string(),
            edit(|it, by| it.resize(by, 0)),
        )
        .choice(
            say!(locale, "height"),
            maze.board.height().to_string(),
            edit(|it, by| it.resize(0, by)),
        )
        .choice(say!(locale, "goal"), goal, change_goal)
        .help(say!(locale, "goal-help"))
        .choice(
            say!(locale, "wrap"),
            say!(locale, maze.wrap.to_string()),
            edit(|it, _| it.change(|maze| maze.wrap ^= true)),
        )
        .help(say!(locale, "wrap-help"))
        .button(say!(locale, "save"), if_fit(save))
        .help(say!(locale, "save-help"))
        .button(say!(locale, "share-link"), if_fit(share::copy_maze_link))
        .button(say!(locale, "share-file"), if_fit(share::save_maze_file))
        .link(&locale, "open", Screen::OpenMaze)
}

fn save(world: &mut World, maze: &Maze) {
    let is_kept = Library::has_saved(world, maze);
    let saved = if is_kept { Some(maze.clone().into()) } else { Library::save(world, maze) };
    if let Some(saved) = saved {
        tell(world, [problem!("saved-as", name = saved.name)]);
        world.resource_mut::<Settings>().maze = Some(saved.clone());
        world.resource_mut::<Editor>().maze = saved;
    }
}

fn open(locale: Res<Locale>, library: Res<Library>) -> Page {
    let blank = (say!(locale, "blank-maze"), Arc::new(Editor::blank()));
    let others = library.0.iter().map(|maze| (locale.maze_name(maze), maze.clone()));
    let page = Page::sheet(&locale, "open", Screen::Editor);
    [blank].into_iter().chain(others).fold(page, |page, (name, maze)| {
        page.button(name, move |world| {
            world.insert_resource(Wanted(maze.clone()));
            match world.resource::<Editor>().is_unsaved(world.resource()) {
                true => Screen::Unsaved.open(world),
                false => open_the_wanted(world),
            }
        })
    })
}

fn open_the_wanted(world: &mut World) {
    let wanted = world.resource::<Wanted>().0.clone();
    world.resource_mut::<Editor>().change(|maze| *maze = (*wanted).clone());
    Screen::Canvas.open(world);
}

fn ask(locale: Res<Locale>) -> Page {
    let save_first = if_fit(|world, maze| {
        if Library::save(world, maze).is_some() {
            open_the_wanted(world);
        }
    });
    Page::sheet(&locale, "unsaved", Screen::Editor)
        .button(say!(locale, "save-first"), save_first)
        .button(say!(locale, "discard"), open_the_wanted)
        .button(say!(locale, "keep-drawing"), Screen::Canvas.opener())
}
