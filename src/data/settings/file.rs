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
        let file = Self { lines: lines.map(Line::without_line_ending).collect() };
        if file.entries().any(|(_, entry)| entry.is_ok_and(|entry| is_a_newer_version(&entry))) {
            return Err(phrase!("newer"));
        }
        if !bytes.contains(&b'=') && (file.entries().next().is_some() || bytes.contains(&0)) {
            return Err(phrase!("not-settings"));
        }
        Ok(file)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for line in &self.lines {
            bytes.extend_from_slice(&line.0);
            bytes.push(b'\n');
        }
        bytes
    }

    /// Each line that is neither blank nor a comment, with its number.
    fn entries(&self) -> impl Iterator<Item = (usize, Result<Entry, Phrase>)> {
        let numbered = (1..).zip(&self.lines);
        numbered.filter_map(|(number, line)| line.entry().transpose().map(|entry| (number, entry)))
    }

    /// The settings, and what is wrong in which line.
    pub fn settings(&self) -> (Settings, Vec<(usize, Phrase)>) {
        let mut entries: Vec<_> = self.entries().collect();
        // Shorthands are applied first, so that a line for one setting always wins over them.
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
        // Binding a key can take it from another job, whose line must then change too.
        for field in Field::differing(before, after).chain(Field::differing(&on_file, &wanted)) {
            self.set(field, &wanted);
        }
    }

    fn set(&mut self, field: &Field, settings: &Settings) {
        let text = (field.get)(settings);
        let value = if field.kind == FieldKind::Text {
            Value::from(text)
        } else if let Ok(switch) = text.parse::<bool>() {
            Value::from(switch)
        } else if let Ok(number) = text.parse::<i64>() {
            Value::from(number)
        } else {
            Value::from(text)
        };
        match self.lines.iter_mut().find(|line| line.is_for(&field.name)) {
            Some(line) => line.set_value(value),
            None => self.lines.push(Line::new(&field.name, value)),
        }
    }
}

fn is_a_newer_version(entry: &Entry) -> bool {
    entry.name == "version" && entry.value.parse::<i64>().is_ok_and(|version| version > VERSION)
}

/// Applies one line to `settings`. `given` holds the fields that earlier lines have set.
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
    for earlier in given.iter().filter(|earlier| earlier.kind == FieldKind::Key) {
        let has_lost_its_key = (earlier.get)(&changed) != (earlier.get)(settings);
        if has_lost_its_key {
            return Err(phrase!("key-taken", key = value, name = earlier.name));
        }
    }
    given.push(field);
    *settings = changed;
    Ok(())
}
