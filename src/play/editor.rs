//! A maze being drawn. It is saved after every stroke, so closing the window loses nothing.

use std::mem::replace;
use std::sync::Arc;

use bevy::prelude::*;

use super::tools::{self, Mirror, Tool};
use crate::base::{Host, Phase};
use crate::data::drawings::{self, KeptDrawing};
use crate::data::mazes::MazeList;
use crate::data::storage::Store;
use crate::rules::{Board, Cell, Maze, Mode, Options, Thing, Tile};

const MOST_UNDOS: usize = 200;

pub(crate) fn plugin(app: &mut App) {
    let latest = drawings::all(app.world().resource()).next();
    app.insert_resource(match latest {
        Some((file, drawing)) => Editor {
            file: Some(file),
            original: original_of(&drawing, app.world().resource()),
            ..Editor::new((*drawing.maze).clone())
        },
        None => Editor::new(Editor::blank()),
    });
    app.add_systems(Update, keep.before(Phase::React));
}

/// The saved maze that `drawing` is a version of. One that is not yet changed is that maze itself.
fn original_of(drawing: &KeptDrawing, mazes: &MazeList) -> Option<Arc<Maze>> {
    if mazes.has(&drawing.maze) {
        return Some(drawing.maze.clone());
    }
    mazes.in_file(drawing.edits.as_ref()?).cloned()
}

#[derive(Resource)]
pub struct Editor {
    pub maze: Arc<Maze>,
    pub cursor: Cell,
    pub tool: Tool,
    pub thing: Thing,
    pub mirror: Mirror,
    /// The saved maze that this is a new version of.
    pub original: Option<Arc<Maze>>,
    /// Where the drawing is kept.
    pub file: Option<String>,
    /// Another window's drawing that was opened here, and goes once this one has its copy.
    left_behind: Option<String>,
    stroke: Option<Stroke>,
    earlier: Vec<Arc<Maze>>,
    undone: Vec<Arc<Maze>>,
    kept: Arc<Maze>,
    /// Whether the last change was of size.
    is_resizing: bool,
}

/// From a press to its release, which is one change.
struct Stroke {
    from: Cell,
    before: Arc<Maze>,
    tile: Tile,
}

impl Editor {
    fn new(maze: Maze) -> Self {
        let maze = Arc::new(maze);
        Self {
            cursor: Cell::new(maze.board.width() / 2, maze.board.height() / 2),
            kept: maze.clone(),
            maze,
            tool: Tool::Wall,
            thing: Thing::Food,
            mirror: Mirror::Off,
            original: None,
            file: None,
            left_behind: None,
            stroke: None,
            earlier: Vec::new(),
            undone: Vec::new(),
            is_resizing: false,
        }
    }

    /// Starts on `maze`, with nothing to undo.
    pub fn open(&mut self, maze: Arc<Maze>) {
        *self = Self {
            original: Some(maze.clone()),
            kept: self.kept.clone(),
            file: self.file.take(),
            ..Self::new((*maze).clone())
        };
    }

    /// Takes over the drawing that another window has left in `file`.
    pub fn adopt(&mut self, file: String, drawing: &KeptDrawing, mazes: &MazeList) {
        self.open(drawing.maze.clone());
        self.original = original_of(drawing, mazes);
        self.left_behind = Some(file);
    }

    pub fn blank() -> Maze {
        Maze { name: "Maze".into(), ..Maze::open(const { Board::new(20, 14).unwrap() }) }
    }

    pub fn blank_puzzle() -> Maze {
        let open = Maze::open(const { Board::new(8, 8).unwrap() });
        Maze { name: "Puzzle".into(), is_a_puzzle: true, length: Some(3), ..open }
    }

    /// Whether nothing has been drawn in `maze`.
    pub fn is_blank(maze: &Maze) -> bool {
        *maze == Self::blank() || *maze == Self::blank_puzzle()
    }

    /// A game that shows the maze with a snake on each start.
    pub fn options(&self) -> Options {
        Options {
            snakes: self.maze.starts.len() as u8,
            ..Options::new(Mode::Arcade, 0).in_maze(self.maze.clone())
        }
        .reconciled()
    }

    /// Whether this maze exists nowhere else.
    pub fn is_unsaved(&self, mazes: &MazeList) -> bool {
        !Self::is_blank(&self.maze) && !mazes.has(&self.maze)
    }

    /// Makes a change that can be undone.
    pub fn change(&mut self, change: impl FnOnce(&mut Maze)) {
        self.lift();
        let before = self.maze.clone();
        change(Arc::make_mut(&mut self.maze));
        self.remember(before);
    }

    fn remember(&mut self, before: Arc<Maze>) {
        self.is_resizing = false;
        // A par is of the maze that it was won in.
        let is_redrawn = before.tiles != self.maze.tiles || before.starts != self.maze.starts;
        if is_redrawn && self.maze.par.is_some() && before.par == self.maze.par {
            Arc::make_mut(&mut self.maze).par = None;
        }
        if before != self.maze {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDOS));
            self.earlier.push(before);
            self.undone.clear();
        }
        self.move_to(self.cursor);
    }

    pub fn undo(&mut self) {
        self.lift();
        if let Some(maze) = self.earlier.pop() {
            self.undone.push(replace(&mut self.maze, maze));
        }
        self.remember(self.maze.clone());
    }

    pub fn redo(&mut self) {
        self.lift();
        if let Some(maze) = self.undone.pop() {
            self.earlier.push(replace(&mut self.maze, maze));
        }
        self.remember(self.maze.clone());
    }

    /// Uses the tool at the cursor. One that draws goes on until the pen is lifted.
    pub fn press(&mut self) {
        let from = self.cursor;
        let tool = self.tool;
        let mirror = self.mirror;
        match tool.tile(&self.maze, from, self.thing) {
            Some(tile) => {
                self.stroke = Some(Stroke { from, before: self.maze.clone(), tile });
                self.move_to(from);
            }
            None => self.change(|maze| tool.place(maze, from, mirror)),
        }
    }

    pub fn lift(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.remember(stroke.before);
        }
    }

    /// Takes back the stroke in progress.
    pub fn cancel(&mut self) {
        if let Some(stroke) = self.stroke.take() {
            self.maze = stroke.before;
        }
    }

    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }

    /// Moves the cursor, and draws nothing on the way.
    pub fn skip_to(&mut self, to: Cell) {
        self.cursor = to;
        self.move_to(to);
    }

    pub fn move_to(&mut self, to: Cell) {
        let board = self.maze.board;
        let to = Cell::new(to.x.clamp(0, board.width() - 1), to.y.clamp(0, board.height() - 1));
        let last = replace(&mut self.cursor, to);
        let Some(Stroke { from, before, tile }) = &self.stroke else { return };
        let cells = match self.tool {
            Tool::Line => tools::line(*from, to),
            Tool::Box => tools::outline(*from, to),
            _ => tools::line(last, to),
        };
        if matches!(self.tool, Tool::Line | Tool::Box) {
            self.maze = before.clone();
        }
        self.mirror.lay(Arc::make_mut(&mut self.maze), cells, *tile);
    }

    /// What falls outside is cut off, and starts move in. Resizes in a row are one change.
    pub fn resize(&mut self, wider: i32, taller: i32) {
        let side = |side: i32| side.clamp(Board::SHORTEST, Board::LONGEST);
        let now = self.maze.board;
        let board =
            Board::new(side(now.width() + wider), side(now.height() + taller)).unwrap_or(now);
        if self.is_resizing {
            self.undo();
        }
        let old = self.maze.clone();
        self.change(|maze| {
            maze.tiles = board.cells().map(|cell| old.tile(cell).unwrap_or(Tile::Floor)).collect();
            maze.board = board;
            for (cell, heading) in std::mem::take(&mut maze.starts) {
                let cell = Cell::new(cell.x.min(board.width() - 1), cell.y.min(board.height() - 1));
                if tools::start_at(maze, cell).is_none() {
                    tools::add_start(maze, cell, heading);
                }
            }
        });
        self.is_resizing = self.maze != old;
    }
}

fn keep(
    mut editor: ResMut<Editor>,
    store: Res<Store>,
    host: Res<Host>,
    mazes: Res<MazeList>,
    mut is_unwritten: Local<bool>,
) {
    if editor.kept != editor.maze {
        let edits = editor.original.as_ref().and_then(|original| mazes.file_of(original));
        let name = KeptDrawing { maze: editor.maze.clone(), edits }.stage(&host, &store);
        for old in [editor.file.take(), editor.left_behind.take()].into_iter().flatten() {
            store.discard(&old, Some(&name));
        }
        editor.file = Some(name);
        editor.kept = editor.maze.clone();
        *is_unwritten = true;
    }
    // The file is not written within a stroke, or a slow disk would make the pen lag.
    if *is_unwritten && !editor.is_drawing() {
        *is_unwritten = false;
        _ = store.flush();
    }
}
