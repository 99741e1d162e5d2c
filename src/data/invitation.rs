//! A room's code, and the link that leads to it.

use std::fmt;
use std::str::FromStr;

use crate::base::{self, NotAllowed, Phrase};

/// None that could be taken for a digit, or for each other.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTVWXYZ";

/// Six letters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(String);

impl RoomCode {
    pub const LENGTH: usize = 6;

    pub fn fresh() -> Self {
        let letter =
            |_| char::from(LETTERS[(base::fresh_number() % LETTERS.len() as u64) as usize]);
        Self((0..Self::LENGTH).map(letter).collect())
    }
}

impl FromStr for RoomCode {
    type Err = NotAllowed;

    fn from_str(text: &str) -> Result<Self, NotAllowed> {
        let text = text.trim();
        let is_one = text.len() == Self::LENGTH && text.bytes().all(|it| it.is_ascii_alphabetic());
        is_one
            .then(|| Self(text.to_ascii_uppercase()))
            .ok_or_else(|| NotAllowed::new("six letters"))
    }
}

impl fmt::Display for RoomCode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// The page's address, with no query.
    site: String,
    pub code: RoomCode,
}

impl Invitation {
    pub fn new(site: &str, code: RoomCode) -> Self {
        Self { site: site.split(['?', '#']).next().unwrap_or_default().into(), code }
    }

    /// The one in `text`, which may have other words around it. `None` if there is no link to a room.
    pub fn find(text: &str) -> Option<Result<Self, Phrase>> {
        let link = text.split_whitespace().find_map(|word| word.get(word.find("http")?..))?;
        let (site, query) = link.split('#').next()?.split_once('?')?;
        let code = query.split('&').find_map(|pair| pair.strip_prefix("room="))?;
        let code = code.trim_end_matches(|it: char| it.is_ascii_punctuation());
        Some(
            code.parse()
                .map(|code| Self::new(site, code))
                .map_err(|error: NotAllowed| error.for_value("room", code)),
        )
    }

    pub fn link(&self) -> String {
        format!("{}?room={}", self.site, self.code)
    }

    /// The room's socket, which is beside the page.
    pub fn socket(&self) -> String {
        let (scheme, rest) = self.site.split_once("://").unwrap_or(("http", &self.site));
        let folder = match rest.rsplit_once('/') {
            Some((folder, page)) if page.is_empty() || page.contains('.') => folder,
            _ => rest,
        };
        format!("{}://{folder}/room/{}", scheme.replace("http", "ws"), self.code)
    }
}
