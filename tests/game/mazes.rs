use std::sync::Arc;

use bevy::prelude::KeyCode;
use blocksnake::internals::{self, Screen};
use blocksnake::rules::{Cell, Maze, Mode, Options, Simulation, Snapshot, Status};
use proptest::prelude::*;

use crate::support::{Player, after, assert_picture, drawn, run, seeded};

const VERSION_1: &str = include_str!("../files/maze-v1.maze");
const NSNAKE: &str = include_str!("../files/room.nsnake");

fn start(mode: Mode, text: &str, seed: u64) -> Snapshot {
    let options = Options::new(mode, seed).in_maze(Arc::new(text.parse().unwrap()));
    Simulation::new(options).snapshot()
}

#[test]
fn a_maze_of_version_1_opens_whole_and_is_written_back_the_same() {
    assert_eq!(VERSION_1.parse::<Maze>().unwrap().to_string(), VERSION_1);
    let state = run("sim --maze tests/files/maze-v1.maze --rivals 1 --seed 1", "").last_state();
    let expected = serde_json::json!({
        "board": [10, 8], "wrap": true, "goal": 12, "twists": ["bonus", "zen"],
        "portals": [[[7, 1], [1, 6]]],
    });
    expected.as_object().unwrap().iter().for_each(|(key, value)| assert_eq!(state[key], *value));
    assert_eq!(state["snakes"][1]["heading"], "up");
    assert_eq!(state["walls"].as_array().unwrap().len(), 6);
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    for text in [VERSION_1, NSNAKE] {
        let clean: Maze = text.parse().unwrap();
        let variants = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "  \n"),
            format!("\u{feff}\n\n{text}\n\n"),
            text.replace("name", "NAME").replace("right", "Right").replace("start", "Start"),
            text.trim_end().into(),
        ];
        variants.iter().for_each(|variant| assert_eq!(variant.parse::<Maze>().unwrap(), clean));
    }
    let stripped = start(Mode::Arcade, "#  @    #\n\n#\n", 1);
    assert_eq!(stripped.to_string().replace('*', "."), "#.>R....#\n.........\n#........\n");
}

#[test]
fn a_wrong_file_is_answered_with_line_column_and_cause() {
    let wide = format!("name = x\n@{}", ".".repeat(256));
    let tall = "@.\n".to_owned() + &"..\n".repeat(256);
    for (text, place, cause) in [
        ("name = x\n\n.@.\n..q", "Line 4, column 3", "'q' is an unknown character"),
        (".@.\n.\u{1b}.", "Line 2, column 2", "'\\u{1b}'"),
        ("\n...\n...", "Line 2, column 1", "no start"),
        ("", "Line 1, column 1", "no start"),
        (".@.\n..7", "Line 2, column 3", "lone portal"),
        ("1@.\n1.1", "Line 2, column 3", "more than twice"),
        (".#.\n.@#\n.#.", "Line 2, column 2", "no way out"),
        ("@.@.\n@.@.\n.@..", "Line 3, column 2", "at most 4"),
        (".@.\n\n...", "Line 2, column 1", "blank line"),
        ("heading = north\n.@.", "Line 1, column 11", "up, right, down, left"),
        ("colour = red\n.@.", "Line 1, column 1", "unknown key"),
        (&wide, "Line 2, column 257", "256 × 256"),
        (&format!("start\n{}\nend", "#".repeat(300)), "Line 1, column 1", "no grid"),
        (&tall, "Line 257, column 1", "256 × 256"),
        ("\nstart\n####\n#@ #\n####", "Line 2, column 1", "\"end\""),
        (&".".repeat((1 << 20) + 1), "", "1 MB"),
        ("version = 4\nfog = true\n.@?", "", "newer release"),
    ] {
        let error = text.parse::<Maze>().unwrap_err().to_string();
        assert!(error.starts_with(place) && error.contains(cause), "{error}");
    }
    let outcome = run("sim --maze Cargo.toml", "");
    assert!(outcome.code == 2 && outcome.out.is_empty() && outcome.error.contains("column"));
    assert!(
        run("sim --maze tests/files/room.nsnake --rivals 1", "").error.contains("fewer starts")
    );
}

#[test]
fn an_nsnake_level_loses_its_border() {
    let game = start(Mode::Arcade, NSNAKE, 1);
    assert_eq!(game.options.board.to_string(), "11x8");
    assert_picture(&game, "........... ..>R....#.. ........#..");
    assert_picture(&start(Mode::Arcade, "start\n#####\n#   #\n#  x#\n#####\nend", 1), "R..");
}

#[test]
fn an_nsnake_start_that_only_wrapping_frees_loads_and_so_does_its_replay() {
    let maze = "start\n#####\n#@# #\n### #\n#   #\n#####\nend".parse().unwrap();
    let options = Options::new(Mode::Arcade, 1).in_maze(Arc::new(maze));
    assert_eq!(after(&Snapshot::new(options.clone()), "U").snakes[0].body[0], Cell::new(0, 2));
    assert_eq!(
        serde_json::from_str::<Options>(&serde_json::to_string(&options).unwrap()).unwrap(),
        options
    );
}

#[test]
fn a_lone_head_that_waits_remembers_which_way_it_came() {
    let waiting = after(&start(Mode::Arcade, "twists = zen\n##..\n#@#.\n....", 1), "U");
    assert_eq!(after(&waiting, "D").snakes[0].body[0], Cell::new(1, 2));
}

#[test]
fn a_body_that_does_not_fit_grows_as_the_snake_moves() {
    let mut game = start(Mode::Classic, "#@......\n........", 1);
    game.food = vec![Cell::new(0, 1)];
    assert_picture(&game, "#R......");
    assert_picture(&after(&game, "."), "#>R.....");
    assert_picture(&after(&game, "...."), "#..>>R..");
}

#[test]
fn a_portal_leads_to_the_cell_beyond_its_twin() {
    let game = drawn(">R1..... ........ ....1#..");
    assert_eq!(after(&game, ".").status, Status::HitWall);
    let game = drawn(">R1..... ........ ....1...");
    assert_picture(&after(&game, "."), ".>1..... ........ ....1R..");
}

#[test]
fn with_a_wall_just_ahead_the_snake_waits_for_a_key() {
    let mut player = Player::new();
    player.world().insert_resource(internals::ChosenSeed(Some(7)));
    player.open("wall.maze", Ok(b".@#.\n....\n....".into()));
    player.tap(&[KeyCode::Space]);
    player.wait(4000);
    assert_eq!((player.screen(), player.steps()), (Screen::Play, 0));
    player.tap(&[KeyCode::ArrowDown]);
    player.step();
    player.sees(".v#. .D..");
}

#[test]
fn food_keeps_out_of_a_sealed_room_and_a_dead_end_and_the_room_does_not_count() {
    let text = ".@..#..\n....#..\n.######\n.######";
    for seed in 0..100 {
        let Cell { x, y } = start(Mode::Arcade, text, seed).food[0];
        assert!(x < 4 && y < 2);
    }
    let mut nearly = start(Mode::Arcade, text, 1);
    let body = [(1, 1), (2, 1), (3, 1), (3, 0), (2, 0), (1, 0), (0, 0)];
    nearly.snakes[0].body = body.map(|(x, y)| Cell::new(x, y)).into();
    nearly.snakes[0].heading = blocksnake::rules::Direction::Left;
    nearly.food = vec![Cell::new(0, 1)];
    let mut full = after(&nearly, ".");
    assert!(full.food[0].x == 0 && full.food[0].y >= 2, "only the dead end is left");
    full.food = vec![Cell::new(0, 2)];
    assert_eq!(after(&full, "D.").status, Status::Won);
}

#[test]
fn a_replay_carries_its_maze() {
    let folder = tempfile::tempdir().unwrap();
    let (maze, replay) = (folder.path().join("small.maze"), folder.path().join("game.json"));
    std::fs::write(&maze, ".@..#\n.....\n#....").unwrap();
    let sim =
        run(&format!("sim --maze {} --record {}", maze.display(), replay.display()), "D\nR\n\n");
    std::fs::remove_file(maze).unwrap();
    let verified = run(&format!("verify {}", replay.display()), "");
    assert_eq!((verified.code, verified.last_state()), (0, sim.last_state()));
}

#[test]
fn a_wrong_maze_in_the_data_folder_is_named_and_left_to_be_mended() {
    let mut player = Player::with_files(&[("mazes/mine.maze", b".@?")]);
    player.reads("Line 1, column 3");
    assert_eq!(player.file("mazes/mine.maze"), ".@?");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn any_text_is_refused_or_plays(
        text in "(wrap = true\n|heading = up\n|start\n)?([.. #@12\n]{0,40}|[.#1\n]{0,9}@[.#12\n]{0,30})(\nend)?",
    ) {
        if let Ok(maze) = text.parse::<Maze>() {
            prop_assert_eq!(&maze.to_string().parse::<Maze>().unwrap(), &maze);
            let game = after(&start(Mode::Classic, &text, 1), ".D.R.U.L");
            prop_assert!(game.step > 0);
        }
    }
}

#[test]
fn an_nsnake_level_is_read_as_it_is_drawn() {
    let indented = "start\n  #####\n  # @ ####\n  ### #  #\n    #    #\n    ######\nend";
    assert_picture(&start(Mode::Arcade, indented, 1), ">R.### ##.#.. .#....");
    let ruled = "start\n+---+\n| @ +--+\n|      |\n+------+\nend";
    assert_picture(&start(Mode::Arcade, ruled, 1), ">R.### ......");
}
