//! Links and files, going out and coming in.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::sync::mpsc::{Receiver, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::text::TextEdit;
use bevy::window::RawHandleWrapper;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use super::clipboard::{self, Clipboard, Connection};
use crate::base::{NextFrame, Notices, Phase};
use crate::data::sharing::{Fetch, Incoming, Outgoing};
use crate::data::storage::{folder, numbered};
use crate::ui::input::Typed;
use crate::ui::widgets::Editing;

/// Nobody cancels a dialog this quickly, so none was shown.
const NO_DIALOG: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    let (sender, answers) = mpsc::channel();
    app.init_non_send::<Connection>().insert_non_send(Dialog { sender, answers, is_open: false });
    app.add_systems(First, (open_dropped_files, open_the_chosen_file));
    let has_a_new_window = any_match_filter::<Added<RawHandleWrapper>>;
    app.add_systems(First, clipboard::connect_early.run_if(has_a_new_window));
    app.add_systems(PreUpdate, paste_into_the_field.after(Phase::Read).before(Editing));
    app.add_systems(Update, (send_outgoing, fetch).in_set(Phase::React));
}

/// The file dialog, which a thread waits on so that the window goes on answering.
struct Dialog {
    sender: Sender<(Option<PathBuf>, Duration)>,
    answers: Receiver<(Option<PathBuf>, Duration)>,
    is_open: bool,
}

impl Dialog {
    /// Shows the dialog, unless it is open already.
    fn open(&mut self, proxy: &EventLoopProxyWrapper) {
        if self.is_open {
            return;
        }
        self.is_open = true;
        let sender = self.sender.clone();
        let proxy = (**proxy).clone();
        let began = Instant::now();
        let choice = rfd::AsyncFileDialog::new().pick_file();
        std::thread::spawn(move || {
            let path = bevy::tasks::block_on(choice).map(|file| file.path().into());
            // These fail only when the game is closing.
            _ = sender.send((path, began.elapsed()));
            _ = proxy.send_event(WinitUserEvent::WakeUp);
        });
    }
}

fn read(path: &Path) -> Incoming {
    let name = path.file_name().unwrap_or_default().display().to_string();
    Incoming::file(&name, folder::read(path, Incoming::BYTES_TO_READ).map_err(Into::into))
}

fn open_dropped_files(
    mut drops: MessageReader<FileDragAndDrop>,
    mut incoming: MessageWriter<Incoming>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            incoming.write(read(path_buf));
        }
    }
}

fn open_the_chosen_file(
    mut dialog: NonSendMut<Dialog>,
    mut incoming: MessageWriter<Incoming>,
    mut notices: ResMut<Notices>,
) {
    if let Ok((path, time)) = dialog.answers.try_recv() {
        dialog.is_open = false;
        match path {
            Some(path) => {
                incoming.write(read(&path));
            }
            None if time < NO_DIALOG => notices.reply([phrase!("no-file-dialog")]),
            None => {}
        }
    }
}

fn fetch(
    mut requests: MessageReader<Fetch>,
    mut clipboard: Clipboard,
    mut dialog: NonSendMut<Dialog>,
    proxy: Res<EventLoopProxyWrapper>,
    mut incoming: MessageWriter<Incoming>,
    mut notices: ResMut<Notices>,
    mut next_frame: ResMut<NextFrame>,
) {
    for request in requests.read() {
        next_frame.request_now();
        match request {
            Fetch::Clipboard => match clipboard.read() {
                Ok(text) if !text.trim().is_empty() => {
                    incoming.write(Incoming::text(&text));
                }
                _ => notices.reply([phrase!("cannot-paste")]),
            },
            Fetch::File => dialog.open(&proxy),
        }
    }
}

/// Turns each paste into the text that it brings, in its place among the keys.
fn paste_into_the_field(
    mut typed: MessageMutator<Typed>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
) {
    for Typed(edit) in typed.read() {
        if *edit == TextEdit::Paste {
            let text = clipboard.read().unwrap_or_default();
            if text.trim().is_empty() {
                notices.reply([phrase!("cannot-paste")]);
            }
            *edit = TextEdit::Insert(text.trim().replace(char::is_control, " ").into());
        }
    }
}

fn send_outgoing(
    mut outgoing: MessageReader<Outgoing>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
) {
    for item in outgoing.read() {
        let mut copy = |text, done| match clipboard.write(text) {
            Ok(()) => phrase!(done),
            Err(error) => phrase!("cannot-copy", cause = error),
        };
        let reply = match item {
            Outgoing::Copy(text) => copy(text, "copied"),
            Outgoing::Link { link, has_site: true } => copy(link, "copied-link"),
            Outgoing::Link { link, has_site: false } => copy(link, "copied-code"),
            Outgoing::File { name, text } => match export(name, text) {
                Ok(path) => phrase!("saved-as", name = path.display()),
                Err(error) => phrase!("cannot-export", cause = error),
            },
        };
        notices.reply([reply]);
    }
}

/// Writes a file among the player's downloads, under a name that no other has.
///
/// It is never the data folder, since a backup is there to outlive that.
fn export(name: &str, text: &str) -> io::Result<PathBuf> {
    let home = dirs::home_dir().ok_or_else(|| io::Error::other("there is no home folder"))?;
    let downloads = dirs::download_dir().unwrap_or(home.join("Downloads"));
    let place = if downloads.is_dir() { downloads } else { home };
    folder::sweep_old_drafts(&place);
    let mut paths = numbered(name).map(|name| place.join(name));
    let path = paths.find(|path| !path.exists()).ok_or(io::ErrorKind::AlreadyExists)?;
    folder::create(&path, text.as_bytes())?;
    Ok(path)
}
