//! Giving a maze another name.

use std::sync::Arc;

use bevy::prelude::*;

use super::browsing::Browsing;
use crate::data::mazes::MazeList;
use crate::data::settings::Settings;
use crate::data::storage::Store;
use crate::play::Editor;
use crate::rules::Maze;
use crate::ui::screens::kit::navigation::go_back;
use crate::ui::screens::kit::text_entry::Prompt;
use crate::ui::widgets::field::Content;
use crate::ui::widgets::{Act, TextField, once_with};

/// Asks for a new name for the drawing in the editor.
pub fn rename_the_drawing(name: &str) -> impl Act + use<> {
    Prompt::new("name", Content::Name, once_with(finish, None)).ask(name)
}

pub fn rename(maze: &Arc<Maze>) -> impl Act + use<> {
    Prompt::new("name", Content::Name, once_with(finish, Some(maze.clone()))).ask(&maze.name)
}

/// `old` is the saved maze that is being renamed, unless it is the drawing.
fn finish(
    In(old): In<Option<Arc<Maze>>>,
    field: Res<TextField>,
    store: Res<Store>,
    mut prompt: ResMut<Prompt>,
    mut editor: ResMut<Editor>,
    mut mazes: ResMut<MazeList>,
    mut browsing: ResMut<Browsing>,
    mut settings: ResMut<Settings>,
    mut commands: Commands,
) {
    if field.text.trim().is_empty() {
        prompt.problem = Some(phrase!("no-name"));
        return;
    }
    commands.run_system_cached(go_back);
    let Some(old) = &old else {
        editor.change(|maze| maze.rename(&field.text));
        return;
    };
    let mut renamed = (**old).clone();
    renamed.rename(&field.text);
    let renamed = mazes.replace(Some(old), &renamed, &store);
    store.confirm(mazes.file_of(&renamed), phrase!("saved-as", name = renamed.name));
    if settings.game.maze.as_ref() == Some(old) {
        settings.game.maze = Some(renamed.clone());
    }
    if editor.maze == *old {
        editor.open(renamed.clone());
    } else if editor.original.as_ref() == Some(old) {
        // Saving the drawing must replace this maze, and not undo its new name.
        editor.original = Some(renamed.clone());
        editor.change(|maze| maze.rename(&renamed.name));
    }
    browsing.shown = Some(renamed);
}
