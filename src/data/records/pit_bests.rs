//! The player's bests in the Pit. They are figures and not replays, so a merge takes them on trust.
//!
//! A life that sets a best gets a file of its own, which never changes, so two windows need no lock.

use serde::{Deserialize, Serialize};

use crate::base::{Phrase, TextFile};
use crate::data::storage::Store;
use crate::rules::pit::Life;

const VERSION: u64 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct PitBests {
    pub length: usize,
    /// From 1.
    pub rank: Option<usize>,
    /// The most snakes cut off in one life.
    pub cut_off: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    version: u64,
    #[serde(flatten)]
    bests: PitBests,
}

impl TextFile for PitBests {
    const MOST_MEGABYTES: usize = 1;

    fn parse(text: &str) -> Result<Self, Phrase> {
        #[derive(Deserialize)]
        struct VersionProbe {
            version: u64,
        }
        if serde_json::from_str(text).is_ok_and(|file: VersionProbe| file.version > VERSION) {
            return Err(phrase!("newer"));
        }
        let file: File =
            serde_json::from_str(text).map_err(|cause| phrase!("not-bests", cause = cause))?;
        // No life has the rank 0, which would be better than the crown for ever.
        Ok(Self { rank: file.bests.rank.filter(|&rank| rank > 0), ..file.bests })
    }
}

impl From<Life> for PitBests {
    fn from(life: Life) -> Self {
        Self {
            length: life.longest,
            rank: (life.best_rank > 0).then_some(life.best_rank),
            cut_off: life.cut_off,
        }
    }
}

impl PitBests {
    pub const FOLDER: &str = "pit";

    pub(super) fn read(store: &Store) -> Self {
        let files = store.list(Self::FOLDER, ".json");
        files.iter().filter_map(|name| store.load(name)).fold(Self::default(), Self::best_of_both)
    }

    pub fn best_of_both(self, other: Self) -> Self {
        Self {
            length: self.length.max(other.length),
            rank: self.rank.into_iter().chain(other.rank).min(),
            cut_off: self.cut_off.max(other.cut_off),
        }
    }

    /// Keeps the figures of a life, if any of them is a best.
    pub fn enter(&mut self, life: Self, store: &Store) {
        let merged = self.best_of_both(life);
        if merged != *self {
            *self = merged;
            let name = format!(
                "{}/{}-{}-{}.json",
                Self::FOLDER,
                life.length,
                life.rank.unwrap_or(0),
                life.cut_off
            );
            let text = serde_json::to_string(&File { version: VERSION, bests: life });
            store.stage(&name, text.unwrap_or_default() + "\n");
        }
    }
}
