//! What to call a key or a button, so that the player can find it.

use std::collections::HashMap;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Device, ReservedSeats, gamepad};
use crate::base::Locale;
use crate::data::settings::{Action, Seat, Settings, key_from_name, key_name};

/// What is printed on the player's keys, as far as the system has told.
#[derive(Resource, Default)]
pub struct KeyCaps(HashMap<KeyCode, String>);

impl KeyCaps {
    /// Keyboards for other scripts have the Latin letters too, in their usual places.
    pub fn learn(&mut self, key: KeyCode, cap: &str) {
        if cap.chars().all(|letter| letter.is_ascii_graphic()) {
            self.0.insert(key, cap.to_uppercase());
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
        let sign = SIGNS.iter().find(|(each, _)| *each == key).map(|(_, sign)| sign.to_string());
        let name = key_name(&key).replace("Numpad", "Num ").replace("Control", "Ctrl");
        let printed = self.0.get(&key).filter(|_| !name.starts_with("Num ")).cloned();
        printed.or(sign).unwrap_or_else(|| name.trim_end_matches("Left").replace("Right", " →"))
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
            Device::Keyboard if action == Action::Tab(1) => Some("Tab".into()),
            Device::Keyboard if action == Action::Confirm => Some(self.key(KeyCode::Enter)),
            Device::Keyboard => match self.settings.keys.key(action)? {
                key if !self.reserved.has(key) => Some(self.key(key)),
                _ => (action == Action::Pause).then(|| self.key(KeyCode::Enter)),
            },
            Device::Gamepad => gamepad::button_name(action).map(String::from),
            Device::Touch => None,
        }
    }

    pub fn key(&self, key: KeyCode) -> String {
        self.caps.name(key)
    }

    /// What the player of `seat` steers with, or which bot it is.
    pub fn seat(&self, seat: Seat) -> String {
        match seat {
            Seat::Letters => {
                Vec::from_iter(self.settings.keys.keys[..4].iter().map(|key| self.key(*key)))
                    .join(" ")
            }
            seat => say!(self.locale, seat.word()),
        }
    }
}
