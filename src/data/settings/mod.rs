//! What the player has chosen.

mod bindings;
mod fields;
mod file;
mod game;
mod line;
mod saving;
mod seat;
mod skin;

use bevy::prelude::*;
pub use bindings::{Action, Bindings, key_from_name, key_name};
pub use fields::{Field, FieldKind};
pub use file::{FILE, SettingsFile};
pub use game::GameChoices;
pub use saving::{CHOSEN_MAZE, for_this_run};
pub use seat::Seat;
pub use skin::Skin;

use crate::base::{Host, Language, Locale, Phase};
use crate::data::server_address::ServerAddress;
use crate::rules::Place;

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(saving::plugin);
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
    /// What Play starts.
    pub game: GameChoices,
    pub seats: [Seat; 4],
    pub language: Option<Language>,
    pub theme: Theme,
    /// Where every game is drawn, in place of its own place.
    pub place: Option<Place>,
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
    /// The room server, if the player has named one.
    pub server: Option<ServerAddress>,
    /// The player's name, which others see in a room.
    pub name: String,
    /// The desktop window's size, and `full` after it if it fills the screen.
    pub window: String,
    pub keys: Bindings,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            game: default(),
            seats: [Seat::Letters, Seat::Medium, Seat::Nobody, Seat::Nobody],
            language: None,
            theme: default(),
            place: None,
            music: 8,
            effects: 8,
            muted: false,
            skin: default(),
            smooth: None,
            reduced_motion: None,
            pad: false,
            link_base: String::new(),
            server: None,
            name: String::new(),
            window: String::new(),
            keys: default(),
        }
    }
}

impl Settings {
    pub fn link_base(&self) -> Option<&str> {
        let base = self.link_base.trim();
        if base.is_empty() { None } else { Some(base) }
    }

    pub fn slides(&self, place: Place, host: &Host) -> bool {
        self.smooth.unwrap_or(place != Place::Console) && !self.reduces_motion(host)
    }

    pub fn reduces_motion(&self, host: &Host) -> bool {
        self.reduced_motion.unwrap_or(host.reduces_motion)
    }
}
