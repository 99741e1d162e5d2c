//! Boards as text, with the marks that a `Snapshot` displays. Snakes are numbered in row order.
//! A picture smaller than 8 × 8 is the top-left corner of a board of that size.

use std::sync::Arc;

use blocksnake::rules::{Board, Cell, Direction, Food, FoodKind, Mode, Options, Snapshot};

pub fn drawn(picture: &str) -> Snapshot {
    let rows: Vec<Vec<char>> =
        picture.split_whitespace().map(|row| row.chars().collect()).collect();
    let at =
        |cell: Cell| rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)).copied();
    let board = Board::new(rows[0].len().max(8) as i32, rows.len().max(8) as i32).unwrap();
    let heading = |cell| at(cell).filter(char::is_ascii_uppercase).and_then(Direction::from_letter);
    let heads: Vec<_> = board.cells().filter_map(|cell| Some((cell, heading(cell)?))).collect();

    let mut options = Options::new(Mode::Arcade, 1);
    (options.board, options.snakes) = (board, heads.len() as u8);
    let terrain = |cell| at(cell).filter(|mark| *mark == '#' || mark.is_ascii_digit());
    if board.cells().any(|cell| terrain(cell).is_some()) {
        let mark = |cell| terrain(cell).or(heading(cell).map(|_| '@')).unwrap_or('.');
        let marks: Vec<_> = board.cells().map(mark).collect();
        let grid: Vec<_> = marks.chunks(board.width() as usize).map(String::from_iter).collect();
        let headings: Vec<_> = heads.iter().map(|(_, heading)| heading.word()).collect();
        let text = format!("heading = {}\n{}", headings.join(","), grid.join("\n"));
        options = options.in_maze(Arc::new(text.parse().unwrap()));
    }

    let behind = |&Cell { x, y }: &Cell| {
        let sides = [(x, y + 1, '^'), (x - 1, y, '>'), (x, y - 1, 'v'), (x + 1, y, '<')];
        let mut sides = sides.into_iter().map(|(x, y, arrow)| (Cell::new(x, y), arrow));
        sides.find(|&(cell, arrow)| at(cell) == Some(arrow)).map(|(cell, _)| cell)
    };
    let mut game = Snapshot::new(options);
    let whole = Snapshot::new(Options::new(Mode::Arcade, 1)).snakes.remove(0);
    for (snake, (head, heading)) in game.snakes.iter_mut().zip(heads) {
        *snake = whole.clone();
        (snake.body, snake.heading) =
            (std::iter::successors(Some(head), behind).collect(), heading);
    }
    for cell in board.cells() {
        match at(cell) {
            Some('*') => game.food.push(cell),
            Some('%') => game.special.push(Food::new(cell, FoodKind::Pair(1))),
            Some('!') => game.special.push(Food::new(cell, FoodKind::Poison)),
            _ => {}
        }
    }
    if !game.foods().any(|food| food.kind.nourishes()) {
        game.food.extend(board.cells().last());
    }
    game
}

/// Food is compared only if the picture has some.
#[track_caller]
pub fn assert_picture(game: &Snapshot, expected: &str) {
    let board = game.options.board;
    let rows =
        expected.split_whitespace().chain(std::iter::repeat("")).take(board.height() as usize);
    let expected: String =
        rows.map(|row| format!("{row:.<0$}\n", board.width() as usize)).collect();
    let mut actual = game.to_string();
    if !expected.contains(['*', '%', '!']) {
        actual = actual.replace(['*', '%', '!', '$'], ".");
    }
    assert!(actual == expected, "expected\n{expected}but the board is\n{actual}");
}
