//! A room's code, and the link that leads to it.

use std::fmt;
use std::str::FromStr;

use crate::base::{self, NotAllowed, Phrase};

/// The letters of a new code. Those that look like a digit or like another letter are left out.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTVWXYZ";

/// The six capital letters that name a room.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct RoomCode(String);

impl RoomCode {
    pub const LENGTH: usize = 6;

    pub fn fresh() -> Self {
        Self((0..Self::LENGTH).map(|_| random_letter()).collect())
    }
}

fn random_letter() -> char {
    let index = base::fresh_number() % LETTERS.len() as u64;
    char::from(LETTERS[index as usize])
}

impl FromStr for RoomCode {
    type Err = NotAllowed;

    fn from_str(text: &str) -> Result<Self, NotAllowed> {
        let text = text.trim();
        if text.len() != Self::LENGTH || !text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Err(NotAllowed::new("six letters"));
        }
        Ok(Self(text.to_ascii_uppercase()))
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

    /// Reads the first link in `text`, among any other words. `None` if it is not a link to a room.
    pub fn find(text: &str) -> Option<Result<Self, Phrase>> {
        let link = text.split_whitespace().find_map(|word| word.get(word.find("http")?..))?;
        let (site, query) = link.split('#').next()?.split_once('?')?;
        let code = query.split('&').find_map(|pair| pair.strip_prefix("room="))?;
        let code = code.trim_end_matches(|last: char| last.is_ascii_punctuation());
        match RoomCode::from_str(code) {
            Ok(code) => Some(Ok(Self::new(site, code))),
            Err(error) => Some(Err(error.for_value("room", code))),
        }
    }

    pub fn link(&self) -> String {
        format!("{}?room={}", self.site, self.code)
    }

    /// The address of the room's WebSocket, which is in the same folder as the page.
    pub fn socket(&self) -> String {
        let (scheme, rest) = self.site.split_once("://").unwrap_or(("http", &self.site));
        let folder = match rest.rsplit_once('/') {
            Some((folder, page)) if page.is_empty() || page.contains('.') => folder,
            _ => rest,
        };
        format!("{}://{folder}/room/{}", scheme.replace("http", "ws"), self.code)
    }
}
