//! The numbered lines of a maze's file, which every reader uses to say where an error is.

use crate::base::Phrase;
use crate::rules::{Board, Cell};

/// What a web page or a mail program makes of a space.
pub(super) const NO_BREAK_SPACE: char = '\u{a0}';

/// A line's number, from 1, and its text.
pub(super) type Line<'a> = (usize, &'a str);

/// For each row of the grid, its line and the column of its first cell.
pub(super) struct Places(pub Vec<(usize, usize)>);

impl Places {
    /// Gives `problem` the line and column of `cell`.
    pub fn locate(&self, cell: Cell, problem: Phrase) -> Phrase {
        let (line, column) = self.0[cell.y as usize];
        problem.at(line, column + cell.x as usize)
    }
}

/// The board of a grid, if it is within the limits. `margin` is the width of a border round it.
pub(super) fn board(rows: &[Line], width: usize, margin: usize) -> Result<Board, Phrase> {
    Board::of_a_maze(width, rows.len()).ok_or_else(|| size_error(rows, width, margin))
}

fn size_error(rows: &[Line], width: usize, margin: usize) -> Phrase {
    let Some(&(first_line, _)) = rows.first() else { return phrase!("no-grid").at(1, 1) };
    if width == 0 {
        return phrase!("no-grid").at(first_line, 1);
    }
    let longest = Board::LONGEST as usize;
    if width <= longest
        && let Some(&(first_extra_line, _)) = rows.get(longest)
    {
        return phrase!("maze-too-large").at(first_extra_line, 1);
    }
    let too_wide = rows.iter().find(|(_, row)| row.chars().count() > longest + 2 * margin);
    let line = too_wide.map_or(first_line, |&(line, _)| line);
    phrase!("maze-too-large").at(line, longest + margin + 1)
}
