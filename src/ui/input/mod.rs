//! Devices become [`Press`] messages, in the order in which the player made them.

mod gamepad;
mod guest_keys;
mod keyboard;
mod seats;
mod touch;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
pub use gamepad::PadNumber;
pub use keyboard::Rebinding;
pub use seats::Seating;

use crate::base::Phase;
use crate::data::settings;
use crate::data::settings::{Action, Bindings};

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Press>().init_resource::<Device>().init_resource::<Rebinding>();
    app.register_required_components::<Gamepad, gamepad::Stick>();
    app.add_systems(
        PreUpdate,
        (keyboard::read, touch::read, gamepad::number, gamepad::read, notice_the_device)
            .chain()
            .in_set(Phase::Read),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Press {
    pub action: Action,
    pub source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Gamepad(Entity),
    Swipe,
    /// A button on the screen.
    Pointer,
}

words!(
    /// What the player used last, so that hints can name it.
    #[derive(Resource, Default)]
    pub enum Device {
        #[default]
        Keyboard = "keyboard",
        Touch = "touch",
        Gamepad = "gamepad",
    }
);

fn notice_the_device(
    mut keys: MessageReader<KeyboardInput>,
    mut touches: MessageReader<TouchInput>,
    mut presses: MessageReader<Press>,
    mut device: ResMut<Device>,
) {
    if presses.read().last().is_some_and(|press| matches!(press.source, Source::Gamepad(_))) {
        device.set_if_neq(Device::Gamepad);
    }
    if keys.read().count() > 0 {
        device.set_if_neq(Device::Keyboard);
    }
    if touches.read().count() > 0 {
        device.set_if_neq(Device::Touch);
    }
}

/// What a hint calls the key or the button for `action`.
pub fn hint(action: Action, device: Device, bindings: &Bindings) -> Option<String> {
    match device {
        Device::Keyboard => bindings.key(action).as_ref().map(settings::key_name),
        Device::Gamepad => gamepad::button_name(action).map(String::from),
        Device::Touch => None,
    }
}
