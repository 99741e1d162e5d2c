//! What is in the editor. Each version has a file of its own, so two windows never write the same.

use crate::base;
use crate::base::Host;
use crate::data::storage::Store;
use crate::rules::{Drawing, Maze};

pub const FOLDER: &str = "drawings";

/// File names and their drawings, the latest first.
pub fn all(store: &Store) -> Vec<(String, Maze)> {
    let names = store.list(FOLDER, ".maze").into_iter().rev();
    names.filter_map(|name| store.load::<Drawing>(&name).map(|drawing| (name, drawing.0))).collect()
}

pub fn new_name(host: &Host) -> String {
    format!("{FOLDER}/{:012}-{:x}.maze", host.unix_time, base::fresh_number())
}
