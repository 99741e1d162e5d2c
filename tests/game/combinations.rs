//! Random mixtures of mazes, twists and rivals.

use std::collections::HashSet;
use std::sync::Arc;

use blocksnake::internals::TextFile;
use blocksnake::rules::{
    Direction, Grid, Maze, Mode, Options, Simulation, Snapshot, Status, Twist,
};
use blocksnake::{Autopilot, Recorder, Replay, Strength};
use proptest::prelude::*;

use crate::support::{options, seeded};

fn mazes() -> impl Strategy<Value = Option<Maze>> {
    let marks = prop::collection::vec(prop::sample::select(vec!['.', '.', '.', '.', '.', '#']), 56);
    let places = Just(Vec::from_iter(0..56)).prop_shuffle();
    (marks, places, any::<bool>()).prop_map(|(mut marks, places, is_wanted)| {
        places.into_iter().zip("@@@@1122".chars()).for_each(|(place, mark)| marks[place] = mark);
        let rows: Vec<_> = marks.chunks(8).map(String::from_iter).collect();
        rows.join("\n").parse().ok().filter(|_| is_wanted)
    })
}

fn mixtures() -> impl Strategy<Value = Options> {
    let twists = prop::sample::subsequence(Twist::ALL, 0..=9);
    (0..2_usize, any::<u64>(), any::<bool>(), 1..=9_u8, twists, 1..=4_u8, mazes()).prop_map(
        |(mode, seed, wrap, foods, twists, snakes, maze)| {
            let mut options = options(Mode::ALL[mode], "11x9", seed);
            (options.wrap, options.foods, options.snakes) = (wrap, foods, snakes);
            for twist in twists {
                let before = options.twists;
                options.twists = before.with([twist]);
                options.twists = if options.check().is_ok() { options.twists } else { before };
            }
            maze.map(Arc::new).into_iter().fold(options, Options::in_maze)
        },
    )
}

/// Rivals keep the game going, and a whim under 4 is a careless press.
fn choose(game: &Simulation, pilots: &mut [Autopilot], whim: usize) -> Vec<(usize, Direction)> {
    let careless = Direction::ALL.get(whim).map(|&turn| (whim % pilots.len(), turn));
    let chosen =
        (0..).zip(pilots).filter_map(|(id, pilot)| Some((id, pilot.choose(game.world())?)));
    careless.into_iter().chain(chosen).collect()
}

fn pilots(options: &Options) -> Vec<Autopilot> {
    (0..options.snakes.into())
        .map(|id| Autopilot::rival(id, Strength::ALL[(options.seed as usize % 4 + id) % 4]))
        .collect()
}

fn check(game: &Simulation, now: &Snapshot) {
    let bodies = now.snakes.iter().flat_map(|snake| snake.body.iter().copied());
    let cells: Vec<_> = bodies
        .chain(now.foods().map(|food| food.cell))
        .chain(now.obstacles.iter().map(|it| it.cell))
        .collect();
    let grid = game.world().resource::<Grid>();
    assert_eq!(HashSet::<_>::from_iter(&cells).len(), cells.len(), "something overlaps:\n{now}");
    assert!(cells.iter().all(|&cell| grid.get(cell).is_some() && !grid.terrain().is_wall(cell)));
    assert_eq!(grid.free_cells() + cells.len(), grid.floor_cells(), "{now}");
    let has_food = now.foods().any(|food| food.kind.nourishes()) || !now.marks.is_empty();
    assert!(has_food || grid.free_cells() == 0 || now.status != Status::Playing, "{now}");
    assert_eq!((game.game().level, game.game().step_time), (now.level(), now.step_time()));
}

proptest! {
    #![proptest_config(seeded(90))]

    #[test]
    fn any_mixture_stays_whole_survives_a_restore_and_gives_a_replay_that_verifies(
        options in mixtures(),
        whims in prop::collection::vec(0..150_usize, 150),
    ) {
        let (mut game, mut copy) = (Simulation::new(options.clone()), Simulation::new(options.clone()));
        let (mut recorder, mut pilots) = (Recorder::new(game.world()), pilots(&options));
        for whim in whims {
            let stored: Snapshot = serde_json::from_str(&serde_json::to_string(&game.snapshot()).unwrap()).unwrap();
            prop_assert_eq!(stored.check(), Ok(()));
            copy.restore(&stored);
            let presses = choose(&game, &mut pilots, whim);
            for each in [&mut game, &mut copy] {
                presses.iter().for_each(|&(id, turn)| each.press(id, turn));
                each.step();
            }
            recorder.listen(game.world());
            let now = game.snapshot();
            check(&game, &now);
            prop_assert_eq!(&now, &copy.snapshot());
            if now.status != Status::Playing {
                break;
            }
        }
        let replay = Replay::parse(&recorder.replay().to_json()).unwrap();
        let played = replay.verify().unwrap();
        prop_assert_eq!(played.snapshot().to_string(), game.snapshot().to_string());
    }

    #[test]
    fn swapping_the_seats_swaps_the_result(
        options in mixtures().prop_filter("rivals", |options| options.snakes > 1),
        whims in prop::collection::vec(0..30_usize, 80),
    ) {
        let (mut game, mut pilots) = (Simulation::new(options.clone()), pilots(&options));
        let swap = |mut game: Snapshot| {
            game.snakes.reverse();
            if game.status != Status::Playing {
                game.status = game.snakes[0].status;
            }
            game
        };
        let mut swapped = Simulation::resume(&swap(game.snapshot()));
        for whim in whims {
            for (id, turn) in choose(&game, &mut pilots, whim) {
                game.press(id, turn);
                swapped.press(pilots.len() - 1 - id, turn);
            }
            game.step();
            swapped.step();
            prop_assert_eq!(swap(game.snapshot()), swapped.snapshot());
        }
    }
}
