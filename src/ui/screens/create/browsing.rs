//! What the screens of "My mazes" remember between them.

use std::sync::Arc;

use bevy::prelude::*;

use crate::data::drawings::KeptDrawing;
use crate::rules::Maze;

#[derive(Resource, Default)]
pub struct Browsing {
    /// The maze whose page is open.
    pub shown: Option<Arc<Maze>>,
    /// The trash files of the mazes that were just deleted, the latest last.
    pub deleted: Vec<String>,
    pub has_trash: bool,
    /// The drawings that other windows have left in their editors, each with its file.
    pub drawings: Vec<(String, KeptDrawing)>,
    /// What will be opened once the player has said what becomes of the unsaved drawing.
    pub pending: Option<Document>,
}

/// Something that the editor can open.
#[derive(Clone)]
pub enum Document {
    Maze(Arc<Maze>),
    /// The file of another window's drawing, and the drawing.
    Drawing(String, KeptDrawing),
}
