//! Which control the keys work, and which the pointer is over.

use std::collections::HashMap;

use bevy::prelude::*;

use super::controls::Control;
use super::page::Page;

/// Each is a control's id.
#[derive(Resource, Default)]
pub struct Focus {
    pub id: Option<String>,
    pub(super) hovered: Option<String>,
    pub(super) pressed: Option<String>,
    page: String,
    /// For each page that was left, where its focus was.
    left_at: HashMap<String, String>,
}

impl Focus {
    /// The control that the player turned to last, with the pointer or the keys.
    pub fn attended(&self) -> &str {
        self.hovered.as_ref().or(self.id.as_ref()).map_or("", String::as_str)
    }

    pub fn move_to(&mut self, id: impl ToString) {
        (self.id, self.hovered) = (Some(id.to_string()), None);
    }

    /// The control `by` places on from this one in reading order, if the page has one.
    pub fn neighbour<'a>(&self, page: &'a Page, by: isize) -> Option<&'a Control> {
        let controls = page.controls();
        match controls.iter().position(|control| Some(&control.id) == self.id.as_ref()) {
            _ if page.steers => None,
            Some(index) => controls.get(index.checked_add_signed(by)?).copied(),
            None => controls.first().copied(),
        }
    }
}

/// Coming back to a page finds the focus where it was, except that after a game each offers another.
pub(super) fn settle(page: Res<Page>, mut focus: ResMut<Focus>) {
    let focus = &mut *focus;
    if focus.page != page.id {
        let left = std::mem::replace(&mut focus.page, page.id.clone());
        focus.left_at.extend(focus.id.take().map(|id| (left, id)));
        if page.steers {
            focus.left_at.clear();
        }
        focus.id =
            focus.left_at.remove(&page.id).filter(|_| !page.is_a_card && page.first.is_some());
        (focus.hovered, focus.pressed) = (None, None);
    }
    if focus.id.as_ref().is_none_or(|id| page.control(id).is_none()) {
        focus.id = page.first.clone();
    }
}
