//! The mazes on offer in the menus: our arenas, and the player's own.

use std::sync::Arc;

use bevy::prelude::*;

use crate::base;
use crate::base::TextFile;
use crate::data::storage::Store;
use crate::rules::Maze;

pub const FOLDER: &str = "mazes";
/// Where a file goes when its maze is deleted or changed.
pub const TRASH: &str = "trash";
const ARENAS: [&str; 3] = [
    include_str!("../../assets/arenas/pillars.maze"),
    include_str!("../../assets/arenas/crossroads.maze"),
    include_str!("../../assets/arenas/wormholes.maze"),
];

const ENDINGS: [&str; 2] = [".maze", ".nsnake"];

pub fn is_a_maze(file: &str) -> bool {
    ENDINGS.iter().any(|ending| file.to_lowercase().ends_with(ending))
}

/// The names of the mazes in `folder`.
pub fn files_in(folder: &str, store: &Store) -> Vec<String> {
    ENDINGS.iter().flat_map(|ending| store.list(folder, ending)).collect()
}

pub fn plugin(app: &mut App) {
    let mut mazes = MazeList::default();
    mazes.refresh(app.world().resource());
    app.insert_resource(mazes);
}

#[derive(Clone, PartialEq)]
pub struct Listed {
    pub maze: Arc<Maze>,
    /// Ours have none.
    pub file: Option<String>,
}

#[derive(Resource, Default)]
pub struct MazeList(pub Vec<Listed>);

impl MazeList {
    /// The mazes that come with the game.
    pub fn ours() -> impl Iterator<Item = Maze> {
        ARENAS.iter().flat_map(|text| Maze::parse(text))
    }

    /// Reads the folder again, since the player may have put files there.
    pub fn refresh(&mut self, store: &Store) {
        let ours = Self::ours().map(|maze| (maze, None));
        let names = files_in(FOLDER, store);
        let own = names
            .into_iter()
            .filter_map(|name| Some((named(store.load_in_place(&name)?, &name), Some(name))));
        self.0 =
            ours.chain(own).map(|(maze, file)| Listed { maze: Arc::new(maze), file }).collect();
    }

    pub fn has(&self, maze: &Maze) -> bool {
        self.0.iter().any(|listed| *listed.maze == *maze)
    }

    /// The player's own.
    pub fn own(&self) -> impl Iterator<Item = &Arc<Maze>> {
        self.0.iter().filter(|it| it.file.is_some()).map(|it| &it.maze)
    }

    /// The player's file of `maze`.
    pub fn file_of(&self, maze: &Maze) -> Option<String> {
        self.0.iter().filter(|listed| *listed.maze == *maze).find_map(|listed| listed.file.clone())
    }

    pub fn in_file(&self, file: &str) -> Option<&Arc<Maze>> {
        self.0.iter().find(|listed| listed.file.as_deref() == Some(file)).map(|listed| &listed.maze)
    }

    /// Moves the player's file of `maze` to the trash, and returns its name there.
    pub fn delete(&mut self, maze: &Maze, store: &Store) -> Option<String> {
        let file = self.file_of(maze)?;
        let in_the_trash = store.move_file(&file, &file.replacen(FOLDER, TRASH, 1))?;
        self.0.retain(|listed| listed.file.as_ref() != Some(&file));
        Some(in_the_trash)
    }

    /// Moves a file out of the trash, and returns its name among the mazes.
    pub fn restore(&mut self, in_the_trash: &str, store: &Store) -> Option<String> {
        let file = store.move_file(in_the_trash, &in_the_trash.replacen(TRASH, FOLDER, 1));
        self.refresh(store);
        file
    }

    /// Keeps `maze` in place of `old`.
    pub fn replace(&mut self, old: Option<&Maze>, maze: &Maze, store: &Store) -> Arc<Maze> {
        self.refresh(store);
        if let Some(old) = old.filter(|old| *old != maze) {
            self.delete(old, store);
        }
        self.keep(maze, store)
    }

    /// Keeps a second `maze`, with a number after its name.
    pub fn copy(&mut self, maze: &Maze, store: &Store) -> Arc<Maze> {
        self.refresh(store);
        let name =
            names(&maze.name).skip(1).find(|name| self.0.iter().all(|it| it.maze.name != *name));
        self.keep(&Maze { name: name.unwrap_or_default(), ..maze.clone() }, store)
    }

    /// Keeps `maze` in a file that replaces none, unless one holds it. Another of the same name makes
    /// it take a number. Returns it as it is listed.
    pub fn keep(&mut self, maze: &Maze, store: &Store) -> Arc<Maze> {
        self.refresh(store);
        let mut renamed = names(&maze.name).map(|name| Maze { name, ..maze.clone() });
        let is_free =
            |maze: &Maze| self.has(maze) || self.0.iter().all(|it| it.maze.name != maze.name);
        let maze = Arc::new(
            renamed
                .find(|maze| !maze.name.is_empty() && is_free(maze))
                .unwrap_or_else(|| maze.clone()),
        );
        if !self.has(&maze) {
            // The number keeps two windows from choosing the same name.
            let file =
                format!("{FOLDER}/{}-{:04x}.maze", file_stem(&maze), base::fresh_number() as u16);
            let file = store.free_name(&file);
            store.stage(&file, maze.to_string());
            self.0.push(Listed { maze: maze.clone(), file: Some(file) });
        }
        maze
    }
}

/// `name`, and then the same with 2, 3 and so on at its end.
fn names(name: &str) -> impl Iterator<Item = String> {
    let stem: String =
        name.trim_end_matches(|last: char| last.is_ascii_digit()).trim().chars().take(34).collect();
    [name.to_owned()]
        .into_iter()
        .chain((2..).map(move |number| format!("{stem} {number}").trim().to_owned()))
}

/// Its name, as part of a file's.
pub fn file_stem(maze: &Maze) -> String {
    let words =
        maze.name.split(|letter: char| !letter.is_alphanumeric()).filter(|it| !it.is_empty());
    Vec::from_iter(words).join("-").to_lowercase()
}

/// A maze with no name takes its file's.
pub fn named(mut maze: Maze, file: &str) -> Maze {
    if maze.name.is_empty() {
        let stem = std::path::Path::new(file).file_stem().unwrap_or_default();
        maze.rename(&stem.to_string_lossy());
    }
    maze
}
