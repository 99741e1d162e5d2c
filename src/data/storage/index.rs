//! What the lists need to know of a folder's files, kept in one more file so that a start reads
//! that one and not thousands. It is only a cache: without it, it is made again.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Store;

/// The cache is written again when a refresh had to read at least this many files.
const WORTH_WRITING: usize = 16;

/// A summary of each file, by its name. The files must never change.
pub struct Index<T> {
    cache: String,
    /// A cache with another stamp was made by other code, and is ignored.
    stamp: u64,
    summaries: BTreeMap<String, Arc<T>>,
}

#[derive(Serialize, Deserialize)]
struct Cache<Summaries> {
    stamp: u64,
    summaries: Summaries,
}

impl<T: Serialize + DeserializeOwned> Index<T> {
    pub fn open(folder: &str, stamp: u64, store: &Store) -> Self {
        let cache = format!("cache/{folder}.json");
        let bytes = store.read_bytes(&cache, usize::MAX).and_then(Result::ok).unwrap_or_default();
        let summaries = match serde_json::from_slice::<Cache<Vec<(String, T)>>>(&bytes) {
            Ok(found) if found.stamp == stamp => found.summaries,
            _ => Vec::new(),
        };
        let summaries =
            summaries.into_iter().map(|(name, summary)| (name, summary.into())).collect();
        Self { cache, stamp, summaries }
    }

    pub fn summaries(&self) -> impl Iterator<Item = &Arc<T>> {
        self.summaries.values()
    }

    pub fn insert(&mut self, name: String, summary: Arc<T>) {
        self.summaries.insert(name, summary);
    }

    pub fn remove(&mut self, name: &str) {
        self.summaries.remove(name);
    }

    /// Makes it an index of `names`, which are in order, and says whether anything has changed.
    pub fn refresh(
        &mut self,
        names: &[String],
        store: &Store,
        mut summarize: impl FnMut(&str) -> Option<T>,
    ) -> bool {
        if self.summaries.keys().eq(names) {
            return false;
        }
        let before = self.summaries.len();
        self.summaries.retain(|name, _| names.binary_search(name).is_ok());
        let kept = self.summaries.len();
        for name in names {
            if !self.summaries.contains_key(name)
                && let Some(summary) = summarize(name)
            {
                self.summaries.insert(name.clone(), Arc::new(summary));
            }
        }
        let added = self.summaries.len() - kept;
        if added >= WORTH_WRITING {
            let summaries = self.summaries.iter().map(|(name, summary)| (name, &**summary));
            let cache = Cache { stamp: self.stamp, summaries: Vec::from_iter(summaries) };
            store.write_cache(&self.cache, &serde_json::to_vec(&cache).unwrap_or_default());
        }
        kept < before || added > 0
    }
}
