//! What this package's own tests and benchmarks look at. It may change in any release.

pub use crate::autopilot::{Dweller, Flaws, Solution, Solver, Temper, try_a_move};
pub use crate::base::{Banner, Host, Language, NextFrame, Phrase, TextFile};
pub use crate::data::campaign::{CHAPTERS, Stage, features};
pub use crate::data::daily::options as daily_options;
pub use crate::data::invitation::Invitation;
pub use crate::data::kind::GameKind;
pub use crate::data::links::{Link, Linked, decode_link};
pub use crate::data::medals::{Medal, Targets};
pub use crate::data::records::Records;
pub use crate::data::replay::Viewer;
pub use crate::data::saves::SavedGames;
pub use crate::data::server_address::ServerAddress;
pub use crate::data::settings::{Action, Field, Seat, Settings, SettingsFile, Skin, Theme};
pub use crate::data::sharing::{Incoming, Outgoing};
pub use crate::data::sprint::{Course, Distance, Sprint};
#[cfg(not(target_family = "wasm"))]
pub use crate::data::storage::folder::Folder;
pub use crate::data::storage::{Storage, Store};
pub use crate::driver::{Controller, Driver};
pub use crate::net::client::{Client, Connection, Failure, News, Session, Socket, Ticket};
pub use crate::net::protocol;
#[cfg(not(target_family = "wasm"))]
pub use crate::net::{room, server::Config, server::Limits, server::Server};
#[cfg(not(target_family = "wasm"))]
pub use crate::programs::LiveBot;
#[cfg(feature = "window")]
pub use with_a_window::*;

#[cfg(feature = "window")]
mod with_a_window {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::platform::desktop::app;
    pub use crate::platform::drawing_plugin;
    #[cfg(not(target_family = "wasm"))]
    pub use crate::play::own_bot::start as start_own_bot;
    pub use crate::play::puzzle::Hint;
    pub use crate::play::{
        ChosenSeed, Clock, ContinueGame, Editor, FreshSeed, Ghost, Network, Online, Preview,
    };
    pub use crate::ui::audio::{Cue, Music, Sound, Tune};
    pub use crate::ui::input::Device;
    pub use crate::ui::screens::{Screen, is_catching_up};
    pub use crate::ui::view::{
        BoardSprite, Bulge, Coat, Face, GhostSprite, Ink, Layout, Palette, Panel, PathSprite,
        Picture, Shape, Sign, Sliding, Spark, contrast, font_plugin, grid_to_sprites,
    };
    pub use crate::ui::widgets::{Card, Focus, Page, Scroll, Spoken, Target, TextField};
}
