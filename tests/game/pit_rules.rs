//! The Pit's rules, with no window.

use blocksnake::internals::{Driver, Dweller};
use blocksnake::rules::pit::{self, Act, Life};
use blocksnake::rules::{
    Cell, Direction, FoodKind, Options, Simulation, SnakeState, Snapshot, Status,
};
use blocksnake::{Recorder, Replay};

use crate::support::run;

/// An empty pit after so many steps, with snakes that are each a head, a heading and a length.
fn staged(step: u64, snakes: &[((i32, i32), Direction, usize)]) -> Simulation {
    let mut options = Options::pit(1);
    options.snakes = snakes.len() as u8;
    let mut game = Snapshot::new(options);
    game.step = step;
    game.snakes = Vec::from_iter(snakes.iter().map(|&((x, y), heading, length)| {
        let line = std::iter::successors(Some(Cell::new(x, y)), |cell| {
            Some(cell.beside(heading.opposite()))
        });
        SnakeState::new(line.take(length).collect(), heading)
    }));
    Simulation::resume(&game)
}

fn after(game: &mut Simulation, steps: usize) -> Snapshot {
    for _ in 0..steps {
        game.step();
    }
    game.snapshot()
}

fn remains(game: &Snapshot) -> usize {
    game.foods().filter(|food| food.kind == FoodKind::Remains).count()
}

#[test]
fn a_dash_doubles_the_speed_and_sheds_length_until_there_is_none_to_spare() {
    let mut game = staged(100, &[((20, 10), Direction::Right, 7), ((20, 20), Direction::Right, 7)]);
    pit::act(game.world_mut(), 0, Act::Dash(true));
    let now = after(&mut game, 12);
    assert_eq!([0, 1].map(|id| now.snakes[id].body[0].x), [32, 26]);
    assert_eq!(([0, 1].map(|id| now.snakes[id].body.len()), remains(&now)), ([5, 7], 2));
    let spent = after(&mut game, 6);
    let later = after(&mut game, 6);
    assert_eq!(
        (later.snakes[0].body.len(), later.snakes[0].body[0].x - spent.snakes[0].body[0].x),
        (4, 3)
    );
}

#[test]
fn two_quick_turns_both_count_though_the_snake_rests_between_moves() {
    let mut game = staged(100, &[((20, 10), Direction::Right, 4)]);
    game.press(0, Direction::Up);
    game.press(0, Direction::Left);
    assert_eq!(after(&mut game, 4).snakes[0].body[0], Cell::new(19, 9));
}

#[test]
fn the_snake_that_is_hit_gets_the_credit_and_the_other_turns_into_food_and_may_come_back() {
    let mut game = staged(100, &[((20, 10), Direction::Right, 8), ((18, 11), Direction::Up, 10)]);
    let now = after(&mut game, 2);
    assert_eq!((now.status, now.snakes[1].status), (Status::Playing, Status::HitSnake));
    assert_eq!(now.snakes[0].parts.get::<Life>().cut_off, 1);
    assert_eq!(now.snakes[1].parts.get::<Life>().ended_by, Some(0));
    let now = after(&mut game, 1);
    assert_eq!((remains(&now), now.snakes[1].body.len()), (5, 0));

    pit::act(game.world_mut(), 1, Act::NewLife);
    let now = after(&mut game, 1);
    assert_eq!((now.snakes[1].status, now.snakes[1].body.len()), (Status::Playing, 4));
    assert_eq!(now.snakes[1].parts.get::<Life>().ended_by, None);
    assert!(now.snakes[0].body.iter().all(|cell| cell.distance(now.snakes[1].body[0]) > 5));
}

#[test]
fn a_new_life_is_protected_for_a_moment() {
    let mut game = staged(2, &[((118, 10), Direction::Right, 4)]);
    assert_eq!(after(&mut game, 42).snakes[0].status, Status::Playing);
    assert_eq!(after(&mut game, 2).snakes[0].status, Status::HitWall);
}

#[test]
fn a_crowded_pit_stays_whole_and_bounded_and_a_snapshot_goes_on_alike() {
    let mut options = Options::pit(5);
    options.board = "50x40".parse().unwrap();
    options.snakes = 20;
    let mut driver = Driver::pit(Dweller::new(0, 5).into(), &options, 5);
    let mut game = Simulation::new(options);
    let mut lives = 0;
    for _ in 0..12 {
        let mut recorder = Recorder::new(game.world());
        for _ in 0..125 {
            driver.step(game.world_for_a_step(), Some(&mut recorder));
        }
        let now = game.snapshot();
        now.check().unwrap();
        assert!(now.food.len() <= 2000 / 45 && remains(&now) < 250, "{}", remains(&now));
        let text = recorder.replay().to_json();
        lives += text.matches("\"new_life\"}").count();
        assert_eq!(
            text.parse::<Replay>().unwrap().verify().unwrap().snapshot().to_string(),
            now.to_string()
        );
    }
    assert!(lives > 30, "{lives}");
}

#[test]
fn sim_plays_one_life_in_which_a_plus_dashes_and_a_seed_gives_the_same_game_for_ever() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("life.json");
    let played = run(
        &format!("sim --pit --rivals 63 --seed 7 --record {}", file.display()),
        "+\n".repeat(2000),
    );
    let end = played.last_state();
    assert_eq!((played.code, end["snakes"].as_array().unwrap().len()), (0, 64));
    assert_ne!(end["status"], "playing");
    let verified = run(&format!("verify {}", file.display()), "");
    assert_eq!((verified.code, verified.last_state()), (0, end));
    assert_eq!(run("verify tests/files/pit-life.json", "").code, 0);

    assert_eq!(run("sim --seed 1", "+\n").code, 2);
    for wrong in ["--pit --rivals 64", "--pit --wrap", "--pit --board 30x30", "--mode pit"] {
        assert_eq!(run(&format!("sim {wrong}"), "").code, 2, "{wrong}");
    }
}
