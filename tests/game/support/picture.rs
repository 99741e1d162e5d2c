//! Boards as text: `*` is food, `U R D L` a head, and `^ > v <` point towards the head.
//! A picture smaller than 8 × 8 is the top-left corner of a board of that size.

use blocksnake::rules::{Board, Cell, Direction, Mode, Options, Snapshot};

pub fn drawn(picture: &str) -> Snapshot {
    let rows: Vec<Vec<char>> =
        picture.split_whitespace().map(|row| row.chars().collect()).collect();
    let at =
        |cell: Cell| rows.get(cell.y as usize).and_then(|row| row.get(cell.x as usize)).copied();
    let mut options = Options::new(Mode::Arcade, 1);
    options.board = Board::new(rows[0].len().max(8) as i32, rows.len().max(8) as i32).unwrap();

    let behind = |&Cell { x, y }: &Cell| {
        let sides = [(x, y + 1, '^'), (x - 1, y, '>'), (x, y - 1, 'v'), (x + 1, y, '<')];
        let mut sides = sides.into_iter().map(|(x, y, arrow)| (Cell::new(x, y), arrow));
        sides.find(|&(cell, arrow)| at(cell) == Some(arrow)).map(|(cell, _)| cell)
    };
    let mut game = Snapshot::new(options);
    for cell in game.options.board.cells() {
        match at(cell) {
            Some('*') => game.food.push(cell),
            Some(letter @ ('U' | 'R' | 'D' | 'L')) => {
                game.snakes[0].heading = Direction::from_letter(letter).unwrap();
                game.snakes[0].body = std::iter::successors(Some(cell), behind).collect();
            }
            _ => {}
        }
    }
    if game.food.is_empty() {
        game.food.extend(game.options.board.cells().last());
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
    if !expected.contains('*') {
        actual = actual.replace('*', ".");
    }
    assert!(actual == expected, "expected\n{expected}but the board is\n{actual}");
}
