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

/// On Windows the program is a console one, so that a prompt waits for its commands. Started by a
/// double click it gets a console of its own, which the game has no use for.
#[cfg(all(windows, feature = "window"))]
pub fn close_a_console_of_our_own() {
    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, SetStdHandle,
    };
    let mut ids = [0; 2];
    // SAFETY: the length that is given is the buffer's, and a null handle means no standard error.
    unsafe {
        if GetConsoleProcessList(ids.as_mut_ptr(), ids.len() as u32) == 1 {
            FreeConsole();
            SetStdHandle(STD_ERROR_HANDLE, std::ptr::null_mut());
        }
    }
}
