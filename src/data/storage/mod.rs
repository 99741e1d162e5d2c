//! The player's files. Nothing that cannot be read is ever written over, and nothing is removed
//! until what replaces it is written.

mod changes;
#[cfg(not(target_family = "wasm"))]
pub mod folder;
mod index;
mod memory;
mod store;

use std::io;
use std::time::Duration;

use bevy::prelude::*;
pub use index::Index;
pub use memory::Memory;
pub use store::Store;

use crate::base::{NextFrame, Notices, Phase};

/// How long a staged or failed write waits. A disk is too slow for every step. A page's storage
/// works in the background, and its tab closes with no warning.
const BETWEEN_FLUSHES: Duration =
    Duration::from_secs(if cfg!(target_family = "wasm") { 0 } else { 5 });

/// How the name of a file begins while it is being written.
const DRAFT: &str = ".blocksnake-draft-";

pub(crate) fn plugin(app: &mut App) {
    app.world_mut().get_resource_or_insert_with(|| Store::new(Memory::default()));
    app.add_systems(Update, report_to_the_player.in_set(Phase::React));
    app.add_systems(PostUpdate, flush_when_due);
}

/// Somewhere to keep files: a folder, or a browser's database. A name may hold one `/`.
pub trait Storage: Send + Sync + 'static {
    /// At most `limit` bytes of a file, or `None` if there is none.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;
    /// Replaces a file whole, or leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;
    fn remove(&self, name: &str) -> io::Result<()>;
    /// The full names of the files in `folder`, which is empty for those at the top.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Removes a file that no other replaces, so that it need not wait for any write.
    fn remove_for_good(&self, name: &str) -> io::Result<()> {
        self.remove(name)
    }

    /// Whether all that was accepted is on the disk. Storage that writes in the background says
    /// `false` meanwhile, and keeps trying after an error.
    fn is_committed(&self) -> io::Result<bool> {
        Ok(true)
    }
}

/// Splits a name into its folder, which may be empty, and its file.
pub fn split_name(name: &str) -> (&str, &str) {
    name.split_once('/').unwrap_or(("", name))
}

pub fn join_name(folder: &str, file: &str) -> String {
    if folder.is_empty() { file.into() } else { format!("{folder}/{file}") }
}

/// `name`, and then the same with `-2`, `-3` and so on before its ending.
pub fn numbered(name: &str) -> impl Iterator<Item = String> {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let others = (2..).map(move |number| format!("{stem}-{number}{ending}"));
    std::iter::once(name.into()).chain(others)
}

fn flush_when_due(
    store: Res<Store>,
    time: Res<Time<Real>>,
    mut next_frame: ResMut<NextFrame>,
    mut due: Local<Option<Duration>>,
) {
    let now = time.elapsed();
    if store.has_changes() {
        let deadline = due.get_or_insert(now + BETWEEN_FLUSHES);
        if *deadline <= now {
            _ = store.flush();
            *deadline = now + BETWEEN_FLUSHES;
        }
    }
    if let Some(deadline) = *due
        && store.has_changes()
    {
        next_frame.request_at(deadline);
    } else {
        *due = None;
    }
    if store.has_something_to_report() {
        next_frame.request_now();
    }
}

fn report_to_the_player(store: Res<Store>, mut notices: ResMut<Notices>) {
    store.report(&mut notices);
}
