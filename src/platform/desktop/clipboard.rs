//! The desktop's clipboard. It goes through the window's own connection, as Wayland requires.

use std::error::Error;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::window::RawHandleWrapper;

/// The connection to the clipboard. It is kept, because on X11 and Wayland what was copied lasts
/// only as long as the connection does. The handle keeps the display open, and is dropped last.
#[derive(Default)]
pub(super) struct Connection(Option<(window_clipboard::Clipboard, RawHandleWrapper)>);

/// Under Wayland a connection works only once it has seen the keyboard's focus and a press, so it
/// is made as soon as there is a window.
pub(super) fn connect_early(mut clipboard: Clipboard) {
    // A failure is reported when the player first copies or pastes, which tries again.
    _ = clipboard.connect();
}

#[derive(SystemParam)]
pub(super) struct Clipboard<'w, 's> {
    connection: NonSendMut<'w, Connection>,
    windows: Query<'w, 's, &'static RawHandleWrapper>,
}

impl Clipboard<'_, '_> {
    pub fn write(&mut self, text: &str) -> Result<(), Box<dyn Error>> {
        self.connect()?.write(text.into())
    }

    pub fn read(&mut self) -> Result<String, Box<dyn Error>> {
        self.connect()?.read()
    }

    fn connect(&mut self) -> Result<&mut window_clipboard::Clipboard, Box<dyn Error>> {
        let connection = match self.connection.0.take() {
            Some(connection) => connection,
            None => {
                let window = self.windows.single()?.clone();
                // SAFETY: `NonSendMut` puts this on the main thread, and `window` outlives the clipboard.
                let clipboard =
                    unsafe { window_clipboard::Clipboard::connect(&window.get_handle()) }?;
                (clipboard, window)
            }
        };
        let (clipboard, _) = self.connection.0.insert(connection);
        Ok(clipboard)
    }
}
