//! Reading a file as people save it.

use std::borrow::Cow;

use super::Phrase;

/// A kind of text file that the game reads.
pub trait TextFile: Sized {
    const MOST_MEGABYTES: usize;
    /// One byte more than a file may have, which is enough to tell that a file is too large.
    const BYTES_TO_READ: usize = (Self::MOST_MEGABYTES << 20) + 1;

    fn parse(text: &str) -> Result<Self, Phrase>;

    fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        Self::check_size(bytes)?;
        let text = decode_text(bytes)?;
        Self::parse(&text).map_err(|problem| {
            if text.trim().is_empty() && problem.place.is_none() {
                phrase!("empty-file")
            } else if text.contains('\0') {
                // UTF-16 with no byte-order mark has a zero after each Latin letter.
                phrase!("not-utf8")
            } else {
                problem
            }
        })
    }

    fn check_size(bytes: &[u8]) -> Result<(), Phrase> {
        if bytes.len() >= Self::BYTES_TO_READ {
            return Err(phrase!("too-large", megabytes = Self::MOST_MEGABYTES));
        }
        Ok(())
    }
}

/// The text in `bytes`, which are UTF-8 unless a byte-order mark says otherwise. Lines end in `\n`.
pub fn decode_text(bytes: &[u8]) -> Result<Cow<'_, str>, Phrase> {
    let (text, _, has_errors) = encoding_rs::UTF_8.decode(bytes);
    if has_errors {
        Err(phrase!("not-utf8"))
    } else if text.contains('\r') {
        Ok(text.replace("\r\n", "\n").replace('\r', "\n").into())
    } else {
        Ok(text)
    }
}
