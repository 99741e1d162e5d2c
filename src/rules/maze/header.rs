//! The `key = value` lines above a maze's grid.

use std::fmt;

use super::reading::{Line, NO_BREAK_SPACE};
use super::{Maze, notes};
use crate::base::words::{number, switch};
use crate::base::{NotAllowed, Phrase};
use crate::rules::{Direction, Options, Twist};

const VERSION: u64 = 2;

/// Each entry's line, the column of its value, its key and its value.
fn entries<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = (usize, usize, String, &'a str)> {
    lines.iter().filter_map(|&(line, text)| {
        let (key, value) = text.split_once('=')?;
        let column = text.chars().count() - value.trim_start().chars().count() + 1;
        Some((line, column, key.trim().to_lowercase(), value.trim()))
    })
}

/// Words with commas or spaces between them.
fn list(text: &str) -> impl Iterator<Item = &str> {
    text.split([',', ' ', NO_BREAK_SPACE]).filter(|word| !word.is_empty())
}

/// Before anything else, since a later release may have marks and keys that this one has not.
pub(super) fn check_the_version(lines: &[Line]) -> Result<(), Phrase> {
    for (line, column, _, value) in entries(lines).filter(|(_, _, key, _)| key.starts_with("twist"))
    {
        list(value)
            .try_for_each(|word| Twist::in_a_file(word).map(drop))
            .map_err(|unknown| unknown.at(line, column))?;
    }
    let mut versions = entries(lines).filter(|(_, _, key, _)| key == "version");
    match versions.any(|(.., value)| value.parse().is_ok_and(|version: u64| version > VERSION)) {
        true => Err(phrase!("newer")),
        false => Ok(()),
    }
}

pub(super) fn read(lines: &[Line], maze: &mut Maze) -> Result<(), Phrase> {
    let mut seen = Vec::new();
    for (line, column, key, value) in entries(lines) {
        let outcome = match key.as_str() {
            key if notes::KEYS.contains(&key) => continue,
            _ if seen.contains(&key) => return Err(phrase!("given-twice", name = key).at(line, 1)),
            "version" => number(value, 1..=VERSION).map(drop),
            "name" => Ok(value).map(|value| maze.name = name(value)),
            "heading" => parse_list(value).and_then(|headings| set_headings(maze, &headings)),
            "wrap" => switch(value).map(|wrap| maze.wrap = wrap),
            "foods" => number(value, Options::FOODS).map(|foods| maze.foods = foods),
            "twists" | "twist" => parse_list(value).map(|twists| maze.twists = twists.into()),
            "goal" => number(value, 1..=65_536).map(|goal| maze.goal = Some(goal)),
            "par" => number(value, 1..=10_000_000).map(|par| maze.par = Some(par)),
            "survive" => number(value, 1..=100_000).map(|steps| maze.survive = Some(steps)),
            "length" => number(value, 2..=99).map(|length| maze.length = Some(length)),
            "puzzle" => switch(value).map(|is_one| maze.is_a_puzzle = is_one),
            "rivals" | "rival" => parse_list(value).map(|rivals| maze.rivals = rivals),
            _ if key.starts_with('#') => return Err(phrase!("hash-comment").at(line, 1)),
            _ => return Err(phrase!("unknown-key", name = key).at(line, 1)),
        };
        outcome.map_err(|error| error.for_value(&key, value).at(line, column))?;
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

fn set_headings(maze: &mut Maze, headings: &[Direction]) -> Result<(), NotAllowed> {
    if headings.len() != 1 && headings.len() != maze.starts.len() {
        return Err(NotAllowed::new("one heading, or one for each start"));
    }
    maze.starts.iter_mut().zip(headings.iter().cycle()).for_each(|(start, way)| start.1 = *way);
    Ok(())
}

pub(super) fn write(maze: &Maze, out: &mut fmt::Formatter) -> fmt::Result {
    let joined = |words: Vec<&str>| words.join(", ");
    let entries = [
        ("version", Some(maze.format_version().to_string())),
        ("name", Some(maze.name.clone())),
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
        if let Some(value) = value.filter(|value| !value.is_empty()) {
            writeln!(out, "{key} = {value}")?;
        }
    }
    for note in &maze.notes.0 {
        writeln!(out, "{note}")?;
    }
    writeln!(out)
}
