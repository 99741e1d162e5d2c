//! What is wrong with a file, in a form that any language can put into words.

use std::fmt;

use crate::NotAllowed;
use crate::locale::{Language, Locale};

/// A message's id and its values: `problem!("too-large", megabytes = 16)`.
macro_rules! problem {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::problem::Problem {
            id: $id,
            values: vec![$((stringify!($name), $value.to_string())),*],
            place: None,
        }
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub id: &'static str,
    pub values: Vec<(&'static str, String)>,
    /// The line and the column, from 1.
    pub place: Option<(usize, usize)>,
}

impl Problem {
    pub fn explain(&self, locale: &Locale) -> String {
        let values = self.values.iter().map(|(name, value)| (*name, shorten(value).into()));
        let cause = locale.message(self.id, values.collect());
        match self.place {
            Some((line, column)) => say!(locale, "at", line = line, column = column, cause = cause),
            None => cause,
        }
    }

    pub fn at(self, line: usize, column: usize) -> Self {
        Self { place: Some((line, column)), ..self }
    }

    /// Whether the file is whole, but written by a later release.
    pub fn is_newer(&self) -> bool {
        self.id == "newer"
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.explain(&Locale::new(Language::English)))
    }
}

impl NotAllowed {
    pub(crate) fn for_value(&self, name: &str, value: &str) -> Problem {
        problem!("bad-value", name = name, value = value, allowed = self.allowed)
    }
}

impl From<std::io::Error> for Problem {
    fn from(error: std::io::Error) -> Self {
        problem!("unreadable", cause = error)
    }
}

/// A value may be a whole line of someone's file.
fn shorten(value: &str) -> String {
    match value.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.into(),
    }
}

/// A kind of text file that the game reads.
pub trait Document: Sized {
    const MOST_MEGABYTES: usize;
    /// One more than is allowed, which is as many as a reader need ever take.
    const BYTES_TO_READ: usize = (Self::MOST_MEGABYTES << 20) + 1;

    fn parse(text: &str) -> Result<Self, Problem>;

    fn from_bytes(bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.len() >= Self::BYTES_TO_READ {
            return Err(problem!("too-large", megabytes = Self::MOST_MEGABYTES));
        }
        let text = str::from_utf8(bytes).map_err(|_| problem!("not-utf8"))?;
        Self::parse(&text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
    }
}
