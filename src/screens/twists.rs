//! Mazes and twists, which combine freely.

use std::sync::Arc;

use bevy::prelude::*;

use super::page::cycle;
use super::{Page, Screen, add_page};
use crate::input::Action;
use crate::locale::Locale;
use crate::maze::Library;
use crate::play;
use crate::rules::{Maze, Twist};
use crate::settings::Settings;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Screen::Twists, page);
}

fn page(locale: Res<Locale>, settings: Res<Settings>) -> Page {
    let page = Page::sheet(&locale, "twists", Screen::More)
        .button(say!(locale, "start"), play::start)
        .help(say!(locale, "twists-stay"))
        .maze_choice(&locale, &settings);
    let names = ["wrap", "foods"].into_iter().chain(Twist::ALL.iter().map(|twist| twist.word()));
    names
        .chain(["level"])
        .fold(page, |page, name| page.setting(&locale, &settings, name))
        .button(say!(locale, "no-twists"), |world| {
            world.resource_mut::<Settings>().clear_the_twists()
        })
        .shortcut(Action::Start, say!(locale, "start"), play::start)
}

impl Page {
    pub(super) fn maze_choice(self, locale: &Locale, settings: &Settings) -> Self {
        let name = settings
            .maze
            .as_ref()
            .map_or_else(|| say!(locale, "no-maze"), |maze| locale.maze_name(maze));
        let change = |world: &mut World, by| {
            let mazes = world.resource::<Library>().0.iter().cloned().map(Some);
            let choices: Vec<Option<Arc<Maze>>> = [None].into_iter().chain(mazes).collect();
            let mut settings = world.resource_mut::<Settings>();
            settings.maze = cycle(&choices, &settings.maze, by);
        };
        self.choice(say!(locale, "maze"), name, change).help(say!(locale, "maze-help"))
    }
}
