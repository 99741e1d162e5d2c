//! What is on a screen, as data: its words, and what each choice does.

use std::sync::Arc;

use bevy::prelude::*;

use super::Screen;
use crate::input::Action;
use crate::locale::Locale;
use crate::settings::{Field, Settings};
use crate::view::Ink;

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

/// What a choice does. It is told which way a value is to change.
#[derive(Clone)]
pub struct Effect(Arc<dyn Fn(&mut World, i32) + Send + Sync>);

impl Effect {
    pub fn apply(&self, world: &mut World, by: i32) {
        self.0(world, by);
    }
}

/// Pages that read the same need no redrawing.
impl PartialEq for Effect {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

pub trait Act: Fn(&mut World) + Send + Sync + 'static {}
impl<F: Fn(&mut World) + Send + Sync + 'static> Act for F {}

impl Page {
    pub fn new(style: Style) -> Self {
        Self { style, shows_the_board: style == Style::Title, ..default() }
    }

    /// A page with a menu, and a way back.
    pub fn sheet(locale: &Locale, heading: &str, back: Screen) -> Self {
        let page = Self::new(Style::Sheet).heading(say!(locale, heading), Ink::Bright);
        page.shortcut(Action::Back, say!(locale, "back"), back.opener())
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
        self.item(label, None, move |world, _| act(world))
    }

    pub fn choice(
        self,
        label: String,
        value: String,
        change: impl Fn(&mut World, i32) + Send + Sync + 'static,
    ) -> Self {
        self.item(label, Some(value), change)
    }

    fn item(
        mut self,
        label: String,
        value: Option<String>,
        effect: impl Fn(&mut World, i32) + Send + Sync + 'static,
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
        let change = move |world: &mut World, by| {
            let mut settings = world.resource_mut::<Settings>();
            let next = cycle(&field.choices, &(field.get)(&settings), by);
            // Every choice is allowed.
            let _ = (field.set)(&mut settings, &next);
        };
        self.choice(say!(locale, name), value, change).help(say!(locale, format!("{name}-help")))
    }

    /// A button that opens a screen. Its messages are named `id` and `id-help`.
    pub fn link(self, locale: &Locale, id: &str, screen: Screen) -> Self {
        self.button(say!(locale, id), screen.opener()).help(say!(locale, format!("{id}-help")))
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
            effect: Effect(Arc::new(move |world, _| act(world))),
        });
        self
    }
}

/// The entry `by` places after `current`, going round.
pub fn cycle<T: Clone + PartialEq>(all: &[T], current: &T, by: i32) -> T {
    let index = all.iter().position(|each| each == current).unwrap_or(0);
    all[(index as i32 + by).rem_euclid(all.len() as i32) as usize].clone()
}
