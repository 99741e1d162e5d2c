//! Devices become [`Press`] messages, in the order in which the player made them.

mod keyboard;

use bevy::prelude::*;

use crate::Phase;
use crate::rules::Direction;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Press>();
    app.add_systems(PreUpdate, keyboard::read.in_set(Phase::Read));
}

/// What a key means. Each page decides what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    Start,
    Pause,
    Back,
    Mute,
    Fullscreen,
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Press {
    pub action: Action,
}

/// What a hint calls the key for `action`.
pub fn key_name(action: Action) -> Option<String> {
    keyboard::name(action)
}
