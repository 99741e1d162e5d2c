//! Mazes that were deleted, and the earlier versions of those that were changed.

use std::sync::{Arc, OnceLock};

use bevy::prelude::*;

use super::mazes::{restore, thumbnail};
use crate::data::mazes::{self, MazeList, TRASH};
use crate::data::storage::{Store, split_name};
use crate::rules::{Drawing, Maze};
use crate::ui::screens::kit::navigation::{Screen, add_page, go_back};
use crate::ui::screens::kit::question::{Stake, ask_first};
use crate::ui::screens::kit::sheet::Ui;
use crate::ui::view::Ink;
use crate::ui::widgets::{
    Act, Page, Role, Widget, edit, grid, name, once, once_with, scroll, spacer, text, tile,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Trash>();
    app.add_systems(OnEnter(Screen::Trash), |store: Res<Store>, mut trash: ResMut<Trash>| {
        trash.read(&store);
    });
    add_page(app, Screen::Trash, page);
}

#[derive(Resource, Default)]
struct Trash {
    items: Vec<Item>,
    page: usize,
    chosen: String,
}

struct Item {
    file: String,
    /// The file is read when the item is first shown. `None` if it is not a readable maze.
    maze: OnceLock<Option<Arc<Maze>>>,
}

impl Trash {
    fn read(&mut self, store: &Store) {
        let files = mazes::files_in(TRASH, store).into_iter();
        self.items = files.map(|file| Item { file, maze: OnceLock::new() }).collect();
    }
}

impl Item {
    fn maze(&self, store: &Store) -> Option<&Arc<Maze>> {
        let read = || {
            let Drawing(maze) = store.read(&self.file)?.ok()?;
            Some(Arc::new(mazes::named(maze, &self.file)))
        };
        self.maze.get_or_init(read).as_ref()
    }
}

fn page(ui: Ui, trash: Res<Trash>, store: Res<Store>) -> Page {
    let turn_to = |page| edit(move |trash: &mut Trash| trash.page = page);
    let (items, pager) = ui.paged(&trash.items, trash.page, turn_to);
    let Some(chosen) = items.iter().find(|item| item.file == trash.chosen).or(items.first()) else {
        let words = down![text(ui.say("trash-is-empty"), Ink::Dim)].centred().grow();
        let footer = ui.footer(vec![], ui.button("ok", once(go_back)));
        return ui.sheet(ui.say("trash"), None, vec![words, footer]);
    };
    let tiles = items.iter().map(|item| item_tile(&ui, item, item.file == chosen.file, &store));
    let all = trash.items.iter().map(|item| item.file.clone()).collect();
    let others = vec![
        ui.button("delete", ask_to_remove(vec![chosen.file.clone()])),
        ui.button("empty-the-trash", ask_to_remove(all)),
    ];
    let main = ui.button("bring-back", once_with(bring_back, chosen.file.clone()));
    let content = widgets![
        text(ui.say("trash-help"), Ink::Dim),
        scroll(grid(ui.either(4, 2), tiles)),
        pager,
        ui.footer(others, main)
    ];
    ui.sheet(ui.say("trash"), None, content)
}

fn item_tile(ui: &Ui, item: &Item, is_chosen: bool, store: &Store) -> Widget {
    let (title, picture) = match item.maze(store) {
        Some(maze) => (maze.title(&ui.locale), thumbnail(maze)),
        None => (split_name(&item.file).1.into(), spacer()),
    };
    let caption = if is_chosen {
        down![name(&title, Ink::Ground)].on(Ink::Good)
    } else {
        down![name(&title, Ink::Bright)]
    };
    let file = item.file.clone();
    let choose = edit(move |trash: &mut Trash| trash.chosen = file.clone());
    tile(title, choose, down![picture.at_least(70), caption].gap(2))
        .id(&item.file)
        .role(Role::Tab(is_chosen))
}

fn bring_back(
    In(file): In<String>,
    store: Res<Store>,
    mut mazes: ResMut<MazeList>,
    mut trash: ResMut<Trash>,
) {
    restore(&file, &mut mazes, &store);
    trash.read(&store);
}

fn ask_to_remove(files: Vec<String>) -> impl Act {
    ask_first(Stake::Delete, phrase!("delete-mazes", count = files.len()), once_with(remove, files))
}

fn remove(In(files): In<Vec<String>>, store: Res<Store>) {
    for file in &files {
        store.discard(file, None);
    }
    store.confirm(files, phrase!("gone-for-good"));
}
