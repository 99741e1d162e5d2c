//! Where the focus goes next: along a page, and when another page opens.

use bevy::prelude::*;

use super::focus::Focus;
use super::page::Page;
use super::widget::Control;

impl Focus {
    /// The control `by` places after the focused one in reading order, if the page has one.
    pub fn neighbour<'a>(&self, page: &'a Page, by: isize) -> Option<&'a Control> {
        if page.steers {
            return None;
        }
        let controls = page.controls();
        match controls.iter().position(|control| Some(&control.id) == self.id.as_ref()) {
            Some(index) => controls.get(index.checked_add_signed(by)?).copied(),
            None => controls.first().copied(),
        }
    }
}

/// Keeps the focus on a control that exists. Coming back to a page finds the focus where it was,
/// unless a game has been played since.
pub(super) fn settle_focus(page: Res<Page>, mut focus: ResMut<Focus>) {
    let focus = &mut *focus;
    if focus.page != page.id {
        let last_page = std::mem::replace(&mut focus.page, page.id.clone());
        // A page that was left by its Back button must not be left again by the next Enter.
        if let Some(id) = focus.id.take().filter(|id| id != "back") {
            focus.left_at.insert(last_page, id);
        }
        if page.steers {
            focus.left_at.clear();
        }
        let remembered = focus.left_at.remove(&page.id);
        if !page.is_a_card && !page.forgets_its_focus && page.first.is_some() {
            focus.id = remembered;
        }
        focus.hovered = None;
        focus.pressed = None;
    }
    if focus.id.as_ref().is_none_or(|id| page.control(id).is_none()) {
        focus.id = page.first.clone();
    }
}
