//! Reading a file as people save it.

use super::Phrase;

/// A kind of text file that the game reads.
pub trait TextFile: Sized {
    const MOST_MEGABYTES: usize;
    /// One more than is allowed, which is as many as a reader need ever take.
    const BYTES_TO_READ: usize = (Self::MOST_MEGABYTES << 20) + 1;

    fn parse(text: &str) -> Result<Self, Phrase>;

    fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        if bytes.len() >= Self::BYTES_TO_READ {
            return Err(phrase!("too-large", megabytes = Self::MOST_MEGABYTES));
        }
        let text = str::from_utf8(bytes).map_err(|_| phrase!("not-utf8"))?;
        Self::parse(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
    }
}

/// Any of the player's files, whatever release wrote it.
pub struct AnyText(pub String);

impl TextFile for AnyText {
    const MOST_MEGABYTES: usize = 64;

    fn parse(text: &str) -> Result<Self, Phrase> {
        Ok(Self(text.into()))
    }
}
