use bevy::prelude::KeyCode;
use blocksnake::Autopilot;
use blocksnake::internals::{Cue, Screen, Sound};
use blocksnake::rules::{Cell, FoodKind, Mode, Simulation, Snapshot, Status, Twist};

use crate::support::{Player, after, assert_picture, drawn, options, run};

fn with(twist: Twist, picture: &str) -> Snapshot {
    let mut game = drawn(picture);
    game.options.twists = game.options.twists.with([twist]);
    game
}

/// Every state of a game that the autopilot plays with this twist.
fn states(twist: Twist, seed: u64, score: u32) -> Vec<Snapshot> {
    let mut options = options(Mode::Arcade, "12x12", seed);
    options.twists = options.twists.with([twist]);
    let (mut game, mut pilot) = (Simulation::new(options), Autopilot::new(0));
    let mut states = vec![game.snapshot()];
    while states[states.len() - 1].snakes[0].score < score {
        game.press(0, pilot.choose(game.world()).unwrap());
        game.step();
        states.push(game.snapshot());
    }
    states
}

#[test]
fn wrapping_leaves_by_one_edge_and_enters_by_the_other() {
    let mut game = drawn("......>R");
    game.options.wrap = true;
    assert_picture(&after(&game, "."), "R......>");
    assert_picture(&after(&game, ".U"), "^....... . . . . . . U");
}

#[test]
fn there_are_as_many_foods_as_fit_and_the_win_still_comes() {
    let sim = run("sim --board 8x8 --foods 9 --seed 3 --autopilot", "");
    for state in sim.states().iter().filter(|state| state["status"] == "playing") {
        let free = 64 - state["snakes"][0]["body"].as_array().unwrap().len();
        assert_eq!(state["food"].as_array().unwrap().len(), free.min(9));
    }
    let mut options = options(Mode::Arcade, "8x8", 3);
    options.foods = 9;
    let mut game = Simulation::new(options);
    crate::support::play_the_tour(&mut game);
    assert_eq!(game.game().status, Status::Won);
}

#[test]
fn a_bonus_follows_the_fifth_food_and_is_worth_less_as_it_ages() {
    let mut game = with(Twist::Bonus, ">R*..... . . . . . . .");
    (game.snakes[0].score, game.options.wrap) = (4, true);
    let mut offered = after(&game, ".");
    assert_eq!(offered.special[0].kind, FoodKind::Bonus { until: 17 });

    offered.food = vec![Cell::new(7, 7)];
    offered.special[0].cell = Cell::new(3, 0);
    for (step, worth) in [(1, 5), (8, 3), (16, 1)] {
        offered.step = step;
        let snake = after(&offered, ".").snakes.remove(0);
        assert_eq!((snake.score, snake.body.len()), (5 + worth, 3));
    }
    assert_eq!(after(&offered, "D").special, []);
}

#[test]
fn a_bonus_brings_no_level() {
    let states = states(Twist::Bonus, 1, 40);
    let last = &states[states.len() - 1];
    assert!(last.snakes[0].bonus > 0);
    assert_eq!(last.level() as usize, 1 + (last.snakes[0].body.len() - 2) / 5);
}

#[test]
fn a_wall_comes_with_every_second_food_clear_of_the_head_and_of_other_walls() {
    for pair in
        (0..4).flat_map(|seed| states(Twist::Walls, seed, 16)).collect::<Vec<_>>().windows(2)
    {
        let (before, now) = (&pair[0], &pair[1]);
        assert_eq!(now.walls.len() as u32, now.snakes[0].score / 2);
        let (Some(&wall), true) = (now.walls.last(), now.walls.len() > before.walls.len()) else {
            continue;
        };
        let (snake, terrain) = (&now.snakes[0], now.terrain());
        let ahead =
            std::iter::successors(Some(snake.body[0]), |&it| Some(terrain.next(it, snake.heading)));
        assert!(ahead.take(5).all(|cell| cell != wall), "{now}");
        let around = (0..9).map(|n| Cell::new(wall.x + n % 3 - 1, wall.y + n / 3 - 1));
        assert_eq!(around.filter(|&cell| terrain.is_wall(cell)).count(), 1, "{now}");
    }
}

#[test]
fn eating_one_of_a_pair_comes_out_of_the_other() {
    let game = with(Twist::Portals, ">R%..... ........ ....%...");
    let eaten = after(&game, ".");
    assert_picture(&eaten, ">>...... ........ ....R...");
    assert_eq!((eaten.snakes[0].score, eaten.special.len(), eaten.food.len()), (1, 2, 0));
    assert_eq!(Simulation::resume(&eaten).snapshot(), eaten);
}

#[test]
fn head_and_tail_swap_at_each_food_and_a_wall_ahead_is_waited_at() {
    let game = with(Twist::Reverse, "v....... v....... >R*.....");
    let eaten = after(&game, ".");
    assert_picture(&eaten, "U....... ^....... ^<<.....");
    assert_eq!(after(&eaten, "...").snakes, eaten.snakes);
    assert_picture(&after(&eaten, "R"), ">R...... ^....... ^<......");
}

#[test]
fn poison_takes_three_segments_but_leaves_two_and_scores_nothing() {
    let eaten = after(&with(Twist::Poison, ">>>>>R!."), ".");
    assert_picture(&eaten, "....>>R.");
    assert_eq!((eaten.snakes[0].score, eaten.special.len()), (0, 1));
    assert_picture(&after(&with(Twist::Poison, ">>R!...."), "."), "..>R....");

    let mut player = Player::resuming(&with(Twist::Poison, ">>R!...."));
    player.step();
    assert!(player.heard().contains(&Cue::Play { sound: Sound::Poison, semitones: 0 }));
}

#[test]
fn in_zen_the_snake_waits_and_may_turn_any_way_but_into_its_neck() {
    let game = with(Twist::Zen, "...>>R..");
    let waiting = after(&game, "U..");
    assert_picture(&waiting, "...>>U..");
    assert_eq!((waiting.status, waiting.step), (Status::Playing, 3));
    assert_picture(&after(&waiting, "L"), "...>>U..");
    assert_picture(&after(&waiting, "D"), "....>v.. .....D..");
}

#[test]
fn in_zen_waiting_costs_no_steps_and_a_rewound_game_still_verifies() {
    let mut player = Player::new();
    player.settings().game.twists[Twist::Zen as usize] = true;
    player.tap(&[KeyCode::Space, KeyCode::ArrowDown]);
    (0..40).for_each(|_| player.frame(200));
    assert_eq!((player.screen(), player.steps()), (Screen::Play, 17));
    player.reads("Turn to go on");

    player.tap(&[KeyCode::KeyZ]);
    assert_eq!((player.steps(), player.snake().body[0]), (9, Cell::new(5, 10)));
    player.tap(&[KeyCode::ArrowRight]);
    player.step();
    player.tap(&[KeyCode::Escape]);
    let verified = run(&format!("verify {}", player.path(&player.files("saves")[0]).display()), "");
    assert_eq!(verified.code, 0);
    assert_eq!(verified.last_state()["snakes"][0]["body"][0], serde_json::json!([6, 10]));
}

#[test]
fn the_menu_switches_twists_on_and_the_title_says_so() {
    let mut player = Player::new();
    player.go(&["Change", "Wrap", "Poison"]);
    player.reads("3 shorter");
    player.choose("Play");
    let options = player.game().options;
    assert!(player.screen() == Screen::Play && options.wrap && options.twists.has(Twist::Poison));
    player.another().reads("Wrap · Poison");
}

#[test]
fn sim_shows_what_a_twist_adds_and_refuses_what_is_not_one() {
    let state =
        run("sim --seed 1 --wrap --foods 2 --twist Portals --twist poison", "").last_state();
    let count = |field: &str| state[field].as_array().unwrap().len();
    assert_eq!((count("food"), count("pairs"), count("poison")), (4, 2, 1));
    for (flag, allowed) in
        [("--twist fog", "reverse"), ("--foods 100", "1 to 99"), ("--rivals 4", "0 to 3")]
    {
        let outcome = run(&format!("sim {flag}"), "");
        assert!(outcome.code == 2 && outcome.out.is_empty() && outcome.error.contains(allowed));
    }
}
