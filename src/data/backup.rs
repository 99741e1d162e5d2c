//! All of a player's data as one file, and merging such a file in.

use std::collections::BTreeMap;

use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::base::{AnyText, Phrase, TextFile};
use crate::data::saves::Slot;
use crate::data::storage::Store;
use crate::data::{drawings, mazes, records, saves, settings, storage};

const VERSION: u64 = 1;
const MARK: &str = "blocksnake-backup";
const FOLDERS: [&str; 5] =
    [records::FOLDER, saves::FOLDER, mazes::FOLDER, drawings::FOLDER, REPLAYS];
/// Where the last game of another machine goes.
const REPLAYS: &str = "replays";
pub const LAST_GAME: &str = "last.json";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "blocksnake-backup")]
    version: u64,
    /// Texts by their names in the data folder.
    files: BTreeMap<String, String>,
}

impl TextFile for Backup {
    const MOST_MEGABYTES: usize = 64;

    fn parse(text: &str) -> Result<Self, Phrase> {
        let damaged = |cause: serde_json::Error| phrase!("not-a-backup", cause = cause);
        let file: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
        if file[MARK].as_u64() > Some(VERSION) {
            return Err(phrase!("newer"));
        }
        let backup: Self = serde_json::from_value(file).map_err(damaged)?;
        match backup.files.keys().find(|name| !is_one_of_ours(name)) {
            Some(name) => Err(phrase!("unknown-name", name = name)),
            None => Ok(backup),
        }
    }
}

/// A name must not lead out of the data folder, on any system.
fn is_one_of_ours(name: &str) -> bool {
    match name.split_once('/') {
        Some((folder, file)) => {
            FOLDERS.contains(&folder) && file == portable(file) && !file.is_empty()
        }
        None => [settings::FILE, settings::CHOSEN_MAZE, LAST_GAME].contains(&name),
    }
}

fn portable(file: &str) -> String {
    let file = file.replace(|it: char| it.is_control() || r#"/\:*?"<>|"#.contains(it), "_");
    // Names have at most 255 bytes, and the ending says what a file is.
    file[file.ceil_char_boundary(file.len().saturating_sub(240))..].trim_matches(['.', ' ']).into()
}

impl Backup {
    pub fn is_one(text: &str) -> bool {
        text.contains(&format!("\"{MARK}\""))
    }

    pub fn of(store: &Store) -> Self {
        let loose = [settings::FILE, settings::CHOSEN_MAZE, LAST_GAME].map(String::from);
        let listed = FOLDERS.iter().flat_map(|folder| {
            [".json", ".maze", ".nsnake"].map(|ending| store.list(folder, ending))
        });
        let mut files = BTreeMap::new();
        for name in listed.flatten().chain(loose) {
            let place = match name.split_once('/') {
                Some((folder, file)) => format!("{folder}/{}", portable(file)),
                None => name.clone(),
            };
            // A saved game goes whole, with its parts in it.
            let whole =
                place.starts_with(saves::FOLDER).then(|| Slot::load(&name, store)).flatten();
            let text = whole
                .map(|(_, game)| game.to_json())
                .or_else(|| Some(store.read::<AnyText>(&name)?.ok()?.0));
            let place = storage::numbered(&place).find(|place| !files.contains_key(place));
            files.extend(place.zip(text));
        }
        Self { version: VERSION, files }
    }

    /// Its text, unless that is more than could be read back.
    pub fn to_json(&self) -> Result<String, Phrase> {
        let text = serde_json::to_string_pretty(self).unwrap_or_default() + "\n";
        if text.len() < Self::BYTES_TO_READ {
            Ok(text)
        } else {
            Err(phrase!("too-large", megabytes = Self::MOST_MEGABYTES))
        }
    }

    /// Adds every file that `store` lacks, and replaces none. Returns how many were new.
    pub fn merge_into(&self, store: &Store) -> usize {
        let own = Self::of(store).files;
        let own_texts: HashSet<_> = own.values().collect();
        let mut added = 0;
        for (name, text) in self.files.iter().filter(|(_, text)| !own_texts.contains(text)) {
            let name = match name.as_str() {
                settings::FILE => {
                    let (theirs, _) =
                        settings::SettingsFile::parse(text).unwrap_or_default().settings();
                    let mut file = store.load::<settings::SettingsFile>(name).unwrap_or_default();
                    if file.settings().0 == default() {
                        file.apply_changes(&default(), &theirs);
                        store.save::<settings::SettingsFile>(name, file.to_bytes());
                    }
                    continue;
                }
                settings::CHOSEN_MAZE if store.has(name) => format!("{}/{name}", mazes::FOLDER),
                LAST_GAME if store.has(name) => format!("{REPLAYS}/{name}"),
                _ => name.clone(),
            };
            store.stage(&store.free_name(&name), text.clone());
            added += 1;
        }
        added
    }
}
