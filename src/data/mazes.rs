//! The mazes on offer in the menus: our arenas, and the player's own.

use std::sync::Arc;

use bevy::prelude::*;

use crate::base::TextFile;
use crate::data::storage::Store;
use crate::rules::Maze;

const FOLDER: &str = "mazes";
const ARENAS: [&str; 3] = [
    include_str!("../../assets/arenas/pillars.maze"),
    include_str!("../../assets/arenas/crossroads.maze"),
    include_str!("../../assets/arenas/wormholes.maze"),
];

pub fn plugin(app: &mut App) {
    let mut store = app.world_mut().resource_mut::<Store>();
    let mut mazes =
        MazeList(ARENAS.iter().flat_map(|text| Maze::parse(text)).map(Arc::new).collect());
    for name in [store.list(FOLDER, ".maze"), store.list(FOLDER, ".nsnake")].concat() {
        mazes.0.extend(store.load_in_place(&name).map(Arc::new));
    }
    app.insert_resource(mazes);
}

#[derive(Resource)]
pub struct MazeList(pub Vec<Arc<Maze>>);

impl MazeList {
    /// Offers `maze` until the game closes.
    pub fn offer(&mut self, maze: &Arc<Maze>) {
        if !self.0.contains(maze) {
            self.0.push(maze.clone());
        }
    }

    /// Whether one of the player's files holds `maze`.
    pub fn has_saved(maze: &Maze, store: &mut Store) -> bool {
        store
            .list(FOLDER, ".maze")
            .iter()
            .any(|name| store.load_in_place(name).as_ref() == Some(maze))
    }

    /// Keeps `maze` in a file of its own, numbered so that it replaces none. Returns it as it was named.
    pub fn save(&mut self, maze: &Maze, store: &mut Store) -> Option<Arc<Maze>> {
        let taken = store.list(FOLDER, ".maze");
        let file = |number: &u32| format!("{FOLDER}/{number:03}.maze");
        let number = (1..).find(|number| !taken.contains(&file(number)))?;
        let stem = maze.name.trim_end_matches(|last: char| last.is_ascii_digit()).trim();
        let stem: String = stem.chars().take(30).collect();
        let maze =
            Arc::new(Maze { name: format!("{stem} {number}").trim().into(), ..maze.clone() });
        store.save::<Maze>(&file(&number), &maze.to_string()).then(|| {
            self.offer(&maze);
            maze
        })
    }
}
