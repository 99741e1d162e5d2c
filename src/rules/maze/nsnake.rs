//! The levels of nSnake, a terminal Snake, read as they are drawn.

use bevy::prelude::*;

use super::lines::{Line, Places, board};
use super::{Maze, Notes, Tile, header};
use crate::base::Phrase;
use crate::rules::{Cell, Direction};

pub(super) fn is_a_level(text: &str) -> bool {
    text.lines().any(is_start)
}

fn is_start(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("start")
}

fn is_end(line: &str) -> bool {
    line.trim().eq_ignore_ascii_case("end")
}

pub(super) fn read(lines: &[Line]) -> Result<(Maze, Places), Phrase> {
    let lines: Vec<_> = lines.iter().copied().filter(|(_, line)| !line.is_empty()).collect();
    let start = lines.iter().position(|(_, line)| is_start(line)).unwrap_or(0);
    let Some(end_offset) = lines[start..].iter().position(|(_, line)| is_end(line)) else {
        let (start_line, _) = lines[start];
        return Err(phrase!("no-end").at(start_line, 1));
    };
    let end = start + end_offset;

    // The outer ring is the border, whatever is drawn there.
    let drawn = lines[start + 1..end].iter().map(|(_, row)| row);
    let indent = drawn
        .clone()
        .map(|row| row.chars().take_while(|mark| mark.is_whitespace()).count())
        .min()
        .unwrap_or(0);
    let longest_row = drawn.map(|row| row.chars().count()).max().unwrap_or(0);
    let width = longest_row.saturating_sub(indent + 2);
    let rows = lines.get(start + 2..end - 1).unwrap_or_default();
    let mut maze = Maze::open(board(rows, width, 1)?);
    let mut head = Cell::default();
    for (y, (_, row)) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(row.chars().skip(indent + 1).take(width)) {
            match mark {
                '#' | '|' | '-' | '+' => maze.tiles[maze.board.index(Cell::new(x, y))] = Tile::Wall,
                '@' => head = Cell::new(x, y),
                _ => {}
            }
        }
    }
    maze.tiles[maze.board.index(head)] = Tile::Floor;
    maze.starts = vec![(head, Direction::Right)];
    // A level cannot ask for wrapping, but one whose start is shut in can mean nothing else.
    maze.wrap = maze.flaw().is_some();

    let outside_the_grid = [&lines[..start], &lines[end..]].concat();
    maze.notes = Notes::among(&outside_the_grid);
    let mut entries = outside_the_grid.iter().filter_map(|(_, line)| line.split_once('='));
    let name = entries.find(|(key, _)| key.trim().eq_ignore_ascii_case("name"));
    maze.name = name.map(|(_, value)| header::name(value.trim())).unwrap_or_default();

    Ok((maze, Places(rows.iter().map(|&(line, _)| (line, indent + 2)).collect())))
}
