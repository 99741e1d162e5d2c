//! Standard error, and on Windows the lack of it.

use std::io::{self, Write};

use bevy::prelude::*;

/// Writes to standard error. Control characters are escaped, so input cannot drive the terminal.
pub fn complain(message: &str) {
    let mut escaped = String::new();
    for letter in message.chars() {
        if letter.is_control() && letter != '\n' {
            escaped.extend(letter.escape_default());
        } else {
            escaped.push(letter);
        }
    }
    // If standard error is closed, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "blocksnake: {escaped}");
}

/// Says why the program is about to end, where a player will see it.
pub fn give_up(message: &str) {
    complain(message);
    #[cfg(all(windows, feature = "window"))]
    if std::os::windows::io::AsRawHandle::as_raw_handle(&io::stderr()).is_null() {
        let dialog = rfd::MessageDialog::new().set_title("Blocksnake").set_description(message);
        // On this thread the dialog would run the failed window's event loop.
        _ = std::thread::spawn(|| dialog.set_level(rfd::MessageLevel::Error).show()).join();
    }
}

/// A Windows program with a window has no console, not even the one that started it.
#[cfg(windows)]
pub fn join_the_terminal() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes no pointer, and with no terminal it only fails.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}
