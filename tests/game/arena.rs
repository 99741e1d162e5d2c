//! `blocksnake arena`, with real programs.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::{program, run};
use rustix::process::{Pid, Signal, kill_process};
use serde_json::{Value, json};

fn arena(bots: &[&str], flags: &str) -> Value {
    let mut command = program(&format!("arena --json --seed 1 --board 12x10 {flags}"));
    let output = command.args(bots.iter().flat_map(|bot| ["--bot", bot])).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
#[ignore = "needs Python"]
fn the_example_bot_sees_itself_first_from_every_seat_and_its_replays_verify() {
    let folder = tempfile::tempdir().unwrap();
    let report = arena(
        &["python3 examples/bot.py", "yes U"],
        &format!("--games 4 --replays {}", folder.path().display()),
    );
    assert_eq!(
        (&report["bots"][0]["wins"], &report["bots"][1]["deaths"]),
        (&4.into(), &json!({ "hit_wall": 4 }))
    );
    assert_eq!(run(&format!("verify {}/game-0004.json", folder.path().display()), "").code, 0);
}

#[test]
fn a_bot_that_hangs_exits_or_babbles_loses_with_the_reason_and_leaves_no_process() {
    let folder = tempfile::tempdir().unwrap();
    let ids = folder.path().join("ids");
    let hangs = format!("sleep 600 & echo $! >>{}; wait", ids.display());
    let report = arena(
        &[&hangs, "easy", "true", "yes hello"],
        "--games 2 --time-limit 500 --load-time 1000",
    );
    let deaths = [0, 1, 2, 3].map(|bot| report["bots"][bot]["deaths"].clone());
    assert_eq!(
        deaths,
        [json!({ "timeout": 2 }), json!({}), json!({ "exited": 2 }), json!({ "nonsense": 2 })]
    );
    assert_eq!(report["bots"][1]["wins"], 2);
    for id in std::fs::read_to_string(ids).unwrap().lines() {
        // One that has no command line is dead, and only waits to be reaped.
        assert_eq!(std::fs::read(format!("/proc/{id}/cmdline")).unwrap_or_default(), b"");
    }
}

#[test]
fn it_takes_two_to_four_bots_and_prints_a_table() {
    assert_eq!(run("arena --bot easy", "").code, 2);
    assert_eq!(run(&format!("arena {}", "--bot easy ".repeat(5)), "").code, 2);
    let table = run("arena --bot easy --bot hard --games 2 --seed 1 --board 10x10", "").out;
    assert!(table.contains("hard\n  wins") && table.contains("95 % confidence"), "{table}");
}

#[test]
fn a_folder_with_an_earlier_run_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let play = |seed: u64| {
        let flags = "arena --bot easy --bot easy --games 1 --board 8x8";
        let outcome =
            run(&format!("{flags} --seed {seed} --replays {}", folder.path().display()), "");
        (outcome.code, std::fs::read_to_string(folder.path().join("game-0001.json")).unwrap())
    };
    let (first, second) = (play(1), play(2));
    assert_eq!((first.0, second.0, first.1), (0, 2, second.1));
}

#[test]
fn the_games_before_a_replay_that_cannot_be_kept_are_reported() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path().display();
    let in_the_way = format!("mkdir -p {folder}/game-0020.json; yes U");
    let mut arena = program(&format!("arena --json --games 20 --bot easy --replays {folder}"));
    let output = arena.args(["--bot", &in_the_way]).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot keep the replays"));
    assert!(report["unplayed"].as_u64() >= Some(1), "{report}");
}

#[test]
fn a_bot_has_time_to_load_and_to_save_and_its_input_is_closed() {
    let folder = tempfile::tempdir().unwrap();
    let saved = folder.path().join("saved");
    let bot = format!(
        "sleep 2.5; while read state; do echo U; done; sleep 0.3; echo done >{}",
        saved.display()
    );
    let report = arena(&[&bot, "hard"], "--games 1");
    assert_eq!(report["bots"][0]["deaths"], json!({ "hit_wall": 1 }));
    assert_eq!(std::fs::read_to_string(saved).unwrap(), "done\n");
}

#[test]
fn each_fault_has_words_of_its_own() {
    let bots = ["sleep 60", "cat >/dev/null; echo U", "echo thinking hard", "read state; exit 3"];
    let report = arena(&bots, "--games 1 --load-time 2700 --time-limit 300");
    for (bot, words) in ["first move within 3000 ms", "flush", r#""thinking hard""#, "code 3"]
        .into_iter()
        .enumerate()
    {
        let fault = report["bots"][bot]["first_fault"].as_str().unwrap();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn a_mistyped_command_stops_the_run() {
    for (bot, cause) in [("pyhton3 bot", "no such program"), ("sh bto.sh", "no file bto.sh")] {
        let output =
            program("arena --bot easy --games 1000000").args(["--bot", bot]).output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(2) && output.stdout.is_empty() && error.contains(cause),
            "{error}"
        );
    }
}

#[test]
fn with_no_terminal_it_shows_progress_and_a_signal_gets_a_report() {
    let mut arena = program("arena --bot easy --bot easy --board 8x8 --games 1000000 --json");
    let mut arena = arena.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut progress = String::new();
    BufReader::new(arena.stderr.as_mut().unwrap()).read_line(&mut progress).unwrap();
    kill_process(Pid::from_child(&arena), Signal::TERM).unwrap();
    let output = arena.wait_with_output().unwrap();
    assert!(progress.contains(" of 1000000 games"), "{progress}");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let [games, unplayed] = ["games", "unplayed"].map(|key| report[key].as_u64().unwrap());
    assert!(games > 0 && games + unplayed == 1_000_000 && output.status.code() == Some(130));
}

#[test]
fn verify_prints_every_line_that_a_bot_was_given_and_its_errors_are_beside_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    let echo = r#"while read -r state; do printf '%s\n' "$state" >&2; echo; done"#;
    let quits = "for move in D L U; do read state; echo $move; done";
    arena(&[quits, echo], &format!("--games 2 --replays {}", folder.path().display()));
    for (game, seat) in [("game-0001", 1), ("game-0002", 0)] {
        let stem = folder.path().join(game).display().to_string();
        let given = std::fs::read_to_string(format!("{stem}.seat-{seat}.log")).unwrap();
        let given: Vec<_> = given.split_inclusive('\n').collect();
        let printed = |flags: String| run(&format!("verify {stem}.json {flags}"), "");
        for (step, line) in given[..3].iter().enumerate() {
            assert_eq!(printed(format!("--step {step} --seat {seat}")).out, *line);
        }
        assert_eq!(printed(format!("--step 3 --seat {seat}")).out, given[given.len() - 1]);
        assert_eq!(printed(format!("--seat {seat}")).out, given[2]);
        assert_eq!(
            printed(format!("--step 3 --seat {}", 1 - seat)).last_state()["status"],
            "playing"
        );
        assert_eq!((printed("--step 4".into()).code, printed("--seat 2".into()).code), (2, 2));

        let verified = printed(String::new());
        let replay: Value =
            serde_json::from_slice(&std::fs::read(format!("{stem}.json")).unwrap()).unwrap();
        assert_eq!(
            (verified.code, &verified.last_state()["snakes"][seat]["status"]),
            (0, &json!("won"))
        );
        assert_eq!(replay["players"][1 - seat]["result"]["status"], "lost");
    }
}

#[test]
fn verify_knows_a_backup() {
    assert!(run("verify tests/files/backup-v1.json", "").error.contains("is a backup"));
}

#[test]
fn a_replay_that_leaves_its_forfeit_uncounted_is_true_too() {
    assert_eq!(run("verify tests/files/replay-forfeit.json", "").last_state()["status"], "lost");
    assert_eq!(run("verify tests/files/replay-forfeit.json", "").code, 0);
}
