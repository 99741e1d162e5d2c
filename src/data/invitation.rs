//! A room's code, and the link that leads to it.

use std::fmt;
use std::str::FromStr;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::server_address::ServerAddress;
use crate::base::{self, NotAllowed, Phrase};

/// What a link escapes in a server's address. The rest stays readable.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'.').remove(b'-').remove(b':').remove(b'/').remove(b'_');

/// The letters of a new code. Those that look like a digit or like another letter are left out.
const LETTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTVWXYZ";

/// A pit's code begins with this. No new room's code can, since those have no I.
const PIT: &str = "PIT";

/// The six capital letters that name a room or a pit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct RoomCode(String);

impl RoomCode {
    pub const LENGTH: usize = 6;

    pub fn fresh() -> Self {
        Self((0..Self::LENGTH).map(|_| random_letter()).collect())
    }

    /// Whoever asks for this is sent on to the server's fullest pit that has room.
    pub fn pit_entrance() -> Self {
        Self("THEPIT".into())
    }

    /// The codes that pits are given, in order.
    pub fn pits() -> impl Iterator<Item = Self> {
        let letters = || LETTERS.iter().map(|&letter| char::from(letter));
        letters()
            .flat_map(move |first| letters().map(move |last| Self(format!("{PIT}A{first}{last}"))))
    }

    pub fn is_a_pit(&self) -> bool {
        self.0.starts_with(PIT)
    }

    pub fn leads_to_a_pit(&self) -> bool {
        self.is_a_pit() || *self == Self::pit_entrance()
    }
}

fn random_letter() -> char {
    let index = base::fresh_number() % LETTERS.len() as u64;
    char::from(LETTERS[index as usize])
}

impl FromStr for RoomCode {
    type Err = NotAllowed;

    /// Spaces and hyphens are left out, since people put them between groups of letters.
    fn from_str(text: &str) -> Result<Self, NotAllowed> {
        let text = text.replace(|mark: char| mark.is_whitespace() || mark == '-', "");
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

/// A room, and the page that opens it.
#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    /// The page's address, with no query.
    site: String,
    pub server: ServerAddress,
    pub code: RoomCode,
}

impl Invitation {
    /// An invitation whose link leads to the server's own page.
    pub fn new(server: ServerAddress, code: RoomCode) -> Self {
        Self { site: server.to_string(), server, code }
    }

    /// The same room, with a link that leads to the page at `site`.
    pub fn through(self, site: &str) -> Self {
        Self { site: site.split(['?', '#']).next().unwrap_or_default().into(), ..self }
    }

    /// Reads the first link in `text`, among any other words. `None` if it is not a link to a room.
    pub fn find(text: &str) -> Option<Result<Self, Phrase>> {
        let link = text.split_whitespace().find_map(|word| word.get(word.find("http")?..))?;
        let (site, query) = link.split('#').next()?.split_once('?')?;
        let parameter = |name: &str| {
            let value = query.split('&').find_map(|pair| pair.strip_prefix(name))?;
            let value = value.trim_end_matches(['.', ',', ';', ':', '!', '?', ')', '>', '"', '\'']);
            Some(percent_decode_str(&value.replace('+', " ")).decode_utf8_lossy().into_owned())
        };
        let code = parameter("room=")?;
        let server = parameter("server=");
        Some(Self::read(server.as_deref().unwrap_or(site), &code).map(|room| room.through(site)))
    }

    /// Reads the two values of a link.
    pub fn read(server: &str, code: &str) -> Result<Self, Phrase> {
        let code = RoomCode::from_str(code).map_err(|error| error.for_value("room", code))?;
        let server =
            ServerAddress::from_str(server).map_err(|error| error.for_value("server", server))?;
        Ok(Self::new(server, code))
    }

    pub fn is_for_the_same_room(&self, other: &Self) -> bool {
        self.server == other.server && self.code == other.code
    }

    /// The link names the server, unless it leads there. It leads there also when the page could
    /// not reach the server.
    pub fn link(&self) -> String {
        let Self { site, server, code } = self;
        if site.parse().as_ref() == Ok(server) || !server.is_reachable_from(site) {
            return format!("{server}?room={code}");
        }
        let server = server.to_string();
        format!("{site}?room={code}&server={}", utf8_percent_encode(&server, ESCAPED))
    }

    /// The address of the room's WebSocket.
    pub fn socket(&self) -> String {
        self.server.socket(&format!("room/{}", self.code))
    }
}
