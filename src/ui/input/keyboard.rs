//! Keys, by their place on the keyboard.

use std::collections::HashSet;

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::hints::KeyCaps;
use super::{Press, ReservedSeats, Source, guest_keys};
use crate::base::Notices;
use crate::data::settings::{Action, Bindings, Settings};

/// What the next keys are for.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Listening {
    #[default]
    Actions,
    /// To be bound to this job, of [`Bindings::JOBS`].
    Key(usize),
    Text,
}

/// A letter, or with none, Backspace.
#[derive(Message, Clone, Copy)]
pub struct Typed(pub Option<char>);

/// Reads messages, because `ButtonInput` has lost the order of keys within a frame.
pub(super) fn read(
    mut keys: MessageReader<KeyboardInput>,
    mut lost: MessageReader<KeyboardFocusLost>,
    mut held: Local<HashSet<KeyCode>>,
    mut settings: ResMut<Settings>,
    mut listening: ResMut<Listening>,
    reserved: Res<ReservedSeats>,
    mut caps: ResMut<KeyCaps>,
    mut notices: ResMut<Notices>,
    mut presses: MessageWriter<Press>,
    mut typed: MessageWriter<Typed>,
) {
    use KeyCode::*;
    if lost.read().count() > 0 {
        held.clear();
    }
    for key in keys.read() {
        let code = key.key_code;
        if !key.state.is_pressed() {
            held.remove(&code);
            continue;
        }
        held.insert(code);
        let holds = |keys: &[KeyCode]| keys.iter().any(|key| held.contains(key));
        let (shift, command) = (
            holds(&[ShiftLeft, ShiftRight]),
            holds(&[ControlLeft, ControlRight, SuperLeft, SuperRight]),
        );
        if let (Key::Character(cap), false) = (&key.logical_key, shift) {
            caps.learn(code, cap);
        }
        let named = caps.by_name(code);
        let letter =
            key.text.as_ref().and_then(|text| text.chars().next()).filter(|it| !it.is_control());
        let as_a_guest = guest_keys::find(code).map(|(_, turn)| Action::Guest(turn));
        let action = match (*listening, named) {
            (Listening::Key(_), Escape) => Some(Action::Back),
            (Listening::Key(_), _) if key.repeat => None,
            (Listening::Key(job), _) if Bindings::may_bind(code) => {
                settings.keys.bind(job, code);
                *listening = default();
                None
            }
            (Listening::Key(_), _) => {
                notices.reply([phrase!("key-is-fixed")]);
                None
            }
            (_, KeyV) if command => Some(Action::Paste),
            (_, KeyZ) if command => Some(if shift { Action::Redo } else { Action::Undo }),
            (_, KeyY) if command => Some(Action::Redo),
            (Listening::Text, _) if letter.is_some() || code == Backspace => {
                typed.write(Typed(letter));
                None
            }
            (_, Tab) if settings.keys.action(Tab).is_none() => {
                Some(Action::Tab(if shift { -1 } else { 1 }))
            }
            _ if reserved.has(code) => as_a_guest,
            // A key with no job in its place has the job of the letter that is printed on it.
            _ => settings.keys.action(code).or(as_a_guest).or(settings.keys.action(named)),
        };
        presses.write_batch(action.map(|action| Press {
            action,
            source: Source::Key(code),
            is_repeat: key.repeat,
        }));
    }
}
