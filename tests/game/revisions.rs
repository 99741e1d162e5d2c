//! What the second revision of the rules put right, and that stored games still play by the first.

use std::sync::Arc;

use bevy::prelude::KeyCode::*;
use blocksnake::internals::{Clock, Stage};
use blocksnake::rules::{
    Cell, Food, FoodKind, HeldPower, Mode, Obstacle, ObstacleKind, Options, Power, Revision,
    Simulation, Snapshot, Status, Twist,
};
use blocksnake::{Recorder, Replay};

use crate::support::{Player, after, drawn, options, run};

/// The end of the same presses, by the first revision and by the latest.
fn by_both(game: &Snapshot, presses: &str) -> [Status; 2] {
    [Revision::FIRST, Revision::LATEST].map(|revision| {
        let mut game = game.clone();
        game.revision = revision;
        after(&game, presses).status
    })
}

/// A snake that faces a cell with a mine two cells beyond it, which goes off in the next step.
fn before_a_blast(mine: Cell) -> Snapshot {
    let mut game = drawn(">R");
    game.options.twists = vec![Twist::Powers, Twist::Mines].into();
    game.obstacles.push(Obstacle::new(mine, ObstacleKind::Mine(Some(1))));
    game
}

#[test]
fn a_shield_saves_a_head_that_enters_a_mine_as_it_goes_off() {
    let mut game = before_a_blast(Cell::new(2, 0));
    game.snakes[0].parts.set(&HeldPower(Some((Power::Shield, 50))));
    assert_eq!(by_both(&game, ".."), [Status::Blasted, Status::Playing]);
}

#[test]
fn a_shield_that_is_taken_in_the_step_of_a_blast_is_spent_on_it() {
    let mut game = before_a_blast(Cell::new(3, 1));
    game.special.push(Food::new(Cell::new(2, 0), FoodKind::Power(Power::Shield)));
    assert_eq!(by_both(&game, "."), [Status::Blasted, Status::Playing]);
    assert_eq!(after(&game, ".").snakes[0].parts.get::<HeldPower>().0, None);
}

#[test]
fn a_stone_that_goes_as_it_is_hit_is_the_cause_and_an_old_replay_is_corrected() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json");
    let command =
        format!("sim --seed 1 --maze tests/files/blast-stone.maze --record {}", file.display());
    assert_eq!(run(&command, "R\nR\nR\nR\nD\nD\nL\n").last_state()["status"], "hit_obstacle");
    let text = std::fs::read_to_string(file).unwrap();
    let old = text.replace(r#"3,"revision":2"#, "2").replace("hit_obstacle", "hit_snake");
    let replay: Replay = old.parse().unwrap();
    assert_eq!((replay.result.status, replay.verify().is_ok()), (Status::HitObstacle, true));
}

#[test]
fn food_never_lands_behind_stones_unless_a_mine_can_clear_them() {
    let lands_behind = |text: &str| {
        let maze = Arc::new(text.parse().unwrap());
        (0..40).any(|seed| {
            let options = Options::new(Mode::Arcade, seed).in_maze(Arc::clone(&maze));
            Simulation::new(options).snapshot().food[0].x > 6
        })
    };
    let closet = include_str!("../files/stone-closet.maze");
    assert!(!lands_behind(closet));
    assert!(lands_behind(&closet.replace(".@....s", ".@..m.s")));
}

#[test]
fn a_maze_that_stones_make_hopeless_says_why_and_a_stored_one_still_opens() {
    for (name, cause) in [("food-in-stones", "No snake can reach"), ("start-boxed", "no way out")] {
        let path = format!("tests/files/{name}.maze");
        let outcome = run(&format!("sim --maze {path}"), "");
        assert!(outcome.code == 2 && outcome.error.contains(cause), "{}", outcome.error);
        let mut player = Player::new();
        player.open("stones.maze", Ok(std::fs::read(path).unwrap()));
        player.reads("cannot be won");
        player.choose("Try it");
        assert!(player.game().options.maze.is_some());
    }
}

#[test]
fn nothing_appears_on_a_mark() {
    for seed in 0..60 {
        let mut options = options(Mode::Arcade, "8x8", seed);
        options.foods = 6;
        options.twists = vec![Twist::Poison, Twist::Powers, Twist::Crates].into();
        let game = Simulation::new(options).snapshot();
        assert!(game.foods().all(|food| !game.marks.contains(&food.cell)), "seed {seed}");
    }
}

#[test]
fn a_head_that_comes_out_facing_a_stone_waits_for_a_key() {
    let mut game = drawn(".>R*");
    game.options.twists = vec![Twist::Reverse].into();
    game.obstacles.push(Obstacle::new(Cell::new(0, 0), ObstacleKind::Stone(None)));
    let mut player = Player::resuming(&game);
    player.step();
    player.wait(3000);
    assert_eq!((player.steps(), *player.world().resource::<Clock>()), (1, Clock::Waiting));
    player.reads("Turn to go on");
    // Neither a pause nor a key towards its own neck ends the wait.
    for key in [KeyP, KeyP, ArrowRight] {
        player.tap(&[key]);
    }
    player.wait(3000);
    assert_eq!(player.steps(), 1);
    player.tap(&[ArrowDown]);
    player.step();
    assert_eq!(player.snake().body[0], Cell::new(1, 1));
}

#[test]
fn a_new_game_has_the_latest_rules_and_a_race_has_those_of_its_replay() {
    let mut player = Player::new();
    player.open_stage(1);
    assert_eq!(player.game().revision, Revision::LATEST);
    player.paste(&Stage::all()[0].solution().unwrap().to_json());
    player.tap(&[KeyR]);
    assert_eq!(player.game().revision, Revision::FIRST);
}

/// Release 4f617f8 recorded these, with many twists at once. Each line is a replay.
#[test]
fn games_of_the_first_revision_end_as_they_did() {
    for (index, line) in include_str!("../files/replays-4f617f8.jsonl").lines().enumerate() {
        assert!(line.parse::<Replay>().unwrap().verify().is_ok(), "line {}", index + 1);
    }
}

#[test]
fn a_file_of_version_3_opens_whole_and_each_seats_result_is_checked() {
    let text = include_str!("../files/replay-v3.json");
    let replay: Replay = text.parse().unwrap();
    assert_eq!((replay.to_json().as_str(), replay.verify().is_ok()), (text, true));
    let mut file: serde_json::Value = serde_json::from_str(text).unwrap();
    assert_eq!(
        (&file["players"][0]["bot"], &file["events"][0]["cause"]),
        (&"hard".into(), &"exited".into())
    );
    file["players"][1]["result"]["score"] = 9.into();
    assert!(file.to_string().parse::<Replay>().unwrap().verify().is_err());
}

#[test]
fn a_replay_can_begin_in_the_middle_of_a_game() {
    let mut game =
        Simulation::resume(&after(&Snapshot::new(options(Mode::Arcade, "16x12", 7)), "D..."));
    let mut recorder = Recorder::new(game.world());
    game.press(0, blocksnake::rules::Direction::Right);
    game.step();
    recorder.listen(game.world());
    let replay: Replay = recorder.replay().to_json().parse().unwrap();
    assert_eq!((replay.start().step, replay.verify().unwrap().snapshot()), (4, game.snapshot()));
}

#[test]
fn what_would_take_too_long_or_is_no_date_is_refused() {
    for (command, cause) in [
        ("verify tests/files/slow-replay.link", "200,000,000"),
        ("sim --daily 27-01-31", "YYYY-MM-DD"),
    ] {
        let outcome = run(command, "");
        assert!(outcome.code == 2 && outcome.error.contains(cause), "{}", outcome.error);
    }
}

#[test]
fn the_autopilot_says_when_it_finds_no_solution() {
    let maze = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&maze, "puzzle = true\n.@.o\n..x.").unwrap();
    let outcome = run(&format!("sim --autopilot --maze {}", maze.path().display()), "");
    assert!(outcome.code == 1 && outcome.error.contains("no solution"), "{}", outcome.error);
}

#[cfg(unix)]
#[test]
fn under_nohup_a_hangup_stops_nothing() {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new("nohup");
    command
        .args([env!("CARGO_BIN_EXE_blocksnake"), "sim", "--record"])
        .arg(folder.path().join("game.json"));
    let mut sim = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut states = BufReader::new(sim.stdout.take().unwrap()).lines();
    states.next().unwrap().unwrap();
    Command::new("kill").args(["-HUP", &sim.id().to_string()]).status().unwrap();
    sim.stdin.take().unwrap().write_all(&[b'\n'; 40]).unwrap();
    assert_eq!((states.count(), sim.wait().unwrap().code()), (23, Some(0)));
}
