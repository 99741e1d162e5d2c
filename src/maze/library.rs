//! The mazes on offer in the menus: our arenas, and the player's own.

use std::sync::Arc;

use bevy::prelude::*;

use crate::problem::Document;
use crate::rules::Maze;
use crate::storage::Store;

const FOLDER: &str = "mazes";
const ARENAS: [&str; 3] = [
    include_str!("../../assets/arenas/pillars.maze"),
    include_str!("../../assets/arenas/crossroads.maze"),
    include_str!("../../assets/arenas/wormholes.maze"),
];

pub fn plugin(app: &mut App) {
    let mut store = app.world_mut().resource_mut::<Store>();
    let mut library =
        Library(ARENAS.iter().flat_map(|text| Maze::parse(text)).map(Arc::new).collect());
    for name in [store.list(FOLDER, ".maze"), store.list(FOLDER, ".nsnake")].concat() {
        library.0.extend(store.load_in_place(&name).map(Arc::new));
    }
    app.insert_resource(library);
}

#[derive(Resource)]
pub struct Library(pub Vec<Arc<Maze>>);

impl Library {
    /// Offers `maze` until the game closes.
    pub fn offer(&mut self, maze: &Arc<Maze>) {
        if !self.0.contains(maze) {
            self.0.push(maze.clone());
        }
    }

    /// Whether one of the player's files holds `maze`.
    pub fn has_saved(world: &mut World, maze: &Maze) -> bool {
        let mut store = world.resource_mut::<Store>();
        store
            .list(FOLDER, ".maze")
            .iter()
            .any(|name| store.load_in_place(name).as_ref() == Some(maze))
    }

    /// Keeps `maze` in a file of its own, numbered so that it replaces none. Returns it as it was named.
    pub fn save(world: &mut World, maze: &Maze) -> Option<Arc<Maze>> {
        let mut store = world.resource_mut::<Store>();
        let taken = store.list(FOLDER, ".maze");
        let file = |number: &u32| format!("{FOLDER}/{number:03}.maze");
        let number = (1..).find(|number| !taken.contains(&file(number)))?;
        let stem = maze.name.trim_end_matches(|last: char| last.is_ascii_digit()).trim();
        let stem: String = stem.chars().take(30).collect();
        let maze =
            Arc::new(Maze { name: format!("{stem} {number}").trim().into(), ..maze.clone() });
        store.save::<Maze>(&file(&number), &maze.to_string()).then(|| {
            world.resource_mut::<Self>().offer(&maze);
            maze
        })
    }
}
