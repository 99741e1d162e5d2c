//! A maze being drawn. It is saved after every stroke, so closing the window loses nothing.

use std::sync::Arc;

use bevy::prelude::*;

use crate::base::{Host, Phase};
use crate::data::drawings;
use crate::data::mazes::MazeList;
use crate::data::storage::Store;
use crate::rules::{Board, Cell, Direction, Maze, Options, Tile};

const MOST_UNDOS: usize = 200;

pub(crate) fn plugin(app: &mut App) {
    let latest = drawings::all(app.world().resource()).into_iter().next();
    app.insert_resource(match latest {
        Some((file, maze)) => Editor { file: Some(file), ..Editor::new(maze) },
        None => Editor::new(Editor::blank()),
    });
    app.add_systems(Update, keep.before(Phase::React));
}

words!(
    pub enum Tool {
        Wall = "wall",
        Portal = "portal",
        /// Moves the nearest start, or turns the one that is there.
        Start = "start",
        /// Adds a start, or removes one.
        Rival = "rival",
    }
);

#[derive(Resource)]
pub struct Editor {
    pub maze: Arc<Maze>,
    pub cursor: Cell,
    pub tool: Tool,
    /// What a stroke in progress lays down: wall, or floor to rub it out.
    stroke: Option<Tile>,
    unchanged_stroke: bool,
    earlier: Vec<Arc<Maze>>,
    kept: Arc<Maze>,
    /// Where that is.
    pub file: Option<String>,
    /// Whether the last change was of size.
    is_resizing: bool,
}

impl Editor {
    fn new(maze: Maze) -> Self {
        let maze = Arc::new(maze);
        let cursor = Cell::new(maze.board.width() / 2, maze.board.height() / 2);
        Self {
            kept: maze.clone(),
            maze,
            cursor,
            tool: Tool::Wall,
            stroke: None,
            earlier: vec![],
            unchanged_stroke: false,
            is_resizing: false,
            file: None,
        }
    }

    pub fn blank() -> Maze {
        Maze { name: "Maze".into(), ..Maze::open(const { Board::new(20, 14).unwrap() }) }
    }

    /// Whether this maze exists nowhere else.
    pub fn is_unsaved(&self, mazes: &MazeList) -> bool {
        *self.maze != Self::blank() && !mazes.has(&self.maze)
    }

    /// Makes a change that can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut Maze)) {
        self.is_resizing = false;
        let before = self.maze.clone();
        change(Arc::make_mut(&mut self.maze));
        if before != self.maze {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.earlier.push(before);
        }
        self.move_to(self.cursor);
    }

    pub fn undo(&mut self) {
        self.is_resizing = false;
        self.lift();
        self.maze = self.earlier.pop().unwrap_or_else(|| self.maze.clone());
        self.move_to(self.cursor);
    }

    /// Uses the tool at the cursor. A wall goes on as a stroke, until the pen is lifted.
    pub fn press(&mut self) {
        let (cell, tool) = (self.cursor, self.tool);
        let before = self.maze.clone();
        self.change(|maze| apply(tool, maze, cell));
        // A stroke is one change, even if its first cell is none.
        self.unchanged_stroke = before == self.maze;
        let tile = self.maze.tiles[self.maze.board.index(cell)];
        self.stroke =
            (tool == Tool::Wall).then(|| start_at(&self.maze, cell).map_or(tile, |_| Tile::Wall));
    }

    pub fn lift(&mut self) {
        self.stroke = None;
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// Goes cell by cell, so that a quick stroke has no gaps.
    pub fn move_to(&mut self, to: Cell) {
        let board = self.maze.board;
        let inside = |cell: Cell| {
            Cell::new(cell.x.clamp(0, board.width() - 1), cell.y.clamp(0, board.height() - 1))
        };
        let to = inside(to);
        self.cursor = inside(self.cursor);
        let rest = |from: Cell| IVec2::new(to.x - from.x, to.y - from.y);
        let whole = rest(self.cursor).abs().max(IVec2::ONE).as_vec2();
        while self.cursor != to {
            // Along the axis that has the larger share of its way to go, which makes a straight line.
            self.cursor =
                self.cursor.beside(Direction::nearest(rest(self.cursor).as_vec2() / whole));
            if let Some(tile) = self.stroke.filter(|_| start_at(&self.maze, self.cursor).is_none())
            {
                if std::mem::take(&mut self.unchanged_stroke) {
                    self.earlier.push(self.maze.clone());
                }
                lay(Arc::make_mut(&mut self.maze), self.cursor, tile);
            }
        }
    }

    /// What falls outside is cut off, and starts move in. Resizes in a row are one change.
    pub fn resize(&mut self, wider: i32, taller: i32) {
        let (side, now) =
            (|side: i32| side.clamp(Board::SHORTEST, Board::LONGEST), self.maze.board);
        let board =
            Board::new(side(now.width() + wider), side(now.height() + taller)).unwrap_or(now);
        if self.is_resizing {
            self.undo();
        }
        let old = self.maze.clone();
        let tile = |cell| old.board.contains(cell).then(|| old.tiles[old.board.index(cell)]);
        self.change(|maze| {
            maze.tiles = board.cells().map(|cell| tile(cell).unwrap_or(Tile::Floor)).collect();
            maze.board = board;
            for (cell, heading) in std::mem::take(&mut maze.starts) {
                let cell = Cell::new(cell.x.min(board.width() - 1), cell.y.min(board.height() - 1));
                if start_at(maze, cell).is_none() {
                    add_start(maze, cell, heading);
                }
            }
        });
        self.is_resizing = self.maze != old;
    }
}

fn start_at(maze: &Maze, cell: Cell) -> Option<usize> {
    maze.starts.iter().position(|(start, _)| *start == cell)
}

fn apply(tool: Tool, maze: &mut Maze, cell: Cell) {
    let (tile, count) = (maze.tiles[maze.board.index(cell)], maze.starts.len());
    match (tool, start_at(maze, cell)) {
        (Tool::Wall, None) => {
            lay(maze, cell, if tile == Tile::Floor { Tile::Wall } else { Tile::Floor })
        }
        (Tool::Portal, None) if matches!(tile, Tile::Portal(_)) => lay(maze, cell, Tile::Floor),
        (Tool::Portal, None) => {
            let with = |count| (1..=10).map(|n| n % 10).find(|&n| maze.portals(n).len() == count);
            if let Some(digit) = with(1).or(with(0)) {
                lay(maze, cell, Tile::Portal(digit));
            }
        }
        (Tool::Start, Some(index)) => maze.starts[index].1 = maze.starts[index].1.turned(1),
        (Tool::Start, None) => {
            let nearest = (0..count).min_by_key(|&index| maze.starts[index].0.distance(cell));
            let (_, heading) = maze.starts.remove(nearest.unwrap_or(0));
            add_start(maze, cell, heading);
        }
        (Tool::Rival, Some(index)) if count > 1 => _ = maze.starts.remove(index),
        (Tool::Rival, None) if count < usize::from(*Options::SNAKES.end()) => {
            let is_on_the_left = 2 * cell.x < maze.board.width();
            add_start(maze, cell, if is_on_the_left { Direction::Right } else { Direction::Left });
        }
        _ => {}
    }
}

fn lay(maze: &mut Maze, cell: Cell, tile: Tile) {
    maze.tiles[maze.board.index(cell)] = tile;
}

fn add_start(maze: &mut Maze, cell: Cell, heading: Direction) {
    lay(maze, cell, Tile::Floor);
    maze.starts.push((cell, heading));
    maze.starts.sort_by_key(|(cell, _)| (cell.y, cell.x));
}

fn keep(
    mut editor: ResMut<Editor>,
    store: Res<Store>,
    host: Res<Host>,
    mut is_unwritten: Local<bool>,
) {
    if editor.kept != editor.maze {
        let name = drawings::new_name(&host);
        store.stage(&name, editor.maze.to_string());
        editor.file.replace(name).inspect(|old| store.discard(old));
        (editor.kept, *is_unwritten) = (editor.maze.clone(), true);
    }
    // Not within a stroke, or a slow disk would make the pen lag.
    if !editor.is_drawing() && std::mem::take(&mut *is_unwritten) {
        _ = store.flush();
    }
}
