//! `settings.toml`. Only the lines whose values change are touched, so a person's comments stay.

use toml_edit::Value;

use super::line::{Entry, Line};
use super::{Field, FieldKind, Settings};
use crate::base::{Phrase, TextFile, decode_text};

pub const FILE: &str = "settings.toml";
const VERSION: i64 = 1;

#[derive(Clone, PartialEq)]
pub struct SettingsFile {
    lines: Vec<Line>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        Self { lines: vec![Line::new("version", VERSION.into())] }
    }
}

impl TextFile for SettingsFile {
    const MOST_MEGABYTES: usize = 1;

    fn parse(text: &str) -> Result<Self, Phrase> {
        Self::from_lines(text.as_bytes())
    }

    /// A line in another encoding is a bad line like any other, so the rest is still read.
    fn from_bytes(bytes: &[u8]) -> Result<Self, Phrase> {
        Self::check_size(bytes)?;
        match decode_text(bytes) {
            Ok(text) => Self::parse(&text),
            Err(_) => Self::from_lines(bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)),
        }
    }
}

impl SettingsFile {
    fn from_lines(bytes: &[u8]) -> Result<Self, Phrase> {
        let lines = bytes.split_inclusive(|byte| *byte == b'\n');
        let file = Self { lines: lines.map(Line::without_its_end).collect() };
        let is_newer = |(_, entry): (_, Result<Entry, _>)| {
            entry.is_ok_and(|Entry { name, value }| {
                name == "version" && value.parse().is_ok_and(|version: i64| version > VERSION)
            })
        };
        if file.entries().any(is_newer) {
            return Err(phrase!("newer"));
        }
        if !bytes.contains(&b'=') && (file.entries().next().is_some() || bytes.contains(&0)) {
            return Err(phrase!("not-settings"));
        }
        Ok(file)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.lines.iter().flat_map(|line| line.0.iter().chain(b"\n")).copied().collect()
    }

    /// Each line that is neither blank nor a comment, with its number.
    fn entries(&self) -> impl Iterator<Item = (usize, Result<Entry, Phrase>)> {
        (1..)
            .zip(&self.lines)
            .filter_map(|(number, line)| Some((number, line.entry().transpose()?)))
    }

    /// The settings, and what is wrong in which line.
    pub fn settings(&self) -> (Settings, Vec<(usize, Phrase)>) {
        let mut entries: Vec<_> = self.entries().collect();
        // A line for one setting wins over a shorthand for several, wherever that stands.
        entries.sort_by_key(|(_, entry)| {
            let field = entry.as_ref().ok().and_then(|entry| Field::named(&entry.name));
            field.is_none_or(|field| field.kind != FieldKind::Shorthand)
        });
        let mut settings = Settings::default();
        let mut given = Vec::new();
        let mut problems = Vec::new();
        for (number, entry) in entries {
            if let Err(problem) = entry.and_then(|entry| apply(entry, &mut settings, &mut given)) {
                problems.push((number, problem));
            }
        }
        (settings, problems)
    }

    /// Makes the changes that lead from `before` to `after`, and leaves the other settings as they
    /// are here: another window may have changed those.
    pub fn apply_changes(&mut self, before: &Settings, after: &Settings) {
        let (on_file, _) = self.settings();
        let mut wanted = on_file.clone();
        wanted.apply_changes(before, after);
        // The second list has a key that had to make way for one of the first.
        for field in Field::differing(before, after).chain(Field::differing(&on_file, &wanted)) {
            self.set(field, &wanted);
        }
    }

    fn set(&mut self, field: &Field, settings: &Settings) {
        let text = (field.get)(settings);
        let value = match (text.parse::<bool>(), text.parse::<i64>()) {
            _ if field.kind == FieldKind::Text => Value::from(text),
            (Ok(switch), _) => Value::from(switch),
            (_, Ok(number)) => Value::from(number),
            _ => Value::from(text),
        };
        match self.lines.iter_mut().find(|line| line.is_for(&field.name)) {
            Some(line) => line.set_value(value),
            None => self.lines.push(Line::new(&field.name, value)),
        }
    }
}

/// `given` is the fields that earlier lines have set.
fn apply(
    Entry { name, value }: Entry,
    settings: &mut Settings,
    given: &mut Vec<&'static Field>,
) -> Result<(), Phrase> {
    if name == "version" {
        return Ok(());
    }
    let field = Field::named(&name).ok_or_else(|| phrase!("unknown-name", name = name))?;
    if given.iter().any(|earlier| earlier.name == name) {
        return Err(phrase!("given-twice", name = name));
    }
    let mut changed = settings.clone();
    (field.set)(&mut changed, &value).map_err(|error| error.for_value(&name, &value))?;
    let has_lost_its_key = |earlier: &&&Field| {
        earlier.kind == FieldKind::Key && (earlier.get)(&changed) != (earlier.get)(settings)
    };
    if let Some(other) = given.iter().find(has_lost_its_key) {
        return Err(phrase!("key-taken", key = value, name = other.name));
    }
    given.push(field);
    *settings = changed;
    Ok(())
}
