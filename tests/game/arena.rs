//! `blocksnake arena`, with real programs.

use crate::support::{program, run};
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
    let report = arena(&[&hangs, "easy", "true", "yes hello"], "--games 2 --time-limit 500");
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
