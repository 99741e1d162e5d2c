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
/// How many characters of a name are kept when a number is put after it.
const LONGEST_STEM: usize = 34;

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
    /// The player's file that holds it. A built-in maze has none.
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
        self.0 = Self::ours().map(|maze| Listed { maze: Arc::new(maze), file: None }).collect();
        for file in files_in(FOLDER, store) {
            if let Some(maze) = store.load_in_place(&file) {
                self.0.push(Listed { maze: Arc::new(named(maze, &file)), file: Some(file) });
            }
        }
    }

    fn has_name(&self, name: &str) -> bool {
        self.0.iter().any(|listed| listed.maze.name == name)
    }

    pub fn has(&self, maze: &Maze) -> bool {
        self.0.iter().any(|listed| *listed.maze == *maze)
    }

    /// The player's own mazes.
    pub fn own(&self) -> impl Iterator<Item = &Arc<Maze>> {
        self.0.iter().filter(|listed| listed.file.is_some()).map(|listed| &listed.maze)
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

    /// Saves `maze` in place of `old`.
    pub fn replace(&mut self, old: Option<&Maze>, maze: &Maze, store: &Store) -> Arc<Maze> {
        self.refresh(store);
        if let Some(old) = old
            && old != maze
        {
            self.delete(old, store);
        }
        self.keep(maze, store)
    }

    /// Saves a copy of `maze`, with a number after its name.
    pub fn copy(&mut self, maze: &Maze, store: &Store) -> Arc<Maze> {
        self.refresh(store);
        let name = numbered_names(&maze.name).find(|name| !self.has_name(name));
        self.keep(&Maze { name: name.unwrap_or_default(), ..maze.clone() }, store)
    }

    /// Saves `maze` in a new file, unless it is listed already, and returns it as it is listed.
    pub fn keep(&mut self, maze: &Maze, store: &Store) -> Arc<Maze> {
        self.refresh(store);
        let maze = Arc::new(self.with_unique_name(maze));
        if !self.has(&maze) {
            // A random suffix keeps two windows from choosing the same file name.
            let suffix = base::fresh_number() as u16;
            let file = store.free_name(&format!("{FOLDER}/{}-{suffix:04x}.maze", file_stem(&maze)));
            store.stage(&file, maze.to_string());
            self.0.push(Listed { maze: maze.clone(), file: Some(file) });
        }
        maze
    }

    /// `maze`, with a number after its name if that is empty or belongs to a different maze.
    fn with_unique_name(&self, maze: &Maze) -> Maze {
        let mut renamed = maze.clone();
        let mut names = numbered_names(&maze.name);
        while renamed.name.is_empty() || (self.has_name(&renamed.name) && !self.has(&renamed)) {
            renamed.name = names.next().unwrap_or_default();
        }
        renamed
    }
}

/// `name` with 2, 3 and so on at its end, in place of any number that it has.
fn numbered_names(name: &str) -> impl Iterator<Item = String> {
    let without_number = name.trim_end_matches(|last: char| last.is_ascii_digit()).trim();
    let stem: String = without_number.chars().take(LONGEST_STEM).collect();
    (2..).map(move |number| format!("{stem} {number}").trim().to_owned())
}

/// The maze's name in a form that suits a file name: "Two Rooms" becomes `two-rooms`.
pub fn file_stem(maze: &Maze) -> String {
    let pieces = maze.name.split(|letter: char| !letter.is_alphanumeric());
    let words: Vec<_> = pieces.filter(|word| !word.is_empty()).collect();
    words.join("-").to_lowercase()
}

/// Names `maze` after its file, if it has no name of its own.
pub fn named(mut maze: Maze, file: &str) -> Maze {
    if maze.name.is_empty() {
        let stem = std::path::Path::new(file).file_stem().unwrap_or_default();
        maze.rename(&stem.to_string_lossy());
    }
    maze
}
