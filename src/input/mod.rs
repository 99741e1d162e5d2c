//! Devices become [`Press`] messages, in the order in which the player made them.

mod keyboard;
mod touch;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use crate::Phase;
use crate::rules::Direction;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Press>().init_resource::<Device>().init_resource::<Handheld>();
    app.add_systems(
        PreUpdate,
        (keyboard::read, touch::read, notice_the_device).chain().in_set(Phase::Read),
    );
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
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Keys,
    Swipe,
    /// A button on the screen.
    Pointer,
}

words! {
    /// What the player used last, so that hints can name it.
    #[derive(Resource, Default)]
    pub enum Device {
        #[default]
        Keyboard = "keyboard",
        Touch = "touch",
    }
}

/// Whether this is a phone or a tablet, which needs large targets and can be held upright.
#[derive(Resource, Default)]
pub struct Handheld(pub bool);

fn notice_the_device(
    mut keys: MessageReader<KeyboardInput>,
    mut touches: MessageReader<TouchInput>,
    mut device: ResMut<Device>,
) {
    if keys.read().count() > 0 {
        device.set_if_neq(Device::Keyboard);
    }
    if touches.read().count() > 0 {
        device.set_if_neq(Device::Touch);
    }
}

/// What a hint calls the key for `action`.
pub fn key_name(action: Action, device: Device) -> Option<String> {
    keyboard::name(action).filter(|_| device == Device::Keyboard)
}
