//! Mazes and twists, which combine freely.

use std::sync::Arc;

use bevy::prelude::*;

use super::{Screen, add_page};
use crate::base::Locale;
use crate::data::mazes::MazeList;
use crate::data::settings::{Action, Settings};
use crate::data::storage::Store;
use crate::play;
use crate::rules::{Maze, Twist};
use crate::ui::widgets::{Page, cycle, edit, once, once_with};

pub(super) fn plugin(app: &mut App) {
    for screen in [Screen::Twists, Screen::Versus, Screen::OpenMaze] {
        app.add_systems(OnEnter(screen), |store: Res<Store>, mut mazes: ResMut<MazeList>| {
            mazes.refresh(&store)
        });
    }
    add_page(app, Screen::Twists, page);
}

fn page(locale: Res<Locale>, settings: Res<Settings>) -> Page {
    let page = Page::sheet(&locale, "twists", Screen::More)
        .button(say!(locale, "start"), once(play::start))
        .help(say!(locale, "twists-stay"))
        .maze_choice(&locale, &settings);
    let names = ["wrap", "foods"].into_iter().chain(Twist::ALL.iter().map(|twist| twist.word()));
    names
        .chain(["level"])
        .fold(page, |page, name| page.setting(&locale, &settings, name))
        .button(say!(locale, "no-twists"), edit(Settings::clear_the_twists))
        .shortcut(Action::Start, say!(locale, "start"), once(play::start))
}

impl Page {
    pub(super) fn maze_choice(self, locale: &Locale, settings: &Settings) -> Self {
        let name = settings
            .maze
            .as_ref()
            .map_or_else(|| say!(locale, "no-maze"), |maze| maze.title(locale));
        let change = |In(by), mazes: Res<MazeList>, mut settings: ResMut<Settings>| {
            let mazes = mazes.0.iter().map(|it| Some(it.maze.clone()));
            let choices: Vec<Option<Arc<Maze>>> = [None].into_iter().chain(mazes).collect();

            settings.maze = cycle(&choices, &settings.maze, by);
        };
        self.choice(say!(locale, "maze"), name, move |by| once_with(change, by))
            .help(say!(locale, "maze-help"))
    }
}
