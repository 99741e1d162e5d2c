//! `sim --games`, and the Gymnasium environment that is built on it.

use std::process::Command;

use crate::support::run;

#[test]
fn each_game_is_the_one_that_its_seed_gives_alone() {
    let flags = "--board 8x8 --rivals 1 --twist mines";
    let alone = |seed| run(&format!("sim {flags} --seed {seed}"), "U\n".repeat(9)).out;
    let together = run(&format!("sim {flags} --seed 5 --games 3"), "U\n".repeat(99));
    assert_eq!((together.code, together.out), (0, [5, 6, 7].map(alone).concat()));
}

#[test]
fn reset_replaces_the_game_at_once_and_the_seeds_go_on_from_there() {
    let states = run("sim --seed 1 --games 2", "D\n Reset 40 \r\nU\nU\nU\nU\nU\n").states();
    let seen: Vec<_> =
        states.iter().map(|state| format!("{}:{}", state["seed"], state["step"])).collect();
    assert_eq!(seen.join(" "), "1:0 1:1 40:0 40:1 40:2 41:0 41:1 41:2");
}

#[test]
fn a_bad_reset_is_named_with_its_line() {
    for (flags, line, cause) in
        [("", "reset 4", "needs --games"), ("--games 9", "reset x", "needs a seed")]
    {
        let outcome = run(&format!("sim {flags}"), format!("D\n{line}\n"));
        assert!(
            outcome.code == 2 && outcome.error.contains(&format!("line 2: reset {cause}")),
            "{}",
            outcome.error
        );
    }
    assert_eq!(run("sim --games 2 --record game.json", "").code, 2);
}

#[test]
#[ignore = "needs Gymnasium, which ./dev test installs"]
fn gymnasiums_own_checker_passes_the_example() {
    let mut check = Command::new("python3");
    check.args(["-B", "tests/check_gym_env.py", env!("CARGO_BIN_EXE_blocksnake")]);
    let output = check.env("PYTHONPATH", "examples").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}
