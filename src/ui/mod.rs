//! What a player sees, hears and presses.

pub mod audio;
pub mod input;
pub mod view;
#[macro_use]
pub mod widgets;
// After the macros that it uses.
pub mod screens;

use bevy::app::PluginGroupBuilder;
use bevy::ecs::message::signal_message_update_system;
use bevy::prelude::*;

use crate::base::Phase;
use crate::rules::RulesPlugin;
use crate::{base, data, play};

/// The whole game. It needs Bevy's time, state, input and window plugins, and `Assets<Image>`.
///
/// It keeps settings and records in memory, unless `PlayersDataPlugin` was added before it.
pub struct GamePlugins;

impl PluginGroup for GamePlugins {
    fn build(self) -> PluginGroupBuilder {
        PluginGroupBuilder::start::<Self>()
            .add(RulesPlugin)
            .add(frame_order)
            .add(base::plugin)
            .add(data::plugin)
            .add(play::plugin)
            .add(input::plugin)
            .add(view::plugin)
            .add(audio::plugin)
            .add(widgets::plugin)
            .add(screens::plugin)
    }
}

fn frame_order(app: &mut App) {
    let presses = (Phase::Read, Phase::Act).chain();
    app.configure_sets(
        PreUpdate,
        presses.after(bevy::input::InputSystems).after(bevy::picking::PickingSystems::Last),
    );
    app.configure_sets(Update, (Phase::React, Phase::Describe, Phase::Present).chain());
    // Bevy drops old messages only after a fixed tick, and ours can be half a second apart.
    app.add_systems(Last, signal_message_update_system);
}
