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
    /// From keys that have a job only in a match.
    Guest(Direction),
    Start,
    /// Chooses the item that has the focus, or with none, is `Start`.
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
        FIXED.into_iter().chain(self.keys.into_iter().zip(Self::JOBS.map(|(_, action, _)| action)))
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
        self.keys.iter_mut().filter(|each| **each == key).for_each(|each| *each = old);
        self.keys[job] = key;
    }

    pub fn may_bind(key: KeyCode) -> bool {
        !matches!(key, KeyCode::Unidentified(_)) && FIXED.iter().all(|(fixed, _)| *fixed != key)
    }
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
    let short =
        |(long, short): &(&str, &str)| Some(short.to_string() + variant.strip_prefix(long)?);
    SHORT.iter().find_map(short).unwrap_or_else(|| variant.into())
}

pub fn key_from_name(name: &str) -> Result<KeyCode, NotAllowed> {
    let variants = match KeyCode::type_info() {
        TypeInfo::Enum(info) => info.variant_names(),
        _ => &[],
    };
    let is_named = |each: &&&str| {
        [**each, &shorten(each)].iter().any(|each| each.eq_ignore_ascii_case(name.trim()))
    };
    let key = variants
        .iter()
        .find(is_named)
        .and_then(|variant| KeyCode::from_reflect(&DynamicEnum::new(*variant, ())));
    key.filter(|key| Bindings::may_bind(*key)).ok_or_else(|| {
        NotAllowed::new(
            "a key such as W, 1, Comma or Numpad8, but no arrow, Space, Enter, Esc or F11",
        )
    })
}
