//! What to call a key or a button, so that the player can find it.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Device, ReservedSeats, gamepad};
use crate::base::Locale;
use crate::data::settings::{Action, Seat, Settings, key_from_name, key_name};

/// What is printed on the player's keys, as far as the system has reported it.
#[derive(Resource, Default)]
pub struct KeyCaps(HashMap<KeyCode, String>);

impl KeyCaps {
    /// Records what is printed on `key`. Caps that are not ASCII are ignored, because keyboards for
    /// other scripts have the Latin letters too, in their usual places.
    pub fn learn(&mut self, key: KeyCode, cap: &str) {
        if cap.chars().all(|letter| letter.is_ascii_graphic()) {
            self.0.insert(key, cap.to_uppercase());
        } else if cap.chars().all(|letter| letter >= '\u{370}') {
            // The layout has changed to another script, so what an earlier one printed here is gone.
            self.0.remove(&key);
        }
    }

    /// The key that has the name of what is printed on `key`.
    pub(super) fn by_name(&self, key: KeyCode) -> KeyCode {
        self.0.get(&key).and_then(|cap| key_from_name(cap).ok()).unwrap_or(key)
    }

    fn name(&self, key: KeyCode) -> String {
        use KeyCode::*;
        const SIGNS: [(KeyCode, &str); 11] = [
            (Backquote, "`"),
            (Minus, "-"),
            (Equal, "="),
            (BracketLeft, "["),
            (BracketRight, "]"),
            (Backslash, "\\"),
            (Semicolon, ";"),
            (Quote, "'"),
            (Comma, ","),
            (Period, "."),
            (Slash, "/"),
        ];
        let name = key_name(&key).replace("Numpad", "Num ").replace("Control", "Ctrl");
        if let Some(printed) = self.0.get(&key)
            && !name.starts_with("Num ")
        {
            printed.clone()
        } else if let Some((_, sign)) = SIGNS.iter().find(|(each, _)| *each == key) {
            sign.to_string()
        } else {
            name.trim_end_matches("Left").replace("Right", " →")
        }
    }
}

#[derive(SystemParam)]
pub struct Hints<'w> {
    pub device: Res<'w, Device>,
    settings: Res<'w, Settings>,
    caps: Res<'w, KeyCaps>,
    reserved: Res<'w, ReservedSeats>,
    locale: Res<'w, Locale>,
}

impl Hints<'_> {
    /// The key or the button for `action`, on the device that is in use.
    pub fn of(&self, action: Action) -> Option<String> {
        match *self.device {
            Device::Keyboard => self.on_keyboard(action),
            Device::Gamepad => gamepad::button_name(action).map(String::from),
            Device::Touch => None,
        }
    }

    fn on_keyboard(&self, action: Action) -> Option<String> {
        match action {
            Action::Tab(1) => return Some("Tab".into()),
            Action::Confirm => return Some(self.key(KeyCode::Enter)),
            _ => {}
        }
        let key = self.settings.keys.key(action)?;
        if !self.reserved.has(key) {
            Some(self.key(key))
        } else if action == Action::Pause {
            Some(self.key(KeyCode::Enter))
        } else {
            None
        }
    }

    pub fn key(&self, key: KeyCode) -> String {
        self.caps.name(key)
    }

    /// What the player of `seat` steers with, or which bot it is.
    pub fn seat(&self, seat: Seat) -> String {
        match seat {
            Seat::Letters => {
                let steering_keys = &self.settings.keys.keys[..4];
                steering_keys.iter().map(|key| self.key(*key)).collect::<Vec<_>>().join(" ")
            }
            seat => say!(self.locale, seat.word()),
        }
    }
}
