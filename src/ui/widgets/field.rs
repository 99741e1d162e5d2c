//! A text field. On the desktop Bevy's editor fills it, and in a page the browser's own does.

use bevy::prelude::*;

/// The id of the control. A page has at most one field.
pub const FIELD: &str = "field";
/// The text's size, as a multiple of the font's own.
pub const FIELD_TEXT_SIZE: i32 = 2;

/// The node of the field.
#[derive(Component)]
pub struct FieldNode;

/// What is in the field. The editor keeps `text` up to date.
#[derive(Resource, Default)]
pub struct TextField {
    pub text: String,
    pub content: Content,
    /// How the game has changed `text`, until the editor takes the change.
    pub change: Option<Change>,
}

/// What a field is for, which chooses a phone's keyboard.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Content {
    #[default]
    Name,
    Code,
    Address,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// The text is selected, so that typing replaces it.
    Offered,
    /// The caret is at its end.
    Extended,
}

impl TextField {
    /// Enough for an invitation with some words around it.
    pub const LONGEST: usize = 1000;

    pub fn set(&mut self, text: impl Into<String>, change: Change) {
        self.text = text.into();
        self.change = Some(change);
    }
}
