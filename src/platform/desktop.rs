//! The game in a desktop window.

use std::panic::PanicHookInfo;
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::{Duration, SystemTime};

use bevy::prelude::*;
use bevy::render::error_handler::RenderErrorHandler;

use super::clipboard::{Clipboard, Connection};
use crate::base::{Host, Language, Notices, TextFile, complain};
use crate::data::links::{Incoming, Outgoing};
use crate::data::replay::Replay;
use crate::data::storage::folder;
use crate::data::storage::folder::{Draft, Folder};

pub(super) fn storage() -> Folder {
    Folder::of_the_player()
}

pub(super) fn host() -> Host {
    let language = sys_locale::get_locales().find_map(|tag| Language::from_tag(&tag).ok());
    let unix_time = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as i64;
    Host { language: language.unwrap_or_default(), unix_time, ..default() }
}

/// A thread that rings once, after the wait that it was given last.
pub(super) struct Alarm(Sender<Option<Duration>>);

impl Alarm {
    pub fn new(ring: impl Fn() + Send + 'static) -> Self {
        let (sender, waits) = mpsc::channel();
        std::thread::spawn(move || {
            let mut wait = None;
            loop {
                wait = match waits.recv_timeout(wait.unwrap_or(Duration::MAX)) {
                    Ok(wait) => wait,
                    Err(RecvTimeoutError::Timeout) => {
                        ring();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    pub fn set(&self, wait: Option<Duration>) {
        // The thread lives as long as this does.
        let _ = self.0.send(wait);
    }
}

/// Runs the game until its window closes. `prepare` applies what the command line asked for.
pub fn open(prepare: impl FnOnce(&mut World)) -> ExitCode {
    std::panic::set_hook(Box::new(|panic| fail(&explain(panic))));
    let mut app = app();
    prepare(app.world_mut());
    match app.run() {
        AppExit::Success => ExitCode::SUCCESS,
        AppExit::Error(_) => ExitCode::FAILURE,
    }
}

/// The game, with its window.
pub fn app() -> App {
    let mut app = super::app(Window {
        title: "Blocksnake".into(),
        name: Some("blocksnake".into()),
        resolution: (1280, 720).into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 360.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    });
    app.insert_resource(RenderErrorHandler(|error, _, _| {
        fail(&format!("the graphics adapter failed ({:?}). {}", error.ty, error.description))
    }));
    app.init_non_send::<Connection>();
    app.add_systems(PreUpdate, open_dropped_files).add_systems(Update, send_outgoing);
    app
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut incoming: MessageWriter<Incoming>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf: path, .. } = drop {
            let name = path.file_name().unwrap_or_default().display().to_string();
            let bytes = folder::read(path, Replay::BYTES_TO_READ).map_err(Into::into);
            incoming.write(Incoming::read(&name, bytes));
        }
    }
}

fn send_outgoing(
    mut outgoing: MessageReader<Outgoing>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
) {
    for item in outgoing.read() {
        notices.tell([match item {
            Outgoing::Copy(text) => match clipboard.write(text) {
                Ok(()) => phrase!("copied"),
                Err(error) => phrase!("cannot-copy", cause = error),
            },
            Outgoing::File { name, text } => match export(name, text) {
                Ok(path) => phrase!("saved-as", name = path.display()),
                Err(error) => phrase!("cannot-save", cause = error),
            },
        }]);
    }
}

/// Writes a file among the player's downloads, under a name that no other has.
fn export(name: &str, text: &str) -> std::io::Result<PathBuf> {
    let folder = dirs::download_dir().unwrap_or_else(|| storage().0.join("shared"));
    std::fs::create_dir_all(&folder)?;
    let (mut path, mut copy) = (folder.join(name), 1);
    while path.exists() {
        copy += 1;
        path = folder.join(name.replacen('.', &format!("-{copy}."), 1));
    }
    Draft::of(&path)?.finish(text).map(|()| path)
}

fn fail(message: &str) -> ! {
    complain(message);
    std::process::exit(1)
}

/// Bevy reports a missing display or adapter only by panicking, and only it knows what it can use.
fn explain(panic: &PanicHookInfo) -> String {
    let message = panic.payload_as_str().unwrap_or_default();
    if message.contains("Failed to build event loop") {
        "no display to open a window on. On Linux, DISPLAY or WAYLAND_DISPLAY must name a running \
         one, and its libraries must be installed. `blocksnake sim` needs no display."
            .into()
    } else if message.contains("Unable to find a GPU")
        || message.contains("Failed to create wgpu surface")
    {
        "no graphics adapter. The game needs Vulkan, Metal or DirectX 12. On Debian and Ubuntu, \
         install libvulkan1 and mesa-vulkan-drivers."
            .into()
    } else {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        format!("cannot go on: {message} ({place})")
    }
}
