use bevy::prelude::KeyCode;
use blocksnake::Autopilot;
use blocksnake::internals::{PathSprite, Preview, Screen};
use blocksnake::rules::{Cell, Direction, Mode, Simulation, Snapshot, Status, Twist};

use crate::support::{Player, drawn, options, program, run};

#[path = "../../examples/bot.rs"]
#[expect(dead_code, reason = "its main is not called")]
mod bot;

/// Plays to the end, showing `check` each state and the pilot that has just chosen its move.
fn fly(start: &Snapshot, mut check: impl FnMut(&Snapshot, Direction, &Autopilot)) -> Snapshot {
    let (mut game, mut pilot) = (Simulation::resume(start), Autopilot::new(0));
    while game.game().status == Status::Playing {
        if let Some(turn) = pilot.choose(game.world()) {
            check(&game.snapshot(), turn, &pilot);
            game.press(0, turn);
        }
        game.step();
        assert!(game.game().step < 50_000, "it has stalled:\n{}", game.snapshot());
    }
    game.snapshot()
}

#[test]
fn on_an_even_board_every_move_keeps_to_the_streets_and_has_a_safe_way_to_the_food() {
    for (board, seed) in [("8x8", 1), ("8x8", 2), ("10x8", 3), ("8x12", 4)] {
        let end = fly(&Snapshot::new(options(Mode::Arcade, board, seed)), |now, turn, pilot| {
            let mut body = now.snakes[0].body.clone();
            let Cell { x, y } = body[0];
            let streets = [
                [Direction::Left, Direction::Right][y as usize % 2],
                [Direction::Down, Direction::Up][x as usize % 2],
            ];
            assert!(streets.contains(&turn), "{turn} is against the streets:\n{now}");

            let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][turn as usize];
            let path = [vec![Cell::new(x + dx, y + dy)], pilot.path()].concat();
            assert_eq!(path.last(), now.food.first());
            for cell in path {
                body.pop();
                assert!(!body.contains(&cell), "the plan hits {cell:?}:\n{now}");
                assert_eq!((cell.x - body[0].x).abs() + (cell.y - body[0].y).abs(), 1);
                body.insert(0, cell);
            }
        });
        assert_eq!(end.status, Status::Won);
    }
}

#[test]
fn it_wins_both_games_with_odd_sides_too() {
    for mode in Mode::ORIGINALS {
        for (seed, board) in (0..).zip(["9x8", "8x9", "11x8", "10x9", "9x9", "9x11", "10x10"]) {
            let end = fly(&Snapshot::new(options(mode, board, seed)), |_, _, _| ());
            assert_eq!(end.status, Status::Won, "{mode} on {board}:\n{end}");
        }
    }
}

#[test]
fn it_does_not_know_the_food_that_is_to_come() {
    let first_moves = |seed, has_poison: bool| {
        let mut start = Snapshot::new(options(Mode::Arcade, "8x8", seed));
        start.options.twists = Vec::from_iter(has_poison.then_some(Twist::Poison)).into();
        start.food = vec![Cell::new(1, 6)];
        let (mut game, mut pilot, mut moves) =
            (Simulation::resume(&start), Autopilot::new(0), Vec::new());
        while game.snapshot().snakes[0].score == 0 {
            moves.push(pilot.choose(game.world()).unwrap());
            game.press(0, moves[moves.len() - 1]);
            game.step();
        }
        moves
    };
    // Poison makes it the survivor that plays, and not the filler.
    for (seed, has_poison) in (2..8).flat_map(|seed| [(seed, false), (seed, true)]) {
        assert_eq!(first_moves(1, has_poison), first_moves(seed, has_poison));
    }
}

#[test]
fn taken_over_it_passes_by_food_in_a_trap() {
    let start = drawn(
        "*.U.....
         >>^.....
         ^<<<<<<<",
    );

    let mut turns = Vec::new();
    let end = fly(&start, |_, turn, _| turns.push(turn));
    assert_eq!(turns[0], Direction::Right);
    assert!(end.snakes[0].score >= 30, "{end}");
}

#[test]
fn the_command_sums_up_the_games_that_sim_shows() {
    let steps = [5, 6, 7].map(|seed| {
        let sim = run(&format!("sim --autopilot --board 8x8 --seed {seed}"), "not read");
        let (states, last) = (sim.states().len(), sim.last_state());
        assert_eq!((sim.code, last["status"].as_str()), (0, Some("won")));
        assert_eq!(last["step"], states - 1);
        (states - 1) as f64
    });
    let outcome = run("autopilot --board 8x8 --games 3 --seed 5", "");
    let (summary, mean) = (outcome.last_state(), steps.iter().sum::<f64>() / 3.0);
    let sd = (steps.iter().map(|each| (each - mean).powi(2)).sum::<f64>() / 2.0).sqrt();
    assert_eq!((outcome.states().len(), outcome.error.as_str()), (1, ""));
    assert_eq!((&summary["games"], &summary["won"]), (&3.into(), &3.into()));
    assert!((summary["mean_steps"].as_f64().unwrap() - mean).abs() < 0.01);
    assert!((summary["sd_steps"].as_f64().unwrap() - sd).abs() < 0.01);
    assert_eq!(run("autopilot --games 0", "").code, 2);
}

#[test]
fn it_fills_ten_by_ten_in_fewer_moves_than_the_best_known() {
    let summary = run("autopilot --board 10x10 --games 12 --seed 500", "").last_state();
    assert_eq!(summary["won"], 12);
    assert!(summary["mean_steps"].as_f64().unwrap() < 967.0, "{summary}");
}

#[test]
fn the_example_bot_plays() {
    let end = bot::play(&mut program("sim --seed 7")).unwrap();
    assert!(end["snakes"][0]["score"].as_u64().unwrap() >= 10, "{end}");
}

#[test]
fn it_plays_silently_on_the_home_screen_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut player = Player::new();
        player.settings().reduced_motion = Some(is_reduced);
        player.heard();
        let preview =
            |player: &mut Player| player.world().resource::<Preview>().game().cloned().unwrap();
        let before = preview(&mut player);
        player.wait(1000);
        assert_eq!((preview(&mut player) == before, player.heard()), (is_reduced, vec![]));
        assert!(!player.path("last.json").exists());
    }
}

#[test]
fn watching_goes_to_thousands_of_steps_a_second_and_shows_the_path_on_request() {
    let mut player = Player::starting(Mode::Arcade, "10x10");
    player.tap(&[KeyCode::Escape]);
    player.choose("Autopilot");
    player.wait(420);
    assert_eq!((player.steps(), player.count::<PathSprite>()), (2, 0));
    player.tap(&[KeyCode::KeyV]);
    assert!(player.count::<PathSprite>() > 0);

    player.tap(&[KeyCode::ArrowUp; 12]);
    player.wait(300);
    assert_eq!(player.game().status, Status::Won);
    player.reads("Done!");
}

#[test]
fn a_key_hands_the_snake_over_and_takes_it_back_and_the_game_sets_no_record() {
    let mut player = Player::starting(Mode::Arcade, "8x8");
    player.tap(&[KeyCode::ArrowDown, KeyCode::KeyT]);
    (0..60).for_each(|_| player.frame(200));
    assert!(player.screen() == Screen::Play && player.snake().score > 2);

    player.tap(&[KeyCode::KeyT]);
    player.finish();
    player.reads("no record");
    assert!(!player.text().contains("New best") && !player.path("records").exists());
    assert_eq!(run(&format!("verify {}", player.path("last.json").display()), "").code, 0);
}

#[test]
fn it_fills_the_board_with_any_mix_of_wrap_foods_bonus_and_zen() {
    for mix in 0..16 {
        let mut options = options(Mode::Arcade, ["8x8", "9x8"][mix % 3 % 2], mix as u64);
        (options.wrap, options.foods) = (mix & 1 > 0, if mix & 2 > 0 { 9 } else { 1 });
        options.twists = Vec::from_iter(
            [(4, Twist::Bonus), (8, Twist::Zen)]
                .into_iter()
                .filter(|it| mix & it.0 > 0)
                .map(|it| it.1),
        )
        .into();
        assert_eq!(fly(&Snapshot::new(options), |_, _, _| ()).status, Status::Won, "mix {mix}");
    }
}

#[test]
fn it_fills_the_board_with_food_that_moves() {
    for twist in [Twist::Powers, Twist::Roam, Twist::Remains] {
        for (seed, board) in (0..).zip(["8x8", "10x10", "9x9"]) {
            let mut options = options(Mode::Arcade, board, seed);
            options.twists = vec![twist].into();
            let end = fly(&Snapshot::new(options), |_, _, _| ());
            assert_eq!(end.status, Status::Won, "{twist} on {board}");
        }
    }
}
