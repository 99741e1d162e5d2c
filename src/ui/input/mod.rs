//! Devices become [`Press`] messages, in the order in which the player made them.

mod gamepad;
mod guest_keys;
mod hints;
mod keyboard;
mod seats;
mod touch;
mod typing;

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use crate::base::Phase;
use crate::data::settings::{Action, Settings};
use crate::play::Hurry;
use crate::rules::Game;

pub use gamepad::PadNumber;
pub use guest_keys::{ReservedSeats, shares_keys_with_letters};
pub use hints::{Hints, KeyCaps};
pub use keyboard::Listening;
pub use seats::{Seating, seat_of};
pub use typing::Typed;

pub(crate) fn plugin(app: &mut App) {
    app.add_message::<Press>().init_resource::<Device>().init_resource::<Listening>();
    app.add_message::<Typed>().init_resource::<KeyCaps>().init_resource::<ReservedSeats>();
    app.register_required_components::<Gamepad, gamepad::Stick>();
    app.add_systems(
        PreUpdate,
        (keyboard::read, touch::read, gamepad::number, gamepad::read, detect_device, detect_hurry)
            .chain()
            .in_set(Phase::Read),
    );
}

#[derive(Message, Clone, Copy, Debug)]
pub struct Press {
    pub action: Action,
    pub source: Source,
    /// Whether the press is a repeat from a key that is held down.
    pub is_repeat: bool,
}

impl Press {
    pub fn new(action: Action, source: Source) -> Self {
        Self { action, source, is_repeat: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Key(KeyCode),
    Gamepad(Entity),
    /// Holds the half of the screen that the swipe began in: 0 for the top or the left.
    Swipe(usize),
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

fn detect_device(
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

/// The player hurries by holding the Hurry key, the right trigger or a second finger.
/// In the Pit that dashes, and so does the mouse's button.
fn detect_hurry(
    keys: Res<ButtonInput<KeyCode>>,
    touches: Res<Touches>,
    mouse: Res<ButtonInput<MouseButton>>,
    game: Res<Game>,
    gamepads: Query<&Gamepad>,
    settings: Res<Settings>,
    mut hurry: ResMut<Hurry>,
) {
    let by_key = keys.get_pressed().any(|key| settings.keys.action(*key) == Some(Action::Hurry));
    let by_trigger = gamepads.iter().any(|gamepad| gamepad.pressed(GamepadButton::RightTrigger2));
    let by_mouse = game.options.is_a_pit() && mouse.pressed(MouseButton::Left);
    hurry.set_if_neq(Hurry(by_key || by_mouse || by_trigger || touches.iter().count() > 1));
}
