//! From the lines of a file to a maze, remembering where each cell was so that errors can say.

use super::{Maze, Notes, Tile, header, nsnake};
use crate::base::Phrase;
use crate::rules::{Board, Cell, Direction, Thing};

/// What a web page or a mail program makes of a space.
pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

/// A line's number, from 1, and its text.
pub(super) type Line<'a> = (usize, &'a str);

/// For each row of the grid, its line and the column of its first cell.
pub(super) struct Places(pub Vec<(usize, usize)>);

impl Places {
    pub fn blame(&self, cell: Cell, problem: Phrase) -> Phrase {
        let (line, column) = self.0[cell.y as usize];
        problem.at(line, column + cell.x as usize)
    }
}

pub(super) fn read(text: &str) -> Result<(Maze, Places), Phrase> {
    let lines: Vec<Line> = (1..).zip(text.lines().map(str::trim_end)).collect();
    if nsnake::is_a_level(text) {
        return nsnake::read(&lines);
    }
    let notes = Notes::among(&lines);
    let mut lines = lines;
    lines.retain(|(_, line)| !line.trim_start().starts_with(';'));
    let is_a_row = |(_, line): &Line| !line.is_empty() && !line.contains('=');
    let first = lines.iter().position(is_a_row).unwrap_or(lines.len());
    let end = lines.iter().rposition(|(_, line)| !line.is_empty()).map_or(0, |last| last + 1);
    let (header, rows) = (&lines[..first], &lines[first..end.max(first)]);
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

/// The board of a grid, if it is within the limits. `margin` is the width of a border round it.
pub(super) fn board(rows: &[Line], width: usize, margin: usize) -> Result<Board, Phrase> {
    let longest = Board::LONGEST as usize;
    Board::of_a_maze(width, rows.len()).ok_or_else(|| {
        let too_wide = rows.iter().find(|(_, row)| row.chars().count() > longest + 2 * margin);
        match (rows.first(), rows.get(longest)) {
            (None, _) => phrase!("no-grid").at(1, 1),
            (Some(first), _) if width == 0 => phrase!("no-grid").at(first.0, 1),
            (_, Some(too_low)) if width <= longest => phrase!("maze-too-large").at(too_low.0, 1),
            (Some(first), _) => {
                phrase!("maze-too-large").at(too_wide.unwrap_or(first).0, longest + margin + 1)
            }
        }
    })
}

fn grid(rows: &[Line]) -> Result<(Maze, Places), Phrase> {
    let width = rows.iter().map(|(_, row)| row.chars().count()).max().unwrap_or(0);
    let mut maze = Maze { starts: Vec::new(), ..Maze::open(board(rows, width, 0)?) };
    let places = Places(rows.iter().map(|&(line, _)| (line, 1)).collect());
    // Where floor is spaces, an editor may have stripped a whole row. Among dots, who knows?
    let is_dotted = rows.iter().any(|(_, row)| row.contains('.'));
    for (y, &(line, row)) in (0..).zip(rows) {
        if row.is_empty() && is_dotted {
            return Err(phrase!("blank-row").at(line, 1));
        }
        for (cell, mark) in (0..).map(|x| Cell::new(x, y)).zip(row.chars()) {
            let tile = &mut maze.tiles[maze.board.index(cell)];
            match mark {
                '.' | ' ' | NO_BREAK_SPACE => {}
                '#' => *tile = Tile::Wall,
                '0'..='9' => *tile = Tile::Portal(mark as u8 - b'0'),
                _ if let Some(thing) = Thing::marked(mark) => *tile = Tile::Thing(thing),
                '@' if maze.starts.len() == Maze::MOST_STARTS => {
                    return Err(places.blame(cell, phrase!("too-many-starts")));
                }
                '@' => maze.starts.push((cell, Direction::Right)),
                _ if is_a_hash_comment(row) => return Err(phrase!("hash-comment").at(line, 1)),
                _ => {
                    let mark = mark.escape_debug();
                    return Err(places.blame(cell, phrase!("unknown-mark", mark = mark)));
                }
            }
        }
    }
    match maze.starts.is_empty() {
        true => Err(places.blame(Cell::default(), phrase!("no-start"))),
        false => Ok((maze, places)),
    }
}
