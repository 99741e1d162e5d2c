//! What the player has chosen.

mod bindings;
mod fields;
mod file;
mod seat;
mod skin;

use std::sync::Arc;

use bevy::prelude::*;
pub use bindings::{Action, Bindings, key_from_name, key_name};
pub use fields::Field;
pub use file::{CHOSEN_MAZE, FILE, SettingsFile, for_this_run, load_settings, merge};
pub use seat::Seat;
pub use skin::Skin;

use crate::base::{Host, Language, Locale, Phase};
use crate::rules::{Board, Maze, Mode, Options, Pace, Twist, Twists};

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(file::plugin);
    app.add_systems(Update, choose_the_language.before(Phase::React));
}

fn choose_the_language(settings: Res<Settings>, host: Res<Host>, mut locale: ResMut<Locale>) {
    let language = settings.language.unwrap_or(host.language);
    if locale.language != language {
        *locale = Locale::new(language);
    }
}

words!(
    #[derive(Default)]
    pub enum Theme {
        #[default]
        Colour = "colour",
        Console = "console",
        Phosphor = "phosphor",
        Amber = "amber",
        Lcd = "lcd",
        Contrast = "contrast",
    }
);

pub const LOUDEST: u8 = 10;

/// Where a value is optional, `None` leaves it to the game or the system.
#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Settings {
    pub mode: Mode,
    pub board: Option<Board>,
    pub pace: Pace,
    pub level: u8,
    pub wrap: bool,
    pub foods: u8,
    pub twists: [bool; Twist::ALL.len()],
    pub maze: Option<Arc<Maze>>,
    pub seats: [Seat; 4],
    /// The rounds that win a match.
    pub wins: u8,
    pub language: Option<Language>,
    pub theme: Theme,
    pub music: u8,
    pub effects: u8,
    pub muted: bool,
    pub skin: Skin,
    pub smooth: Option<bool>,
    pub reduced_motion: Option<bool>,
    /// Whether arrows to tap are shown in play.
    pub pad: bool,
    /// The copy of the web build that links lead to, if the player has named one.
    pub link_base: String,
    /// What others see in a room.
    pub name: String,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            mode: default(),
            board: None,
            pace: default(),
            level: 1,
            wrap: false,
            foods: 1,
            twists: default(),
            maze: None,
            seats: [Seat::Letters, Seat::Medium, Seat::Nobody, Seat::Nobody],
            wins: 3,
            language: None,
            theme: default(),
            music: 8,
            effects: 8,
            muted: false,
            skin: default(),
            smooth: None,
            reduced_motion: None,
            pad: false,
            link_base: String::new(),
            name: String::new(),
            keys: default(),
        }
    }
}

impl Settings {
    /// The game that these describe. A puzzle is played as it was drawn.
    pub fn options(&self, seed: u64) -> Options {
        match self.maze.clone().filter(|maze| maze.is_a_puzzle) {
            Some(puzzle) => Options::new(Mode::Arcade, seed).in_maze(puzzle),
            None => self.as_chosen(seed).nearest_allowed(),
        }
    }

    /// The same for a match of so many, in which people take the place of a maze's rivals.
    pub fn match_options(&self, snakes: u8, seed: u64) -> Options {
        let arena = |maze: &Arc<Maze>| {
            Arc::new(Maze { is_a_puzzle: false, rivals: Vec::new(), ..(**maze).clone() })
        };
        Options {
            snakes,
            ..Self { maze: self.maze.as_ref().map(arena), ..self.clone() }.options(seed)
        }
    }

    /// Every choice, even those that do not go together.
    pub fn as_chosen(&self, seed: u64) -> Options {
        let mut options = Options::new(self.mode, seed);
        options.board = self.board.unwrap_or(options.board);
        options.pace = self.pace;
        if self.mode.rules().foods_per_level.is_some() {
            options.level = self.level;
        }
        (options.wrap, options.foods, options.twists) =
            (self.wrap, self.foods, Twists(self.twists));
        self.maze.iter().cloned().fold(options, Options::in_maze)
    }

    /// The game as it was made, at the player's pace.
    pub fn plain_options(&self, mode: Mode, seed: u64) -> Options {
        Options { pace: self.pace, ..Options::new(mode, seed) }
    }

    pub fn link_base(&self) -> Option<&str> {
        // The first release wrote this into every file, and no friend can reach it.
        Some(self.link_base.trim()).filter(|base| !["", "http://localhost:8080/"].contains(base))
    }

    pub fn clear_the_twists(&mut self) {
        (self.wrap, self.foods, self.twists, self.level) = (false, 1, default(), 1);
    }

    pub fn slides(&self, mode: Mode, host: &Host) -> bool {
        self.smooth.unwrap_or(mode != Mode::Classic) && !self.reduces_motion(host)
    }

    pub fn reduces_motion(&self, host: &Host) -> bool {
        self.reduced_motion.unwrap_or(host.reduces_motion)
    }
}
