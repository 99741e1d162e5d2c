//! One line of `settings.toml`. Each is parsed as a document of its own, so a bad one spoils no other.

use toml_edit::{DocumentMut, Value};

use crate::base::Phrase;

/// A line's bytes, which are written back as they were read, until its value is changed.
#[derive(Clone, PartialEq)]
pub(super) struct Line(pub Vec<u8>);

/// A setting's name as the docs spell it, and its value with no quotes.
pub(super) struct Entry {
    pub name: String,
    pub value: String,
}

impl Line {
    pub fn new(name: &str, value: Value) -> Self {
        let mut document = DocumentMut::new();
        document.insert(name, value.into());
        Self::from_document(&document)
    }

    pub fn without_line_ending(bytes: &[u8]) -> Self {
        let bytes = bytes.strip_suffix(b"\n").unwrap_or(bytes);
        Self(bytes.strip_suffix(b"\r").unwrap_or(bytes).to_vec())
    }

    fn from_document(document: &DocumentMut) -> Self {
        Self(document.to_string().trim_end_matches('\n').into())
    }

    /// The setting on this line, or `None` for a comment or a blank line.
    pub fn entry(&self) -> Result<Option<Entry>, Phrase> {
        let text = String::from_utf8_lossy(&self.0);
        // A line of UTF-16 leaves a zero after its end.
        let content = text.trim_matches('\0').trim();
        if content.is_empty() || content.starts_with('#') {
            return Ok(None);
        }
        if content.contains('\0') {
            return Err(phrase!("not-utf8"));
        }
        let document = parse(content).ok_or(phrase!("not-a-setting"))?;
        let (key, item) = document.iter().next().ok_or(phrase!("not-a-setting"))?;
        let value = match item.as_value().ok_or(phrase!("not-a-setting"))? {
            Value::String(text) => text.value().clone(),
            other => other.clone().decorated("", "").to_string(),
        };
        if value.contains(char::REPLACEMENT_CHARACTER) && str::from_utf8(&self.0).is_err() {
            return Err(phrase!("not-utf8"));
        }
        Ok(Some(Entry { name: usual_spelling(key), value }))
    }

    /// Whether it gives the setting with this name a value, good or bad.
    pub fn is_for(&self, name: &str) -> bool {
        let document = parse(&String::from_utf8_lossy(&self.0)).unwrap_or_default();
        document.iter().any(|(key, item)| item.is_value() && usual_spelling(key) == name)
    }

    /// Changes the value, and keeps the name's spelling, the spaces and the comment.
    pub fn set_value(&mut self, mut value: Value) {
        let mut document = parse(&String::from_utf8_lossy(&self.0)).unwrap_or_default();
        for old in document.iter_mut().filter_map(|(_, item)| item.as_value_mut()) {
            *value.decor_mut() = old.decor().clone();
            *old = value.clone();
        }
        *self = Self::from_document(&document);
    }
}

fn usual_spelling(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

/// Parses a line of TOML, forgiving curly quotes, no-break spaces and missing quotes.
fn parse(line: &str) -> Option<DocumentMut> {
    if let Ok(document) = line.parse() {
        return Some(document);
    }
    let plain = line.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'").replace('\u{a0}', " ");
    plain.parse().ok().or_else(|| parse_without_quotes(line))
}

/// Reads `theme = amber`.
fn parse_without_quotes(line: &str) -> Option<DocumentMut> {
    if line.trim_start().starts_with('#') {
        return None;
    }
    let (name, rest) = line.split_once('=')?;
    let (word, comment) = match rest.split_once('#') {
        Some((word, comment)) => (word, format!(" #{comment}")),
        None => (rest, String::new()),
    };
    let mut document = DocumentMut::new();
    let value = Value::from(word.trim()).decorated(" ", comment);
    document.insert(name.trim().trim_matches('"'), value.into());
    Some(document)
}
