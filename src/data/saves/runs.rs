//! Which saved game is which, so that an old backup brings none back that has since been played on.
//!
//! A game can be continued more than once: in two tabs, or on two devices. Each time that it is
//! played on, it becomes a new *run*, with a number of its own, and the run before is closed. The
//! end of the game closes its run too. A closed run leaves a small file, which holds a number of
//! steps: a saved game of that run with no more steps than those is out of date. The end of a game that
//! was continued leaves one more file, which tells it from a game that was played on and then deleted.

use crate::base::{Phrase, TextFile};
use crate::data::storage::Store;

pub const FOLDER: &str = "finished";
/// The steps at which the run of a game that has ended is closed.
pub const ENDED: u64 = crate::data::replay::MOST_STEPS;

pub struct ClosedAt(pub u64);

impl TextFile for ClosedAt {
    const MOST_MEGABYTES: usize = 1;

    fn parse(text: &str) -> Result<Self, Phrase> {
        text.trim().parse().map(Self).map_err(|cause| phrase!("unreadable", cause = cause))
    }
}

fn file(run: u64) -> String {
    format!("{FOLDER}/{run:x}")
}

/// The run that a file in [`FOLDER`] is for.
pub fn run_of(name: &str) -> Option<u64> {
    u64::from_str_radix(name.strip_prefix(FOLDER)?.strip_prefix('/')?, 16).ok()
}

pub fn close(run: u64, steps: u64, store: &Store) {
    if !is_out_of_date(run, steps, store) {
        store.stage(&file(run), format!("{steps}\n"));
    }
}

pub fn is_out_of_date(run: u64, steps: u64, store: &Store) -> bool {
    matches!(store.read(&file(run)), Some(Ok(ClosedAt(closed))) if steps <= closed)
}

fn end_marker(id: u64) -> String {
    format!("{}-ended", file(id))
}

/// Notes that the game with this id has been played to its end.
pub fn note_the_end(id: u64, store: &Store) {
    store.stage(&end_marker(id), "");
}

pub fn has_ended(id: u64, store: &Store) -> bool {
    store.has(&end_marker(id))
}
