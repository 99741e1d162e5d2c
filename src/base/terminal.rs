//! Standard error.

use std::io::{self, Write};

use bevy::prelude::*;

/// Writes to standard error. Control characters are spelled out, so that input stays text.
pub fn complain(message: &str) {
    let spell = |letter: char| match letter.is_control() && letter != '\n' {
        true => letter.escape_default().to_string(),
        false => letter.to_string(),
    };
    let message: String = message.chars().map(spell).collect();
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "blocksnake: {message}");
}
