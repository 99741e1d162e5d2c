//! A goal of one's own, a steady pace with its clock, and a board full of food.

use blocksnake::Replay;
use blocksnake::rules::{Mode, Simulation, Twist};

use crate::support::{options, play_the_tour, run};

#[test]
fn a_steady_game_keeps_its_first_pace_and_ends_at_its_goal() {
    for (flags, step_ms) in [("--level 3", 180), ("--mode classic --pace fast", 296)] {
        let state =
            run(&format!("sim --autopilot --seed 1 --steady --goal 12 {flags}"), "").last_state();
        assert_eq!((&state["status"], &state["goal"]), (&"won".into(), &12.into()));
        assert_eq!(state["snakes"][0]["score"], 12);
        assert_eq!(state["step_ms"], step_ms);
        assert_eq!(state["elapsed_ms"], state["step"].as_u64().unwrap() * step_ms);
    }
    assert_eq!(run("sim --steady", "").last_state()["elapsed_ms"], 0);
    assert!(run("sim", "\n").last_state().get("elapsed_ms").is_none());
}

#[test]
fn the_time_counts_slow_steps_and_survives_a_snapshot() {
    let mut options = options(Mode::Arcade, "8x8", 3);
    options.steady = true;
    options.twists = options.twists.with([Twist::Powers]);
    let mut game = Simulation::new(options);
    play_the_tour(&mut game);
    let end = game.snapshot();
    let extra = end.elapsed.as_millis() as u64 - 200 * end.step;
    assert!(extra > 0 && extra.is_multiple_of(120), "{extra}");
    assert_eq!(Simulation::resume(&end).game().elapsed, end.elapsed);
}

#[test]
fn a_replay_that_claims_a_better_time_is_untrue() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("run.json");
    run(&format!("sim --steady --record {}", file.display()), "\n\n\n");
    let text = std::fs::read_to_string(file).unwrap();
    assert!(text.parse::<Replay>().unwrap().verify().is_ok());
    let forged = text.replace("\"elapsed_ms\":600", "\"elapsed_ms\":590");
    assert!(forged.parse::<Replay>().unwrap().verify().is_err());
}

#[test]
fn there_can_be_99_foods_and_a_goal_must_be_within_reach() {
    assert_eq!(run("sim --foods 99", "").last_state()["food"].as_array().unwrap().len(), 99);
    let state = run("sim --foods 99 --board 8x8 --autopilot --seed 1", "").last_state();
    assert_eq!(state["status"], "won");
    for wrong in ["--foods 100", "--goal 0", "--goal 5 --maze assets/campaign/21.maze"] {
        assert_eq!(run(&format!("sim {wrong}"), "").code, 2, "{wrong}");
    }
}
