//! The twists that put things on the board, and the mazes that place them.

use blocksnake::Autopilot;
use blocksnake::rules::{
    Cell, Direction, Food, FoodKind, HeldPower, Maze, Mode, Obstacle, ObstacleKind, Power,
    Simulation, Snapshot, Status, Twist,
};

use crate::support::{Player, after, assert_picture, drawn, laid_out, options, run};

fn twisted(twists: &[Twist], picture: &str) -> Snapshot {
    let mut game = drawn(picture);
    game.options.twists = twists.to_vec().into();
    game
}

#[test]
fn a_shield_turns_one_crash_into_a_wait() {
    let mut game = twisted(&[Twist::Powers], ".....>R.");
    game.special.push(Food::new(Cell::new(7, 0), FoodKind::Power(Power::Shield)));
    let saved = after(&game, "...");
    assert_eq!(
        (saved.status, saved.snakes[0].parts.get::<HeldPower>().0, saved.snakes[0].score),
        (Status::Playing, None, 0)
    );
    assert_eq!(after(&saved, "D").status, Status::Playing);
    assert_eq!(after(&saved, "U").status, Status::HitWall);
}

#[test]
fn slow_time_lengthens_the_step_until_it_wears_off() {
    let mut game = twisted(&[Twist::Powers], ">R");
    game.options.wrap = true;
    game.special.push(Food::new(Cell::new(2, 0), FoodKind::Power(Power::Slow)));
    let mut game = Simulation::resume(&game);
    let times = Vec::from_iter((0..42).map(|_| {
        game.step();
        game.game().step_time.as_millis()
    }));
    assert_eq!((times[0], times[40], times[41]), (320, 320, 200));
}

#[test]
fn a_magnet_brings_food_to_the_cell_ahead() {
    let mut game = twisted(&[Twist::Powers], ">R...... ........ .....*..");
    assert_eq!(after(&game, "......").snakes[0].score, 0);
    game.snakes[0].parts.set(&HeldPower(Some((Power::Magnet, 50))));
    assert_eq!(after(&game, "......").snakes[0].score, 1);
}

#[test]
fn roaming_food_goes_diagonally_every_fourth_step_and_bounces() {
    let mut game = twisted(&[Twist::Roam], ">R");
    (game.options.wrap, game.food) = (true, Vec::new());
    game.special.push(Food::new(Cell::new(6, 4), FoodKind::Roaming(Direction::Right)));
    let places = [3, 4, 8, 12].map(|steps| after(&game, &".".repeat(steps)).special[0].cell);
    assert_eq!(places, [(6, 4), (7, 5), (6, 6), (5, 7)].map(|(x, y)| Cell::new(x, y)));
}

#[test]
fn a_mine_kills_a_head_that_is_still_near_six_steps_after_passing_it_and_clears_stone() {
    let game = laid_out("", ".@.......... ...m.s...... ............ ...........*");
    assert_eq!(after(&game, ".").obstacles[0].kind, ObstacleKind::Mine(Some(7)));
    let away = after(&game, ".......");
    assert_eq!((away.status, away.obstacles), (Status::Playing, vec![]));
    let near = after(&game, "...DDL.");
    assert_eq!((near.status, near.step), (Status::Blasted, 7));
    assert_eq!(after(&game, "..D").status, Status::Blasted);
}

#[test]
fn the_body_leaves_its_shape_in_stone_which_crumbles() {
    let mut game = twisted(&[Twist::Statue], ">R*");
    game.options.wrap = true;
    let left = after(&game, ".DDD");
    assert_picture(&left, "sss..... ..v..... ..v..... ..D.....");
    assert_eq!(after(&left, ".....").status, Status::HitObstacle);
    let mut circling = after(&left, "R");
    (circling.food, circling.step) = (vec![Cell::new(7, 7)], 61);
    assert_eq!(after(&circling, "..").obstacles.len(), 1);
}

#[test]
fn a_crate_on_a_mark_is_a_food_and_a_placed_one_can_be_stuck() {
    let game = laid_out("", ".@o.x. ..o... ......");
    assert_picture(&after(&game, ".."), "..>R*. ..o...");
    assert_eq!(after(&game, "...").status, Status::Won);
    assert_eq!(after(&game, ".DD").status, Status::HitObstacle);
}

#[test]
fn in_an_endless_game_a_stuck_crate_breaks_and_another_comes() {
    let mut game = twisted(&[Twist::Crates], ".....>R.");
    (game.food, game.marks) = (Vec::new(), vec![Cell::new(3, 4)]);
    game.obstacles.push(Obstacle::new(Cell::new(7, 0), ObstacleKind::Crate));
    let broken = after(&game, ".");
    assert_eq!(
        (broken.status, broken.snakes[0].body[0], broken.obstacles.len()),
        (Status::Playing, Cell::new(7, 0), 1)
    );
}

#[test]
fn a_trail_never_moves_its_tail_and_wins_by_filling_the_room() {
    let game = laid_out("twists = trail; puzzle = true", ".@. ...");
    assert_picture(&after(&game, ".D"), ">>v ..D");
    assert_eq!(after(&game, ".DL.").status, Status::Won);
}

#[test]
fn every_other_segment_of_a_wreck_turns_into_food() {
    let game = after(&twisted(&[Twist::Remains], "...>>>>R >R...... >R......"), "..");
    let remains = game.special.iter().filter(|food| food.kind == FoodKind::Remains);
    assert_eq!(Vec::from_iter(remains.map(|food| food.cell.x)), [3, 5, 7]);
}

#[test]
fn an_exit_opens_at_the_goal_and_food_shortens_the_time_to_survive() {
    let game = laid_out("", ".@e* ....");
    assert_eq!(
        [".", "..DLU"].map(|presses| after(&game, presses).status),
        [Status::Playing, Status::Won]
    );
    let game = laid_out("survive = 14; wrap = true", ".@*..... ........");
    assert_eq!(
        ["...", "...."].map(|presses| after(&game, presses).status),
        [Status::Playing, Status::Won]
    );
}

#[test]
fn twists_that_clash_are_refused_by_name_and_a_menu_switches_the_other_off() {
    for (one, other) in
        [("portals", "roam"), ("portals", "crates"), ("statue", "trail"), ("zen", "remains")]
    {
        for command in ["sim", ""] {
            let outcome = run(&format!("{command} --twist {other},{one}"), "");
            assert!(
                outcome.code == 2 && outcome.error.contains(&format!("{one} and {other}")),
                "{}",
                outcome.error
            );
        }
    }
    let mut player = Player::new();
    player.go(&["Change", "Twins", "Roam", "Play"]);
    assert_eq!(player.game().options.twists, vec![Twist::Roam].into());
}

#[test]
fn the_autopilot_scores_with_every_twist() {
    for &twist in Twist::ALL {
        let mut options = options(Mode::Arcade, "16x12", 2);
        options.twists = vec![twist].into();
        let (mut game, mut pilot) = (Simulation::new(options), Autopilot::new(0));
        while game.snapshot().snakes[0].score < 5 {
            assert!(
                game.game().status == Status::Playing && game.game().step < 300,
                "{twist}\n{}",
                game.snapshot()
            );
            pilot.choose(game.world()).into_iter().for_each(|turn| game.press(0, turn));
            game.step();
        }
    }
}

#[test]
fn mazes_of_every_version_and_a_replay_of_version_2_open() {
    for text in [
        include_str!("../files/maze-v1.maze"),
        include_str!("../files/maze-v2.maze"),
        include_str!("../files/maze-v3.maze"),
    ] {
        assert_eq!(text.parse::<Maze>().unwrap().to_string(), text);
    }
    assert_eq!(run("verify tests/files/replay-v2.json", "").code, 0);
}

#[test]
fn a_maze_that_cannot_be_played_says_why() {
    for (text, cause) in [
        (".@.#*", "No snake can reach"),
        (".@xx\n..o.", "more marks than crates"),
        ("puzzle = true\n.@..", "nothing to do"),
        ("goal = 2\n.@.*", "more than the food"),
        ("rivals = pip\n.@..", "too few starts"),
        ("twists = portals\n.@ox", "portals and crates"),
    ] {
        let error = text.parse::<Maze>().unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_match_ends_on_score_once_its_placed_food_is_eaten() {
    let alone = laid_out("", ".@*..... ........ ........ ........ .@.*....");
    let mut options = alone.options;
    options.snakes = 2;
    let end = after(&Snapshot::new(options), "..");
    assert_eq!(Vec::from_iter(end.snakes.iter().map(|it| it.status)), [Status::Draw; 2]);
}
