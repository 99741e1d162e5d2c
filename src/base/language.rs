//! The languages: one for each file in `assets/locales/`.

use super::NotAllowed;
use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use std::fmt;
use unic_langid::LanguageIdentifier;

const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// A language, known by its tag, which is also the name of its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static str);

impl Default for Language {
    fn default() -> Self {
        Self("en")
    }
}

impl Language {
    pub fn all() -> impl Iterator<Item = Self> {
        FILES.iter().map(|(tag, _)| Self(tag))
    }

    pub fn tag(self) -> &'static str {
        self.0
    }

    /// The language's name in that language.
    pub fn name(self) -> &'static str {
        self.source()
            .lines()
            .find_map(|line| line.strip_prefix("language-name = "))
            .unwrap_or(self.0)
    }

    pub(super) fn source(self) -> &'static str {
        FILES.iter().find(|(tag, _)| *tag == self.0).map_or("", |(_, source)| source)
    }

    /// The best match for a player's tags, such as `pt-PT` or `zh_TW.UTF-8`, in order of preference.
    pub fn preferred(tags: impl IntoIterator<Item: AsRef<str>>) -> Option<Self> {
        let wanted: Vec<_> = tags.into_iter().filter_map(|tag| parse_tag(tag.as_ref())).collect();
        let ours: Vec<_> = Self::all().filter_map(|language| parse_tag(language.0)).collect();
        let best = negotiate_languages(&wanted, &ours, None, NegotiationStrategy::Lookup)
            .first()?
            .to_string();
        Self::all().find(|language| language.0 == best)
    }

    pub fn from_tag(tag: &str) -> Result<Self, NotAllowed> {
        Self::preferred([tag]).ok_or_else(|| {
            let tags: Vec<_> = Self::all().map(Self::tag).collect();
            NotAllowed::new(tags.join(", "))
        })
    }
}

fn parse_tag(tag: &str) -> Option<LanguageIdentifier> {
    let mut id: LanguageIdentifier = tag.trim().split(['.', '@']).next()?.parse().ok()?;
    // The library does not know which regions write which script.
    if id.language == "zh" && id.script.is_none() {
        let is_traditional =
            id.region.is_some_and(|region| ["TW", "HK", "MO"].contains(&region.as_str()));
        let script = if is_traditional { "Hant" } else { "Hans" };
        id.script = script.parse().ok();
    }
    Some(id)
}

impl fmt::Display for Language {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.0)
    }
}
