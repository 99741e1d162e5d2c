//! Something to tell a player, such as what is wrong with a file, that any language can put into words.

use std::fmt;

use super::{Language, Locale, NotAllowed};

/// A message's id and its values: `phrase!("too-large", megabytes = 16)`.
macro_rules! phrase {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::base::Phrase {
            id: $id,
            values: vec![$((stringify!($name), $value.to_string())),*],
            place: None,
        }
    };
}

#[derive(Clone, Debug, PartialEq)]
pub struct Phrase {
    pub id: &'static str,
    pub values: Vec<(&'static str, String)>,
    /// The line and the column, from 1.
    pub place: Option<(usize, usize)>,
}

impl Phrase {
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

    /// Whether the fault is in the file itself.
    pub fn is_damage(&self) -> bool {
        !self.is_newer() && self.id != "unreadable"
    }

    /// Whether the file is whole, but written by a later release.
    pub fn is_newer(&self) -> bool {
        self.id.starts_with("newer")
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.explain(&Locale::new(Language::default())))
    }
}

impl NotAllowed {
    pub(crate) fn for_value(&self, name: &str, value: &str) -> Phrase {
        phrase!("bad-value", name = name, value = value, allowed = self.allowed)
    }
}

impl From<std::io::Error> for Phrase {
    fn from(error: std::io::Error) -> Self {
        phrase!("unreadable", cause = error)
    }
}

/// Cuts a long value short, since it may be a whole line of someone's file.
fn shorten(value: &str) -> String {
    match value.char_indices().nth(200) {
        Some((end, _)) => format!("{}…", &value[..end]),
        None => value.into(),
    }
}
