//! Blocksnake: two console Snakes, rebuilt as Bevy systems.
//!
//! [`RulesPlugin`] is the rules alone. [`GamePlugins`] is the whole game, less the window and the
//! speaker, so that it also runs in a headless `App`. [`rules::Simulation`] needs no `App` at all.

#[macro_use]
mod words;
#[macro_use]
mod locale;

#[macro_use]
mod problem;

mod audio;
mod autopilot;
mod campaign;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod daily;
mod editor;
mod host;
mod input;
mod maze;
mod notices;
mod platform;
mod play;
mod records;
mod replay;
pub mod rules;
mod screens;
mod settings;
mod share;
mod storage;
mod versus;
mod view;
mod wake;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::message::signal_message_update_system;
use bevy::prelude::*;

pub use autopilot::{Autopilot, Strength};
#[cfg(not(target_family = "wasm"))]
pub use cli::run;
pub use maze::BadMaze;
#[cfg(target_family = "wasm")]
pub use platform::web::run;
pub use words::NotAllowed;

/// The rules, with no game in them yet: start one with [`rules::Snapshot::restore`].
pub struct RulesPlugin;

impl Plugin for RulesPlugin {
    fn build(&self, app: &mut App) {
        rules::install(app.world_mut());
    }
}

/// The whole game. It needs Bevy's time, state, input and window plugins, and `Assets<Image>`.
pub struct GamePlugins;

impl PluginGroup for GamePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(RulesPlugin)
            .add(frame_order)
            .add(wake::plugin)
            .add(platform::surroundings)
            .add(notices::plugin)
            .add(storage::plugin)
            .add(settings::plugin)
            .add(records::plugin)
            .add(maze::plugin)
            .add(editor::plugin)
            .add(share::plugin)
            .add(locale::plugin)
            .add(input::plugin)
            .add(play::plugin)
            .add(view::plugin)
            .add(screens::plugin)
            .add(audio::plugin)
    }
}

/// The parts of a frame. The fixed loop, which makes the step, runs between `Act` and `React`.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Devices become presses.
    Read,
    /// Presses steer, and work the menus.
    Act,
    /// The rest of the game hears what the rules did.
    React,
    /// The screen says what is on its page.
    Describe,
    /// The board is fitted to the window.
    Fit,
    /// Sprites, text and sound.
    Present,
}

fn frame_order(app: &mut App) {
    use Phase::*;
    app.configure_sets(
        PreUpdate,
        (Read, Act)
            .chain()
            .after(bevy::input::InputSystems)
            .after(bevy::picking::PickingSystems::Last),
    );
    app.configure_sets(Update, (React, Describe, Fit, Present).chain());
    // Bevy drops old messages only after a fixed tick, and ours can be half a second apart.
    app.add_systems(Last, signal_message_update_system);
}

/// What this package's own tests and benchmarks look at. It may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::audio::{Cue, Sound};
    pub use crate::campaign::{Medal, Stage};
    pub use crate::editor::Editor;
    pub use crate::host::Host;
    pub use crate::input::Action;
    pub use crate::locale::{Language, Locale};
    #[cfg(not(target_family = "wasm"))]
    pub use crate::platform::desktop::app;
    pub use crate::play::{ChosenSeed, Ghost, Pilots, Show};
    pub use crate::problem::Document;
    pub use crate::replay::{Recorder, Replay, Viewer};
    pub use crate::screens::{Page, Screen, Spoken, Target};
    pub use crate::settings::{Field, Settings, SettingsFile};
    pub use crate::share::{Outgoing, open, unlink};
    #[cfg(not(target_family = "wasm"))]
    pub use crate::storage::folder::Folder;
    pub use crate::storage::{Shelf, Store};
    pub use crate::versus::Seat;
    pub use crate::view::{
        BoardSprite, Ink, Layout, Palette, PathSprite, Shape, Sliding, Theme, grid_to_sprites,
    };
    pub use crate::wake::Wake;
}
