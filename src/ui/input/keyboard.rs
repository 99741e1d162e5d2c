//! Keys, by their place on the keyboard.

use std::collections::HashSet;

use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::hints::KeyCaps;
use super::typing::{self, Modifiers, Typed};
use super::{Press, ReservedSeats, Source, guest_keys};
use crate::base::Notices;
use crate::data::settings::{Action, Bindings, Settings};

/// What the next keys are for.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
pub enum Listening {
    #[default]
    Actions,
    /// The next key is to be bound to the job at this index of [`Bindings::JOBS`].
    Key(usize),
    Text,
}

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
        let shift = holds(&[ShiftLeft, ShiftRight]);
        let command = holds(&[ControlLeft, ControlRight, SuperLeft, SuperRight]);
        if !shift && let Key::Character(cap) = &key.logical_key {
            caps.learn(code, cap);
        }
        let named = caps.by_name(code);
        let modifiers = Modifiers { shift, command, alt: holds(&[AltLeft, AltRight]) };
        let guest_action = guest_keys::find(code).map(|(_, turn)| Action::Guest(turn));

        let action = if let Listening::Key(job) = *listening {
            if named == Escape {
                Some(Action::Back)
            } else if key.repeat {
                None
            } else if Bindings::may_bind(code) {
                settings.keys.bind(job, code);
                *listening = default();
                None
            } else {
                notices.reply([phrase!("key-is-fixed")]);
                None
            }
        } else if *listening == Listening::Text
            && let Some(edit) = typing::edit_for(key, named, modifiers)
        {
            typed.write(Typed(edit));
            None
        } else if command && let Some(action) = editing_shortcut(named, shift) {
            Some(action)
        } else if named == Tab && settings.keys.action(Tab).is_none() {
            Some(Action::Tab(if shift { -1 } else { 1 }))
        } else if reserved.has(code) {
            guest_action
        } else {
            // A key with no job in its place has the job of the letter that is printed on it.
            settings.keys.action(code).or(guest_action).or(settings.keys.action(named))
        };
        if let Some(action) = action {
            presses.write(Press { action, source: Source::Key(code), is_repeat: key.repeat });
        }
    }
}

/// What `key` does while Ctrl or Command is held.
fn editing_shortcut(key: KeyCode, shift: bool) -> Option<Action> {
    match key {
        KeyCode::KeyV => Some(Action::Paste),
        KeyCode::KeyZ if shift => Some(Action::Redo),
        KeyCode::KeyZ => Some(Action::Undo),
        KeyCode::KeyY => Some(Action::Redo),
        _ => None,
    }
}
