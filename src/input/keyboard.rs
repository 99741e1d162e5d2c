//! Keys, by their place on the keyboard.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;

use super::{Action, Press, Source};
use crate::rules::Direction::{Down, Left, Right, Up};

const KEYS: [(KeyCode, Action); 14] = [
    (KeyCode::ArrowUp, Action::Steer(Up)),
    (KeyCode::ArrowRight, Action::Steer(Right)),
    (KeyCode::ArrowDown, Action::Steer(Down)),
    (KeyCode::ArrowLeft, Action::Steer(Left)),
    (KeyCode::KeyW, Action::Steer(Up)),
    (KeyCode::KeyD, Action::Steer(Right)),
    (KeyCode::KeyS, Action::Steer(Down)),
    (KeyCode::KeyA, Action::Steer(Left)),
    (KeyCode::Space, Action::Start),
    (KeyCode::Enter, Action::Pause),
    (KeyCode::NumpadEnter, Action::Pause),
    (KeyCode::Escape, Action::Back),
    (KeyCode::KeyM, Action::Mute),
    (KeyCode::F11, Action::Fullscreen),
];

/// Reads messages, because `ButtonInput` has lost the order of keys within a frame.
pub(super) fn read(mut keys: MessageReader<KeyboardInput>, mut presses: MessageWriter<Press>) {
    for key in keys.read().filter(|key| key.state.is_pressed() && !key.repeat) {
        if let Some(&(_, action)) = KEYS.iter().find(|(code, _)| *code == key.key_code) {
            presses.write(Press { action, source: Source::Keys });
        }
    }
}

pub(super) fn name(action: Action) -> Option<String> {
    let (code, _) = KEYS.iter().find(|(_, each)| *each == action)?;
    Some(format!("{code:?}").replace("Key", "").replace("Escape", "Esc"))
}
