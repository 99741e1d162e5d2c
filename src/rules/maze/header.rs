//! The `key = value` lines above a maze's grid.

use std::fmt;

use super::lines::{Line, NO_BREAK_SPACE};
use super::{Maze, notes};
use crate::base::words::{number, switch};
use crate::base::{NotAllowed, Phrase};
use crate::rules::{Direction, Options, Twist};

const VERSION: u64 = 3;

/// One `key = value` line.
struct Entry<'a> {
    line: usize,
    /// The column at which the value starts.
    column: usize,
    key: String,
    value: &'a str,
}

fn entries<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Entry<'a>> {
    lines.iter().filter_map(|&(line, text)| {
        let (key, value) = text.split_once('=')?;
        let column = text.chars().count() - value.trim_start().chars().count() + 1;
        Some(Entry { line, column, key: key.trim().to_lowercase(), value: value.trim() })
    })
}

/// Words with commas or spaces between them.
fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', NO_BREAK_SPACE]).filter(|word| !word.is_empty())
}

/// Rejects a file from a later release. This check comes first, since such a file may have marks
/// and keys that this release does not know.
pub(super) fn check_the_version(lines: &[Line]) -> Result<(), Phrase> {
    for entry in entries(lines).filter(|entry| entry.key.starts_with("twist")) {
        for word in list(entry.value) {
            Twist::in_a_file(word).map_err(|unknown| unknown.at(entry.line, entry.column))?;
        }
    }
    for entry in entries(lines).filter(|entry| entry.key == "version") {
        if entry.value.parse().is_ok_and(|version: u64| version > VERSION) {
            return Err(phrase!("newer"));
        }
    }
    Ok(())
}

pub(super) fn read(lines: &[Line], maze: &mut Maze) -> Result<(), Phrase> {
    let mut seen = Vec::new();
    for Entry { line, column, key, value } in entries(lines) {
        if notes::KEYS.contains(&key.as_str()) {
            continue;
        }
        if seen.contains(&key) {
            return Err(phrase!("given-twice", name = key).at(line, 1));
        }
        if key.starts_with('#') {
            return Err(phrase!("hash-comment").at(line, 1));
        }
        let bad_value = |error: NotAllowed| error.for_value(&key, value).at(line, column);
        match key.as_str() {
            "version" => {
                number(value, 1..=VERSION).map_err(bad_value)?;
            }
            "name" => maze.name = name(value),
            "heading" => set_headings(maze, value).map_err(bad_value)?,
            "wrap" => maze.wrap = switch(value).map_err(bad_value)?,
            "foods" => maze.foods = number(value, Options::FOODS).map_err(bad_value)?,
            "twists" | "twist" => maze.twists = parse_list(value).map_err(bad_value)?.into(),
            "goal" => maze.goal = Some(number(value, Options::GOALS).map_err(bad_value)?),
            "par" => maze.par = Some(number(value, 1..=10_000_000).map_err(bad_value)?),
            "survive" => maze.survive = Some(number(value, 1..=100_000).map_err(bad_value)?),
            "length" => maze.length = Some(number(value, 2..=99).map_err(bad_value)?),
            "place" => maze.place = Some(value.parse().map_err(bad_value)?),
            "puzzle" => maze.is_a_puzzle = switch(value).map_err(bad_value)?,
            "rivals" | "rival" => maze.rivals = parse_list(value).map_err(bad_value)?,
            _ => return Err(phrase!("unknown-key", name = key).at(line, 1)),
        }
        seen.push(key);
    }
    Ok(())
}

fn parse_list<T: std::str::FromStr>(text: &str) -> Result<Vec<T>, T::Err> {
    list(text).map(str::parse).collect()
}

/// A name as it is shown: one short line.
pub(super) fn name(value: &str) -> String {
    let letters = value
        .chars()
        .filter(|letter| !letter.is_control() && !matches!(letter, '\u{2028}' | '\u{2029}'))
        .take(Maze::LONGEST_NAME);
    letters.collect::<String>().trim().into()
}

fn set_headings(maze: &mut Maze, value: &str) -> Result<(), NotAllowed> {
    let headings: Vec<Direction> = parse_list(value)?;
    if headings.len() != 1 && headings.len() != maze.starts.len() {
        return Err(NotAllowed::new("one heading, or one for each start"));
    }
    for ((_, heading), &way) in maze.starts.iter_mut().zip(headings.iter().cycle()) {
        *heading = way;
    }
    Ok(())
}

pub(super) fn write(maze: &Maze, out: &mut fmt::Formatter) -> fmt::Result {
    let joined = |words: Vec<&str>| words.join(", ");
    let entries = [
        ("version", Some(maze.format_version().to_string())),
        ("name", Some(maze.name.clone())),
        ("place", maze.place.map(|place| place.to_string())),
        ("heading", Some(joined(maze.starts.iter().map(|(_, way)| way.word()).collect()))),
        ("wrap", maze.wrap.then(|| "true".into())),
        ("foods", (maze.foods > 1).then(|| maze.foods.to_string())),
        ("twists", Some(joined(maze.twists.iter().map(|twist| twist.word()).collect()))),
        ("goal", maze.goal.map(|goal| goal.to_string())),
        ("survive", maze.survive.map(|steps| steps.to_string())),
        ("length", maze.length.map(|length| length.to_string())),
        ("puzzle", maze.is_a_puzzle.then(|| "true".into())),
        ("rivals", Some(joined(maze.rivals.iter().map(|rival| rival.word()).collect()))),
        ("par", maze.par.map(|par| par.to_string())),
    ];
    for (key, value) in entries {
        if let Some(value) = value
            && !value.is_empty()
        {
            writeln!(out, "{key} = {value}")?;
        }
    }
    for note in &maze.notes.0 {
        writeln!(out, "{note}")?;
    }
    writeln!(out)
}
