//! What a key does in a text field.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy::text::TextEdit;

/// An edit that the player has typed.
#[derive(Message, Clone)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page has its own editor"))]
pub struct Typed(pub TextEdit);

/// The modifiers as they were when a key went down. `ButtonInput` has them only as the frame ends.
#[derive(Clone, Copy)]
pub(super) struct Modifiers {
    pub shift: bool,
    /// Ctrl, or Command.
    pub command: bool,
    pub alt: bool,
}

/// `named` is the key that has this one's letter on an English keyboard.
pub(super) fn edit_for(key: &KeyboardInput, named: KeyCode, held: Modifiers) -> Option<TextEdit> {
    let Modifiers { shift, command, alt } = held;
    // Option on macOS, and Ctrl with Alt on Windows, type letters such as ą.
    let is_a_shortcut = command && !alt;
    let is_by_word = if cfg!(target_os = "macos") { alt } else { command };
    if let Some(text) = &key.text
        && !is_a_shortcut
        && !text.contains(char::is_control)
    {
        return Some(TextEdit::Insert(text.clone()));
    }
    Some(match named {
        KeyCode::KeyA if command => TextEdit::SelectAll,
        KeyCode::KeyC if command => TextEdit::Copy,
        KeyCode::KeyX if command => TextEdit::Cut,
        KeyCode::KeyV if command => TextEdit::Paste,
        KeyCode::Insert if shift => TextEdit::Paste,
        KeyCode::Backspace if is_by_word => TextEdit::BackspaceWord,
        KeyCode::Backspace => TextEdit::Backspace,
        KeyCode::Delete if is_by_word => TextEdit::DeleteWord,
        KeyCode::Delete => TextEdit::Delete,
        KeyCode::ArrowLeft if is_by_word => TextEdit::WordLeft(shift),
        KeyCode::ArrowRight if is_by_word => TextEdit::WordRight(shift),
        KeyCode::ArrowLeft if !command => TextEdit::Left(shift),
        KeyCode::ArrowRight if !command => TextEdit::Right(shift),
        KeyCode::Home | KeyCode::ArrowLeft => TextEdit::TextStart(shift),
        KeyCode::End | KeyCode::ArrowRight => TextEdit::TextEnd(shift),
        _ => return None,
    })
}
