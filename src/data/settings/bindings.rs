//! Which key does what. Some keys are fixed, so that no binding can lock the player out.

use bevy::prelude::*;
use bevy::reflect::enums::DynamicEnum;
use bevy::reflect::{TypeInfo, Typed};

use crate::base::NotAllowed;
use crate::rules::Direction;
use crate::rules::Direction::{Down, Left, Right, Up};

const FIXED: [(KeyCode, Action); 9] = [
    (KeyCode::ArrowUp, Action::Steer(Up)),
    (KeyCode::ArrowRight, Action::Steer(Right)),
    (KeyCode::ArrowDown, Action::Steer(Down)),
    (KeyCode::ArrowLeft, Action::Steer(Left)),
    (KeyCode::Space, Action::Start),
    (KeyCode::Enter, Action::Pause),
    (KeyCode::NumpadEnter, Action::Pause),
    (KeyCode::Escape, Action::Back),
    (KeyCode::F11, Action::Fullscreen),
];

/// What a key means. Each page decides what comes of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    /// Steering from keys that have a job only in a match.
    Guest(Direction),
    Start,
    /// Chooses the item that has the focus. If none has, it acts as `Start`.
    Confirm,
    Pause,
    Back,
    Mute,
    Fullscreen,
    Retry,
    View,
    Link,
    File,
    Autopilot,
    Undo,
    Redo,
    Paste,
    Hurry,
    /// Moves the focus on, or back.
    Tab(i8),
}

/// The key for each of [`Bindings::JOBS`].
#[derive(Clone, Debug, PartialEq)]
pub struct Bindings {
    pub keys: [KeyCode; Self::JOBS.len()],
}

impl Default for Bindings {
    fn default() -> Self {
        Self { keys: Self::JOBS.map(|(_, _, key)| key) }
    }
}

impl Bindings {
    /// What can be bound: its name, what it does, and its key at first.
    pub const JOBS: [(&str, Action, KeyCode); 13] = [
        ("up", Action::Steer(Up), KeyCode::KeyW),
        ("left", Action::Steer(Left), KeyCode::KeyA),
        ("down", Action::Steer(Down), KeyCode::KeyS),
        ("right", Action::Steer(Right), KeyCode::KeyD),
        ("pause", Action::Pause, KeyCode::KeyP),
        ("mute", Action::Mute, KeyCode::KeyM),
        ("retry", Action::Retry, KeyCode::KeyR),
        ("view", Action::View, KeyCode::KeyV),
        ("link", Action::Link, KeyCode::KeyC),
        ("file", Action::File, KeyCode::KeyF),
        ("autopilot", Action::Autopilot, KeyCode::KeyT),
        ("undo", Action::Undo, KeyCode::KeyZ),
        ("hurry", Action::Hurry, KeyCode::ShiftLeft),
    ];

    fn all(&self) -> impl Iterator<Item = (KeyCode, Action)> {
        let actions = Self::JOBS.map(|(_, action, _)| action);
        let bound = self.keys.into_iter().zip(actions);
        FIXED.into_iter().chain(bound)
    }

    pub fn action(&self, key: KeyCode) -> Option<Action> {
        self.all().find(|(each, _)| *each == key).map(|(_, action)| action)
    }

    pub fn key(&self, action: Action) -> Option<KeyCode> {
        let mut keys = self.all().filter(|(_, each)| *each == action).map(|(key, _)| key);
        // Enter chooses in menus, so Pause is known by its letter.
        if action == Action::Pause { keys.last() } else { keys.next() }
    }

    /// Gives `key` to job number `job`. Another job that had it takes this one's old key.
    pub fn bind(&mut self, job: usize, key: KeyCode) {
        let old = self.keys[job];
        for bound in &mut self.keys {
            if *bound == key {
                *bound = old;
            }
        }
        self.keys[job] = key;
    }

    pub fn may_bind(key: KeyCode) -> bool {
        let is_fixed = FIXED.iter().any(|(fixed, _)| *fixed == key);
        !is_fixed && !is_the_browsers(key) && !matches!(key, KeyCode::Unidentified(_))
    }
}

/// While one of these is held, a browser takes the other keys for its own shortcuts: Ctrl+W closes it.
fn is_the_browsers(key: KeyCode) -> bool {
    use KeyCode::*;
    cfg!(target_family = "wasm")
        && matches!(key, ControlLeft | ControlRight | AltLeft | AltRight | SuperLeft | SuperRight)
}

pub fn key_name(key: &KeyCode) -> String {
    shorten(&format!("{key:?}"))
}

fn shorten(variant: &str) -> String {
    const SHORT: [(&str, &str); 7] = [
        ("Key", ""),
        ("Digit", ""),
        ("Escape", "Esc"),
        ("ArrowUp", "↑"),
        ("ArrowRight", "→"),
        ("ArrowDown", "↓"),
        ("ArrowLeft", "←"),
    ];
    for (long, short) in SHORT {
        if let Some(rest) = variant.strip_prefix(long) {
            return format!("{short}{rest}");
        }
    }
    variant.into()
}

pub fn key_from_name(name: &str) -> Result<KeyCode, NotAllowed> {
    match find_key(name.trim()) {
        Some(key) if Bindings::may_bind(key) => Ok(key),
        _ => Err(NotAllowed::new(
            "a key such as W, 1, Comma or Numpad8, but no arrow, Space, Enter, Esc or F11, \
             and in a browser no Ctrl, Alt or Command",
        )),
    }
}

/// Looks up a variant of [`KeyCode`] through reflection, by its full or its short name.
fn find_key(name: &str) -> Option<KeyCode> {
    let TypeInfo::Enum(info) = KeyCode::type_info() else { return None };
    let variant = info.variant_names().iter().find(|variant| {
        variant.eq_ignore_ascii_case(name) || shorten(variant).eq_ignore_ascii_case(name)
    })?;
    KeyCode::from_reflect(&DynamicEnum::new(*variant, ()))
}
