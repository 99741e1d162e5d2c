//! One step, with the rules alone in an `App`.

use bevy::prelude::*;
use blocksnake::RulesPlugin;
use blocksnake::rules::Direction::{Down, Left, Right, Up};
use blocksnake::rules::{self, *};

use crate::support::{assert_picture, drawn, options, play_the_tour};

/// The game after one step for each word of `presses`, where `.` is none.
fn after(start: &Snapshot, presses: &str) -> (Snapshot, App) {
    let mut app = App::new();
    app.add_plugins(RulesPlugin);
    start.restore(app.world_mut());
    for word in presses.split_whitespace() {
        for turn in word.chars().filter_map(rules::Direction::from_letter) {
            rules::press(app.world_mut(), 0, turn);
        }
        rules::step(app.world_mut());
    }
    (Snapshot::of(app.world()), app)
}

fn messages<M: Message + Copy>(app: &App) -> Vec<M> {
    app.world().resource::<Messages<M>>().iter_current_update_messages().copied().collect()
}

fn cells(pairs: &[(i32, i32)]) -> Vec<Cell> {
    pairs.iter().map(|&(x, y)| Cell::new(x, y)).collect()
}

#[test]
fn each_game_starts_as_its_rules_say() {
    for (mode, board, body, heading, step_ms, food) in [
        (Mode::Classic, "50x20", &[(25, 10), (25, 11), (25, 12)][..], Up, 494, (5, 1)),
        (Mode::Arcade, "28x18", &[(5, 1), (4, 1)], Right, 200, (27, 0)),
    ] {
        let (game, _) = after(&Snapshot::new(Options::new(mode, 7)), "");
        assert_eq!(game.options.board.to_string(), board);
        assert_eq!((&game.snakes[0].body, game.snakes[0].heading), (&cells(body), heading));
        assert_eq!((game.snakes[0].score, game.level()), (0, 1));
        assert_eq!((game.step_time().as_millis(), game.food), (step_ms, cells(&[food])));
    }
}

#[test]
fn on_other_boards_classic_starts_in_the_middle_and_arcade_where_it_always_does() {
    let head = |mode, board| Snapshot::new(options(mode, board, 0)).snakes[0].body[0];
    assert_eq!(head(Mode::Classic, "9x11"), Cell::new(4, 5));
    assert_eq!(head(Mode::Classic, "256x8"), Cell::new(128, 4));
    assert_eq!(head(Mode::Arcade, "8x256"), Cell::new(5, 1));
}

#[test]
fn the_body_follows_the_head() {
    let (game, _) = after(&drawn(">>>R"), "D .");
    assert_picture(&game, "..>v \n ...v \n ...D");
}

#[test]
fn eating_grows_the_snake_in_the_same_step() {
    let (game, app) = after(&drawn(">R*"), ".");
    assert_picture(&game, ">>R");
    assert_eq!((game.snakes[0].score, game.food.len()), (1, 1));
    let (eaten, scored) = (messages::<FoodEaten>(&app)[0], messages::<ScoreChanged>(&app)[0]);
    assert_eq!((eaten.snake, eaten.cell), (0, Cell::new(2, 0)));
    assert_eq!((scored.snake, scored.cell, scored.score), (0, Cell::new(2, 0), 1));
}

#[test]
fn every_wall_is_solid_and_a_fatal_step_moves_nothing() {
    for (picture, cell) in
        [("...>>>>R", (8, 0)), ("L<<<<", (-1, 0)), ("U<<<<", (0, -1)), (". . . v v v v D", (0, 8))]
    {
        let (game, app) = after(&drawn(picture), ". . .");
        assert_picture(&game, picture);
        assert_eq!((game.status, game.step), (Status::HitWall, 1));
        let crashes: Vec<_> =
            messages::<Collided>(&app).iter().map(|it| (it.cell, it.cause)).collect();
        assert_eq!(crashes, [(Cell::new(cell.0, cell.1), Status::HitWall)]);
    }
}

#[test]
fn a_snake_of_four_circles_for_ever() {
    let (game, _) = after(&drawn(">v \n L<"), &"U R D L ".repeat(5));
    assert_eq!(game.status, Status::Playing);
    assert_picture(&game, ">v \n L<");
}

#[test]
fn a_snake_of_five_bites_itself_and_faces_the_bite() {
    let (game, app) = after(&drawn("..... \n >>>>R"), "ULD . .");
    assert_eq!(game.status, Status::HitSelf);
    assert_picture(&game, "...D< \n ..>>^");
    assert_eq!(messages::<Collided>(&app)[0].cell, Cell::new(3, 1));
}

#[test]
fn the_queue_ignores_the_same_way_the_way_back_and_a_fourth_turn() {
    let queued = |presses: &str| {
        let (game, _) = after(&drawn(". \n >R"), presses);
        (game.snakes[0].heading, game.snakes[0].queue.turns().to_vec())
    };
    assert_eq!(queued("L"), (Right, vec![]));
    assert_eq!(queued("RRD"), (Down, vec![]));
    assert_eq!(queued("UDUL"), (Up, vec![Left]));
    assert_eq!(queued("URURURURUR"), (Up, vec![Right, Up]));
}

#[test]
fn arcade_gains_a_level_every_five_foods_and_never_steps_faster_than_60_ms() {
    for (score, level, step_ms, is_new) in [
        (4, 1, 200, false),
        (5, 2, 190, true),
        (6, 2, 190, false),
        (70, 15, 60, true),
        (500, 101, 60, true),
    ] {
        let mut start = drawn(">R*");
        start.snakes[0].score = score - 1;
        let (_, app) = after(&start, ".");
        let game = app.world().resource::<Game>();
        assert_eq!((game.level, game.step_time.as_millis()), (level, step_ms));
        let ups: Vec<_> = messages::<LevelUp>(&app).iter().map(|up| up.level).collect();
        assert_eq!(ups, Vec::from_iter(is_new.then_some(level)));
    }
}

#[test]
fn classic_gains_2_ms_with_each_food_and_has_no_levels() {
    let mut start = drawn(">>R*");
    start.options.mode = Mode::Classic;
    start.snakes[0].score = 4;
    let (_, app) = after(&start, ".");
    let game = app.world().resource::<Game>();
    assert_eq!((game.level, game.step_time.as_millis()), (1, 492));
}

#[test]
fn the_last_free_cell_gets_the_food_and_eating_it_wins() {
    let start = drawn("v<<<<<<< v>>>>>>^ v^<<<<<< v>>>>>>^ v^<<<<<< v>>>>>>^ v^<<<<<< >>>>>R*.");
    let (game, _) = after(&start, ".");
    assert_eq!(game.food, [Cell::new(7, 7)]);
    let (game, app) = after(&start, ". . .");
    assert_eq!((game.status, game.step, game.food), (Status::Won, 2, vec![]));
    assert_eq!(messages::<Won>(&app)[0].cell, Cell::new(7, 7));
}

#[test]
fn both_games_are_played_to_the_win() {
    for (mode, board, score, length) in [
        (Mode::Classic, "50x20", 97, 100),
        (Mode::Arcade, "28x18", 502, 504),
        (Mode::Classic, "8x8", 61, 64),
    ] {
        let mut game = Simulation::new(options(mode, board, 3));
        play_the_tour(&mut game);
        let end = game.snapshot();
        assert_eq!((end.status, end.food), (Status::Won, vec![]));
        assert_eq!((end.snakes[0].score, end.snakes[0].body.len()), (score, length));
    }
}

#[test]
fn a_simulation_does_not_hoard_messages() {
    let mut game = Simulation::new(options(Mode::Arcade, "16x12", 3));
    play_the_tour(&mut game);
    assert!(game.game().step > 5000);
    assert!(game.world().resource::<Messages<Turned>>().len() < 100);
}
