//! The strongest rival. Its figures over many games are in the benchmark `rivals`.

use blocksnake::Strength::{Expert, Hard};
use blocksnake::rules::{Cell, Direction, Snapshot, Status};

use crate::support::{Duellist, duel, duels, two_snakes};

const EXPERT: Duellist = Duellist::Bot(Expert);

/// Goes round the food and never eats. If it is `CAREFUL`, it also keeps away from the other head.
fn circle<const CAREFUL: bool>(game: &Snapshot, seat: usize) -> Option<Direction> {
    let food = *game.food.first()?;
    let head = game.snakes[seat].body[0];
    Direction::ALL.iter().copied().min_by_key(|&way| {
        let cell: Cell = head.beside(way);
        let is_taken = game.snakes.iter().any(|snake| snake.body.contains(&cell));
        let is_contested = CAREFUL && cell.distance(game.snakes[1 - seat].body[0]) == 1;
        let ring = cell.x.abs_diff(food.x).max(cell.y.abs_diff(food.y));
        (is_taken || !game.options.board.contains(cell), is_contested, ring == 0, ring)
    })
}

#[test]
fn it_beats_hard_on_a_small_board() {
    let [won, lost] = duels(&two_snakes("9x9"), [EXPERT, Duellist::Bot(Hard)], 0..3);
    assert!(won >= 4 && lost == 0, "{won} to {lost}");
}

#[test]
fn a_snake_that_circles_the_food_does_not_stall_it() {
    for (seed, circler) in (0..4).zip([circle::<true>, circle::<false>].into_iter().cycle()) {
        let mut options = two_snakes("11x11");
        options.seed = seed;
        options.goal = Some(5);
        let end = duel(options, [EXPERT, Duellist::Rule(circler)]);
        assert!(end.snakes[0].status == Status::Won && end.step < 200, "step {}:\n{end}", end.step);
    }
}

#[test]
fn a_seed_gives_the_same_game_however_long_it_takes() {
    let mut options = two_snakes("8x8");
    options.goal = Some(3);
    assert_eq!(duel(options.clone(), [EXPERT; 2]), duel(options, [EXPERT; 2]));
}
