//! A line of presses, as a bot or `sim`'s input gives it.

use std::io::{BufRead, Read};

use crate::driver::Presses;
use crate::rules::Direction;

const LONGEST_LINE: usize = 64 * 1024;
const MOST_QUOTED: usize = 60;

/// The next line, or `None` at the end of the input.
pub fn read_line(input: &mut impl BufRead, is_first: bool) -> Result<Option<String>, String> {
    let mut line = Vec::new();
    let mut limited = input.take(LONGEST_LINE as u64 + 1);
    limited.read_until(b'\n', &mut line).map_err(|error| format!("cannot be read: {error}"))?;
    if line.len() > LONGEST_LINE && !line.ends_with(b"\n") {
        return Err("longer than the 64 KiB that are allowed".into());
    }
    let line = String::from_utf8_lossy(&line);
    let line = match line.strip_prefix('\u{feff}') {
        Some(rest) if is_first => rest,
        _ => &line,
    };
    Ok((!line.is_empty()).then(|| line.into()))
}

pub fn parse_presses(line: &str, may_dash: bool) -> Result<Presses, String> {
    let mut presses = Presses::default();
    for letter in line.chars() {
        if let Some(way) = Direction::from_letter(letter) {
            presses.turns.push(way);
        } else if letter == '+' && may_dash {
            presses.dashes = true;
        } else if !" \t\r\n".contains(letter) {
            let quoted: String = line.trim_end().chars().take(MOST_QUOTED).collect();
            let dash = if may_dash { ", +" } else { "" };
            return Err(format!(
                "{letter:?} is not a press; allowed: U, D, L, R{dash} or nothing. The line was {quoted:?}"
            ));
        }
    }
    Ok(presses)
}
