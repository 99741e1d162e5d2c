//! What is on a screen, as data. It is described afresh for each frame.

use std::sync::Arc;

use bevy::prelude::*;

use super::effect::{Act, Effect};
use super::focus::Focus;
use super::widget::{Control, Widget};
use crate::data::settings::Action;
use crate::ui::input::Press;

#[derive(Resource, Default)]
pub struct Page {
    /// Names the screen that the page shows.
    pub id: String,
    pub(super) root: Widget,
    /// What a screen reader says before the page's own words.
    pub(super) spoken_name: String,
    /// What a screen reader says while no control has the focus.
    pub(super) spoken_detail: String,
    /// Keys that work with no button for them.
    pub(super) shortcuts: Vec<(Action, Effect)>,
    /// The id of the control that has the focus at first.
    pub(super) first: Option<String>,
    /// Sees each press first, and says whether it has dealt with it.
    pub(super) claim: Option<Arc<dyn Fn(&mut Commands, Press, &Focus) -> bool + Send + Sync>>,
    /// Whether directions steer a snake.
    pub steers: bool,
    /// A card comes up unasked, so it forgets its focus and takes no key that was already held.
    pub is_a_card: bool,
    /// Whether the focus starts afresh each time that the page opens.
    pub forgets_its_focus: bool,
    /// Whether up and down scroll, because its list has no controls for the focus to move among.
    pub has_a_list_to_read: bool,
    /// Whether presses are ignored for now.
    pub locked: bool,
}

impl Page {
    /// The focus starts on its yellow button, or else on its second control: the first is Back.
    pub fn new(root: Widget) -> Self {
        let page = Self::unfocused(root);
        let controls = page.controls();
        let primary = controls.iter().find(|control| control.is_primary);
        let first = primary.or(controls.get(1)).or(controls.first());
        Self { first: first.map(|control| control.id.clone()), ..page }
    }

    /// A page whose keys have other work, so that nothing has the focus until Tab is pressed.
    pub fn unfocused(root: Widget) -> Self {
        Self { root, ..default() }
    }

    pub fn focusing(self, id: impl ToString) -> Self {
        Self { first: Some(id.to_string()), ..self }
    }

    pub fn saying(self, name: String, detail: String) -> Self {
        Self { spoken_name: name, spoken_detail: detail, ..self }
    }

    pub fn shortcut(mut self, action: Action, act: impl Act) -> Self {
        self.shortcuts.push((action, Effect::of(act)));
        self
    }

    pub fn claiming(
        self,
        claim: impl Fn(&mut Commands, Press, &Focus) -> bool + Send + Sync + 'static,
    ) -> Self {
        Self { claim: Some(Arc::new(claim)), ..self }
    }

    pub fn controls(&self) -> Vec<&Control> {
        self.root.controls()
    }

    pub fn control(&self, id: &str) -> Option<&Control> {
        self.controls().into_iter().find(|control| control.id == id)
    }
}

/// The entry `by` places after `current`, wrapping round at either end.
pub fn cycle<T: Clone + PartialEq>(all: &[T], current: &T, by: i32) -> T {
    let index = all.iter().position(|each| each == current).unwrap_or(0);
    all[(index as i32 + by).rem_euclid(all.len() as i32) as usize].clone()
}
