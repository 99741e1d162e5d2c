//! What holds after every step of any game.

use std::collections::HashSet;

use bevy::prelude::*;
use blocksnake::rules::{self, *};
use proptest::prelude::*;

use crate::support::seeded;

fn games() -> impl Strategy<Value = (Options, Vec<usize>)> {
    let whims = prop::collection::vec(0..40_usize, 0..400);
    (0..2_usize, 8..14, 8..14, any::<u64>(), whims).prop_map(
        |(mode, width, height, seed, whims)| {
            let mut options = Options::new(Mode::ALL[mode], seed);
            options.board = Board::new(width, height).unwrap();
            (options, whims)
        },
    )
}

/// Mostly heads for the food and avoids dying, so that snakes get long. A whim under 4 is a press.
fn play(game: &mut Simulation, whim: usize) {
    let now = game.snapshot();
    let grid = game.world().resource::<Grid>();
    let cost = |turn: &rules::Direction| {
        let cell = grid.terrain().next(now.snakes[0].body[0], *turn);
        let distance =
            now.food.iter().map(|food| (food.x - cell.x).abs() + (food.y - cell.y).abs());
        (grid.terrain().is_wall(cell) || now.snakes[0].body.contains(&cell), distance.min())
    };
    let all = rules::Direction::ALL;
    let turn = all.get(whim).copied().or(all.iter().copied().min_by_key(cost));
    game.press(0, turn.unwrap());
    game.step();
}

fn count<C: Component>(world: &World) -> usize {
    world.try_query::<&C>().map_or(0, |mut query| query.iter(world).count())
}

fn check(game: &Simulation) {
    let (now, world) = (game.snapshot(), game.world());
    let (body, grid) = (&now.snakes[0].body, world.resource::<Grid>());

    assert!(
        body.windows(2)
            .all(|pair| (pair[0].x - pair[1].x).abs() + (pair[0].y - pair[1].y).abs() == 1)
    );
    let taken: HashSet<_> = body.iter().chain(&now.food).collect();
    assert_eq!(taken.len(), body.len() + now.food.len(), "something overlaps:\n{now}");
    assert_eq!(now.food.len(), usize::from(now.status != Status::Won));

    assert_eq!((count::<SnakeSegment>(world), count::<Food>(world)), (body.len(), now.food.len()));
    assert_eq!(grid.free_cells(), now.options.board.area() - taken.len());
    for cell in now.options.board.cells() {
        let stands_on = match grid.get(cell) {
            Some(Occupant::Segment(entity)) => world.get::<SnakeSegment>(entity).map(|it| it.cell),
            Some(Occupant::Food(entity)) => world.get::<Food>(entity).map(|it| it.cell),
            _ => None,
        };
        assert_eq!(stands_on, taken.get(&cell).map(|cell| **cell));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn the_body_is_whole_and_the_grid_agrees_with_the_entities((options, whims) in games()) {
        let mut game = Simulation::new(options);
        for whim in whims {
            play(&mut game, whim);
            check(&game);
        }
    }

    #[test]
    fn a_restored_snapshot_goes_on_exactly_as_the_game_does((options, whims) in games()) {
        let (before, after) = whims.split_at(whims.len() / 8);
        let mut game = Simulation::new(options);
        before.iter().for_each(|&whim| play(&mut game, whim));
        let mut copy = Simulation::resume(&game.snapshot());
        for &whim in after {
            play(&mut game, whim);
            play(&mut copy, whim);
        }
        prop_assert_eq!(game.snapshot(), copy.snapshot());
    }

    #[test]
    fn a_corrected_game_is_the_same_as_a_restored_one((options, whims) in games()) {
        let (shared, rest) = whims.split_at(whims.len() / 8);
        let mut game = Simulation::new(options.clone());
        let mut guess = Simulation::new(options);
        for &whim in shared {
            play(&mut game, whim);
            play(&mut guess, whim);
        }
        for (truth, wrong) in rest.chunks(3).zip(rest.rchunks(5)) {
            truth.iter().for_each(|&whim| play(&mut game, whim));
            wrong.iter().for_each(|&whim| play(&mut guess, whim));
            game.snapshot().correct(guess.world_mut());
            check(&guess);
            prop_assert_eq!(game.snapshot(), guess.snapshot());
        }
    }

    #[test]
    fn a_restart_leaves_nothing_behind((options, whims) in games()) {
        let mut game = Simulation::new(options.clone());
        let fresh = game.snapshot();
        whims.iter().for_each(|&whim| play(&mut game, whim));
        game.restore(&Snapshot::new(options));
        check(&game);
        prop_assert_eq!((game.snapshot(), count::<Snake>(game.world())), (fresh, 1));
    }
}
