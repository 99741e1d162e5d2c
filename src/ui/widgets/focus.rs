//! Which control receives the keys, and which the pointer is over.

use std::collections::HashMap;

use bevy::prelude::*;

/// The ids of the controls that are focused, hovered and held down.
#[derive(Resource, Default)]
pub struct Focus {
    pub id: Option<String>,
    pub(super) hovered: Option<String>,
    pub(super) pressed: Option<String>,
    /// The id of the page that those controls are on.
    pub(super) page: String,
    /// For each page that was left, where its focus was.
    pub(super) left_at: HashMap<String, String>,
}

impl Focus {
    /// The control that the player turned to last, with the pointer or the keys.
    pub fn attended(&self) -> &str {
        self.hovered.as_ref().or(self.id.as_ref()).map_or("", String::as_str)
    }

    pub fn move_to(&mut self, id: impl ToString) {
        self.id = Some(id.to_string());
        self.hovered = None;
    }
}
