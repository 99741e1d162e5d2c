//! Keys, by their place on the keyboard.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::{Press, Source, guest_keys};
use crate::data::settings::{Action, Bindings, Settings};

/// The job, in [`Bindings::JOBS`], that the next key will be bound to.
#[derive(Resource, Default)]
pub struct Rebinding(pub Option<usize>);

/// Reads messages, because `ButtonInput` has lost the order of keys within a frame.
pub(super) fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut settings: ResMut<Settings>,
    held: Res<ButtonInput<KeyCode>>,
    mut rebinding: ResMut<Rebinding>,
    mut presses: MessageWriter<Press>,
) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        if held.any_pressed([
            KeyCode::ControlLeft,
            KeyCode::ControlRight,
            KeyCode::SuperLeft,
            KeyCode::SuperRight,
        ]) && key.key_code == KeyCode::KeyV
        {
            presses.write(Press { action: Action::Paste, source: Source::Key(key.key_code) });
        } else if Bindings::may_bind(key.key_code)
            && let Some(job) = rebinding.0.take()
        {
            settings.keys.keys[job] = key.key_code;
        } else if let Some(action) =
            settings.keys.action(key.key_code).or(guest_keys::turn(key.key_code).map(Action::Guest))
        {
            presses.write(Press { action, source: Source::Key(key.key_code) });
        }
    }
}
