//! From the lines of a file to a maze, remembering where each cell was so that errors can say.

use super::lines::{Line, NO_BREAK_SPACE, Places, board};
use super::{Maze, Notes, Tile, header, nsnake};
use crate::base::Phrase;
use crate::rules::{Cell, Direction, Thing};

pub(super) fn read(text: &str) -> Result<(Maze, Places), Phrase> {
    let mut lines: Vec<Line> = (1..).zip(text.lines().map(str::trim_end)).collect();
    if nsnake::is_a_level(text) {
        return nsnake::read(&lines);
    }
    let notes = Notes::among(&lines);
    lines.retain(|(_, line)| !line.trim_start().starts_with(';'));
    let is_a_row = |(_, line): &Line| !line.is_empty() && !line.contains('=');
    let first = lines.iter().position(is_a_row).unwrap_or(lines.len());
    let end = lines.iter().rposition(|(_, line)| !line.is_empty()).map_or(0, |last| last + 1);
    let header = &lines[..first];
    let rows = &lines[first..end.max(first)];
    header::check_the_version(header)?;

    let (mut maze, places) = grid(rows)?;
    header::read(header, &mut maze)?;
    Ok((Maze { notes, ..maze }, places))
}

/// Whether a row that is not valid was meant as a comment, as other formats write one.
fn is_a_hash_comment(row: &str) -> bool {
    let is_a_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    row.trim_start().starts_with('#') && row.split(['#', ' ']).any(is_a_word)
}

fn grid(rows: &[Line]) -> Result<(Maze, Places), Phrase> {
    let width = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
    let mut maze = Maze { starts: Vec::new(), ..Maze::open(board(rows, width, 0)?) };
    let places = Places(rows.iter().map(|&(line, _)| (line, 1)).collect());
    // Where floor is spaces, an empty row is floor that an editor has stripped. Where floor is
    // dots, an empty row is an error.
    let is_dotted = rows.iter().any(|(_, row)| row.contains('.'));
    for (y, &(line, row)) in (0..).zip(rows) {
        if row.is_empty() && is_dotted {
            return Err(phrase!("blank-row").at(line, 1));
        }
        for (x, mark) in (0..).zip(row.chars()) {
            let cell = Cell::new(x, y);
            let tile = &mut maze.tiles[maze.board.index(cell)];
            match mark {
                '.' | ' ' | NO_BREAK_SPACE => {}
                '#' => *tile = Tile::Wall,
                '0'..='9' => *tile = Tile::Portal(mark as u8 - b'0'),
                _ if let Some(thing) = Thing::marked(mark) => *tile = Tile::Thing(thing),
                '@' if maze.starts.len() == Maze::MOST_STARTS => {
                    return Err(places.locate(cell, phrase!("too-many-starts")));
                }
                '@' => maze.starts.push((cell, Direction::Right)),
                _ if is_a_hash_comment(row) => return Err(phrase!("hash-comment").at(line, 1)),
                _ => {
                    let mark = mark.escape_debug();
                    return Err(places.locate(cell, phrase!("unknown-mark", mark = mark)));
                }
            }
        }
    }
    if maze.starts.is_empty() {
        return Err(places.locate(Cell::default(), phrase!("no-start")));
    }
    Ok((maze, places))
}
