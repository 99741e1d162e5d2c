//! All of a player's files as one file.

use std::collections::BTreeMap;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::base::{Phrase, TextFile};
use crate::data::daily::ExcusedDays;
use crate::data::saves::{SavedGame, Slot, runs};
use crate::data::storage::{Memory, Store, join_name, numbered, split_name};
use crate::data::{drawings, mazes, migrations, records, saves, settings};

const VERSION: u64 = 2;
const MARK: &str = "blocksnake-backup";
pub const LAST_GAME: &str = "last.json";

/// The folders in which every file is the player's.
pub(super) const FOLDERS: [&str; 9] = [
    mazes::FOLDER,
    drawings::FOLDER,
    mazes::TRASH,
    records::FOLDER,
    records::PitBests::FOLDER,
    saves::FOLDER,
    runs::FOLDER,
    ExcusedDays::FOLDER,
    migrations::OLD_REPLAYS,
];
/// The player's files beside those folders, where other programs may have files too.
const LOOSE_FILES: [&str; 5] = [
    settings::FILE,
    settings::CHOSEN_MAZE,
    LAST_GAME,
    migrations::OLD_SAVED_GAME,
    migrations::OLD_DRAWING,
];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Backup {
    #[serde(rename = "blocksnake-backup")]
    version: u64,
    /// Texts, by their names in the data folder.
    files: BTreeMap<String, String>,
    /// The files that are not UTF-8.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    base64: BTreeMap<String, String>,
}

impl TextFile for Backup {
    const MOST_MEGABYTES: usize = 256;

    fn parse(text: &str) -> Result<Self, Phrase> {
        #[derive(Deserialize)]
        struct VersionProbe {
            #[serde(rename = "blocksnake-backup")]
            version: u64,
        }
        if serde_json::from_str(text).is_ok_and(|file: VersionProbe| file.version > VERSION) {
            return Err(phrase!("newer"));
        }
        let backup: Self = serde_json::from_str(text).map_err(|error| {
            if error.is_eof() {
                phrase!("backup-cut-off")
            } else {
                phrase!("backup-damaged", line = error.line())
            }
        })?;
        let mut names = backup.files.keys().chain(backup.base64.keys());
        if let Some(name) = names.find(|name| !is_ours(name)) {
            return Err(phrase!("unknown-name", name = name));
        }
        Ok(backup)
    }
}

/// A name must not lead out of the data folder, on any system.
fn is_ours(name: &str) -> bool {
    match name.split_once('/') {
        Some((folder, file)) => {
            FOLDERS.contains(&folder) && file == portable(file) && !file.is_empty()
        }
        None => {
            let (original, number) = name.split_once(".damaged-").unwrap_or((name, "1"));
            LOOSE_FILES.contains(&original) && number.parse::<u16>().is_ok()
        }
    }
}

/// Makes a file name valid on every system.
fn portable(file: &str) -> String {
    let is_forbidden = |letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter);
    let file = file.replace(is_forbidden, "_");
    // Names have at most 255 bytes, and the ending says what a file is.
    let start = file.ceil_char_boundary(file.len().saturating_sub(240));
    file[start..].trim_matches(['.', ' ']).into()
}

/// The names of the player's files in `store`: those in [`FOLDERS`] in that order, and then the rest.
pub(super) fn file_names(store: &Store) -> Vec<String> {
    let mut names: Vec<_> = FOLDERS.iter().flat_map(|folder| store.list(folder, "")).collect();
    names.extend(store.list("", "").into_iter().filter(|name| is_ours(name)));
    names
}

impl Backup {
    /// Whether `text` was meant as a backup, even if it is cut off before its mark.
    pub fn is_one(text: &str) -> bool {
        text.contains(&format!("\"{MARK}\"")) || text.contains("\"files\":")
    }

    /// A backup of `store`, and each file that could not be read, with the reason.
    pub fn of(store: &Store) -> (Self, Vec<[Phrase; 2]>) {
        let mut backup = Self { version: VERSION, files: BTreeMap::new(), base64: BTreeMap::new() };
        let mut problems = Vec::new();
        let mut parts = Vec::new();
        for name in file_names(store) {
            if parts.contains(&name) {
                continue;
            }
            // A saved game goes whole, with the parts that follow it in the list.
            if store.has(&format!("{name}.1"))
                && let Some(Ok(_)) = store.read::<SavedGame>(&name)
                && let Some((slot, game)) = Slot::load(&name, store)
            {
                parts = slot.files().collect();
                backup.add(&name, game.to_json().into());
                continue;
            }
            match store.read_bytes(&name, Self::BYTES_TO_READ) {
                Some(Ok(bytes)) => backup.add(&name, bytes),
                Some(Err(problem)) => {
                    problems.push([phrase!("not-backed-up", name = name), problem])
                }
                None => {}
            }
        }
        (backup, problems)
    }

    fn add(&mut self, name: &str, bytes: Vec<u8>) {
        let (folder, file) = split_name(name);
        let mut file = portable(file);
        if file.is_empty() {
            file.push('_');
        }
        let is_free =
            |name: &String| !self.files.contains_key(name) && !self.base64.contains_key(name);
        let name = numbered(&join_name(folder, &file)).find(is_free).unwrap_or_default();
        match String::from_utf8(bytes) {
            Ok(text) => self.files.insert(name, text),
            Err(error) => self.base64.insert(name, BASE64_STANDARD.encode(error.as_bytes())),
        };
    }

    /// The backup as JSON, unless that is too large to be read back.
    pub fn to_json(&self) -> Result<String, Phrase> {
        let text = serde_json::to_string_pretty(self).unwrap_or_default() + "\n";
        Self::check_size(text.as_bytes())?;
        Ok(text)
    }

    /// Puts the backup's files in a store in memory, and migrates them to the current layout.
    pub(super) fn unpack(self) -> Store {
        let store = Store::new(Memory::default());
        for (name, text) in self.files {
            store.stage(&name, text);
        }
        for (name, code) in self.base64 {
            store.stage(&name, BASE64_STANDARD.decode(&code).unwrap_or(code.into()));
        }
        migrations::migrate_files(&store);
        store
    }
}
