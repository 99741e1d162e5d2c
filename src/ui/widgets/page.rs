//! What is on a screen, as data: its words, and what each choice does.

use std::sync::Arc;

use bevy::prelude::*;

use super::effect::Effect;
use super::{Act, edit};
use crate::base::Locale;
use crate::data::settings::{Action, Field, Settings};
use crate::ui::view::Ink;

#[derive(Resource, Clone, Default, PartialEq)]
pub struct Page {
    pub style: Style,
    pub heading: Option<(String, Ink)>,
    pub lines: Vec<(String, Ink)>,
    /// Rows that take the focus.
    pub items: Vec<Item>,
    /// Keys that work whatever has the focus. They are buttons too.
    pub shortcuts: Vec<Shortcut>,
    /// A place in a replay, and its length.
    pub progress: Option<(u64, u64)>,
    /// Whether directions steer a snake.
    pub steers: bool,
    /// Whether presses are ignored for now.
    pub locked: bool,
    /// Whether a page that fills the window lets the board show through, dimly.
    pub shows_the_board: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    /// The whole window, under the logo.
    #[default]
    Title,
    /// The whole window, under a heading.
    Sheet,
    /// A box over the board, away from the snake's head.
    Card,
    /// A line above the board and a row below it.
    Margins,
}

#[derive(Clone, PartialEq)]
pub struct Item {
    /// Tabs in it divide columns.
    pub label: String,
    /// If there is one, left and right change it.
    pub value: Option<String>,
    /// Shown while it has the focus.
    pub help: String,
    pub effect: Effect,
}

#[derive(Clone, PartialEq)]
pub struct Shortcut {
    pub action: Action,
    /// With none, it is not shown.
    pub label: String,
    pub effect: Effect,
}

/// A part of the page that the pointer can press.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Item {
        index: usize,
        by: i32,
    },
    Shortcut(Action),
    /// Turns to the part of a long menu that has this item.
    Focus(usize),
    /// A step of the replay.
    Seek(u64),
}

impl Page {
    pub fn new(style: Style) -> Self {
        Self { style, shows_the_board: style == Style::Title, ..default() }
    }

    pub fn heading(mut self, text: String, ink: Ink) -> Self {
        self.heading = Some((text, ink));
        self
    }

    pub fn line(mut self, text: String, ink: Ink) -> Self {
        self.lines.push((text, ink));
        self
    }

    pub fn button(self, label: String, act: impl Act) -> Self {
        self.item(label, None, move |commands, _| act(commands))
    }

    pub fn choice<A: Act>(
        self,
        label: String,
        value: String,
        change: impl Fn(i32) -> A + Send + Sync + 'static,
    ) -> Self {
        self.item(label, Some(value), move |commands, by| change(by)(commands))
    }

    fn item(
        mut self,
        label: String,
        value: Option<String>,
        effect: impl Fn(&mut Commands, i32) + Send + Sync + 'static,
    ) -> Self {
        self.items.push(Item {
            label,
            value,
            help: String::new(),
            effect: Effect(Arc::new(effect)),
        });
        self
    }

    /// A choice among the values of a setting. Its messages are named after it.
    pub fn setting(self, locale: &Locale, settings: &Settings, name: &str) -> Self {
        let Some(field) = Field::named(name) else {
            return self;
        };
        let value = match (field.get)(settings) {
            number if number.parse::<u8>().is_ok() => number,
            word => say!(locale, word),
        };
        let change = move |by| {
            edit(move |settings: &mut Settings| {
                let next = cycle(&field.choices, &(field.get)(settings), by);
                // Every choice is allowed.
                let _ = (field.set)(settings, &next);
            })
        };
        self.choice(say!(locale, name), value, change).help(say!(locale, format!("{name}-help")))
    }

    /// Adds to the page if there is a `value`.
    pub fn with<T>(self, value: Option<T>, add: impl FnOnce(Self, T) -> Self) -> Self {
        match value {
            Some(value) => add(self, value),
            None => self,
        }
    }

    /// Explains the item that was added last.
    pub fn help(mut self, text: String) -> Self {
        if let Some(item) = self.items.last_mut() {
            item.help = text;
        }
        self
    }

    pub fn shortcut(mut self, action: Action, label: String, act: impl Act) -> Self {
        self.shortcuts.push(Shortcut {
            action,
            label,
            effect: Effect(Arc::new(move |commands, _| act(commands))),
        });
        self
    }
}

/// The entry `by` places after `current`, going round.
pub fn cycle<T: Clone + PartialEq>(all: &[T], current: &T, by: i32) -> T {
    let index = all.iter().position(|each| each == current).unwrap_or(0);
    all[(index as i32 + by).rem_euclid(all.len() as i32) as usize].clone()
}
