//! My mazes: the list, and what can be done with each.

use std::sync::Arc;

use bevy::prelude::*;

use super::browsing::{Browsing, Document};
use super::{canvas, renaming, sharing};
use crate::base::Phase;
use crate::data::drawings;
use crate::data::mazes::{self, MazeList, TRASH};
use crate::data::settings::{Action, Settings};
use crate::data::storage::Store;
use crate::play::solvability::Solvability;
use crate::play::{Editor, FilesChanged, NewGame, PlayState};
use crate::rules::{Maze, Mode, Options};
use crate::ui::screens::kit::names;
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::{GAP, Ink, Picture, Zoom, place_of};
use crate::ui::widgets::{
    Page, Widget, grid, name, once, once_with, picture, rows_of, scroll, text, tile, trigger,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>();
    app.add_systems(OnEnter(Screen::Mazes), (refresh, scan_drawings_and_trash));
    let has_changed = on_message::<FilesChanged>.and_then(in_state(PlayState::Idle));
    app.add_systems(Update, refresh.run_if(has_changed).in_set(Phase::React));
    add_page(app, Screen::Mazes, list);
    add_page(app, Screen::Maze, detail);
    add_page(app, Screen::Unsaved, unsaved_question);
}

pub fn refresh(store: Res<Store>, mut mazes: ResMut<MazeList>) {
    mazes.refresh(&store);
}

fn scan_drawings_and_trash(store: Res<Store>, editor: Res<Editor>, mut browsing: ResMut<Browsing>) {
    browsing.drawings = drawings::all(&store)
        .filter(|(file, _)| editor.file.as_ref() != Some(file))
        .filter(|(_, drawing)| drawing.maze != editor.maze && !Editor::is_blank(&drawing.maze))
        .collect();
    browsing.deleted.retain(|file| store.has(file));
    browsing.has_trash = !mazes::files_in(TRASH, &store).is_empty();
}

pub fn thumbnail(maze: &Arc<Maze>) -> Widget {
    let options = Options::new(Mode::Arcade, 0).in_maze(maze.clone());
    let place = place_of(&options, &default());
    picture(Picture::Start(options, place))
}

fn list(ui: Ui, mazes: Res<MazeList>, editor: Res<Editor>, browsing: Res<Browsing>) -> Page {
    let content =
        |picture: Widget, title: &str, ink| down![picture.at_least(80), name(title, ink)].gap(2);
    let unsaved = |maze: &Maze| say!(ui.locale, "not-saved", name = maze.title(&ui.locale));
    let blanks = [
        ("blank-maze", "plus", Editor::blank()),
        ("blank-puzzle", "crates", Editor::blank_puzzle()),
    ];
    let new = blanks.map(|(id, icon, blank)| {
        let content = content(picture(Picture::icon(icon)), &ui.say(id), Ink::Bright);
        tile(ui.say(id), once_with(request_open, Document::Maze(Arc::new(blank))), content).id(id)
    });
    let drawing = editor.is_unsaved(&mazes).then(|| {
        tile(
            unsaved(&editor.maze),
            Screen::Canvas.opener(),
            content(thumbnail(&editor.maze), &unsaved(&editor.maze), Ink::Accent),
        )
        .id("drawing")
    });
    let drawings = browsing.drawings.iter().filter(|(_, drawing)| !mazes.has(&drawing.maze));
    let drawings = drawings.enumerate().map(|(index, (file, drawing))| {
        let title = unsaved(&drawing.maze);
        let content = content(thumbnail(&drawing.maze), &title, Ink::Accent);
        tile(
            title,
            once_with(request_open, Document::Drawing(file.clone(), drawing.clone())),
            content,
        )
        .id(format!("drawing-{index}"))
    });
    let built_in = mazes.0.iter().filter(|entry| entry.file.is_none()).map(|entry| &entry.maze);
    let saved = mazes.own().chain(built_in).enumerate().map(|(index, maze)| {
        let title = maze.title(&ui.locale);
        let content = content(thumbnail(maze), &title, Ink::Bright);
        tile(title, once_with(show, maze.clone()), content).id(index)
    });
    let can_undo = !browsing.deleted.is_empty();
    let undo = can_undo.then(|| ui.button("undelete", once(undelete)).key(Action::Undo));
    let trash = browsing.has_trash.then(|| ui.button("trash", Screen::Trash.visit()));
    let footer = ui.footer(widgets![undo, trash], ui.button("draw", Screen::Canvas.opener()));
    ui.sheet(
        ui.say("my-mazes"),
        None,
        widgets![scroll(rows_of(ui.either(4, 2), widgets![new, drawing, drawings, saved])), footer],
    )
}

fn show(In(maze): In<Arc<Maze>>, mut browsing: ResMut<Browsing>, mut commands: Commands) {
    browsing.shown = Some(maze);
    Screen::Maze.visit()(&mut commands);
}

fn detail(
    ui: Ui,
    mazes: Res<MazeList>,
    browsing: Res<Browsing>,
    solvability: Res<Solvability>,
) -> Page {
    let Some(maze) = &browsing.shown else { return ui.sheet(default(), None, vec![]) };
    let is_own = mazes.own().any(|own| own == maze);
    let rename = renaming::rename(maze);
    let buttons = widgets![
        ui.button("edit", once_with(request_open, Document::Maze(maze.clone()))),
        ui.button("copy", once_with(copy, maze.clone())),
        sharing::buttons(&ui, maze),
        is_own.then(|| ui.button("rename", rename)),
        is_own.then(|| ui.button("delete", once_with(delete, maze.clone()))),
    ];
    let options = Options::new(Mode::Arcade, 0).in_maze(maze.clone());
    let mut about = vec![names::board_name(maze.board)];
    about.extend(names::twist_names(&ui.locale, &options));
    let controls = down![
        ui.button("play", trigger(NewGame::InMaze(maze.clone()))).primary(),
        grid(2, buttons)
    ];
    let view = down![
        thumbnail(maze),
        text(about.join(" · "), Ink::Dim),
        sharing::verdict(&ui, maze, &solvability)
    ];
    let content = ui.either(
        across![view.clone().share(1.4), controls.clone().centred().grow()]
            .stretched()
            .gap(2 * GAP),
        down![view.grow(), controls],
    );
    ui.sheet(maze.title(&ui.locale), None, vec![content.grow()])
}

fn copy(
    In(maze): In<Arc<Maze>>,
    store: Res<Store>,
    mut mazes: ResMut<MazeList>,
    mut browsing: ResMut<Browsing>,
) {
    let copy = mazes.copy(&maze, &store);
    store.confirm(mazes.file_of(&copy), phrase!("saved-as", name = copy.name));
    browsing.shown = Some(copy);
}

fn delete(
    In(maze): In<Arc<Maze>>,
    store: Res<Store>,
    mut mazes: ResMut<MazeList>,
    mut browsing: ResMut<Browsing>,
    mut editor: ResMut<Editor>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if let Some(in_the_trash) = mazes.delete(&maze, &store) {
        store.confirm([in_the_trash.clone()], phrase!("deleted", name = maze.name));
        browsing.deleted.push(in_the_trash);
    }
    let chosen = &mut settings.game.maze;
    if chosen.as_ref() == Some(&maze) {
        *chosen = None;
    }
    if editor.maze == maze {
        editor.open(Arc::new(Editor::blank()));
    }
    commands.run_system_cached(go_back);
}

fn undelete(store: Res<Store>, mut mazes: ResMut<MazeList>, mut browsing: ResMut<Browsing>) {
    if let Some(file) = browsing.deleted.pop() {
        restore(&file, &mut mazes, &store);
        browsing.has_trash = !mazes::files_in(TRASH, &store).is_empty();
    }
}

/// Moves a file from the trash back among the mazes, and tells the player.
pub fn restore(in_the_trash: &str, mazes: &mut MazeList, store: &Store) {
    if let Some(file) = mazes.restore(in_the_trash, store) {
        let name = mazes.in_file(&file).map_or(file.clone(), |maze| maze.name.clone());
        store.confirm([file], phrase!("maze-kept", name = name));
    }
}

/// Opens `document` in the editor. If the editor holds an unsaved drawing, asks about that first.
fn request_open(
    In(document): In<Document>,
    editor: Res<Editor>,
    mazes: Res<MazeList>,
    mut browsing: ResMut<Browsing>,
    mut commands: Commands,
) {
    browsing.pending = Some(document);
    if editor.is_unsaved(&mazes) {
        Screen::Unsaved.visit()(&mut commands);
    } else {
        commands.run_system_cached(open_pending);
    }
}

fn open_pending(
    mut browsing: ResMut<Browsing>,
    mut editor: ResMut<Editor>,
    mazes: Res<MazeList>,
    mut zoom: ResMut<Zoom>,
    mut commands: Commands,
) {
    match browsing.pending.take() {
        Some(Document::Maze(maze)) => editor.open(maze),
        Some(Document::Drawing(file, drawing)) => editor.adopt(file, &drawing, &mazes),
        None => {}
    }
    *zoom = default();
    Screen::Canvas.open(&mut commands);
}

fn save_first(mut commands: Commands) {
    commands.run_system_cached(canvas::save);
    commands.run_system_cached(|store: Res<Store>, mut commands: Commands| {
        if store.flush().is_ok() {
            commands.run_system_cached(open_pending);
        }
    });
}

fn unsaved_question(ui: Ui, editor: Res<Editor>) -> Page {
    let others = widgets![
        ui.button("discard", once(open_pending)),
        ui.button("keep-drawing", Screen::Canvas.opener())
    ];
    let footer = ui.footer(others, ui.button("save-first", canvas::if_fit(once(save_first))));
    let mut page = ui.sheet(ui.say("unsaved"), None, widgets![thumbnail(&editor.maze), footer]);
    page.is_a_card = true;
    page
}
