//! The real binary: flags, and the `sim` protocol.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::{program, run};

#[test]
fn sim_prints_the_documented_first_line() {
    let line = r#"{"step":0,"seed":7,"board":[28,18],"snakes":[{"body":[[5,1],[4,1]],"heading":"right","score":0}],"food":[[27,0]],"level":1,"step_ms":200,"status":"playing"}"#;
    let outcome = run("sim --seed 7", "");
    assert_eq!((outcome.code, outcome.out.trim_end(), outcome.error.as_str()), (0, line, ""));
    assert!(include_str!("../../docs/sim.md").contains(line));
}

#[test]
fn sim_ends_at_the_wall_on_the_documented_step() {
    for (mode, first, step) in [
        ("classic", "", 11),
        ("classic", "D", 11),
        ("classic", "L", 26),
        ("CLASSIC", "r", 25),
        ("arcade", "", 23),
        ("arcade", "L", 23),
        ("arcade", "U", 2),
        ("Arcade", "d", 17),
    ] {
        let outcome = run(&format!("sim --mode {mode}"), format!("{first}{}?", "\n".repeat(40)));
        let last = outcome.last_state();
        assert_eq!(
            (outcome.code, &last["step"], &last["status"]),
            (0, &json!(step), &json!("hit_wall"))
        );
        assert!(last["seed"].as_u64().unwrap() < 1 << 53);
    }
}

#[test]
fn sim_reads_input_as_people_save_it() {
    let clean = run("sim --seed 1 --board 12x9", "DLD\n\n\nR\n").out;
    assert_eq!(clean.lines().count(), 5);
    for input in ["\u{feff}DLD\r\n\r\n\r\nR\r\n", " d\tl d \n \n\nr", "DLD\n\n\nR \r"] {
        assert_eq!(run("sim --seed 1 --board 12X9", input).out, clean, "{input:?}");
    }
}

#[test]
fn a_wrong_line_makes_no_step_and_is_named() {
    let long = format!("\n{}\n", " ".repeat(64 * 1024 + 1));
    for (input, cause) in [
        (&b"\nUx\n"[..], "'x' is not a press; allowed: U, D, L, R"),
        (b"\n\xff\n", "is not a press"),
        (b"\n\x1b[2J\n", r"'\u{1b}'"),
        ("\n\u{feff}U\n".as_bytes(), "is not a press"),
        (long.as_bytes(), "64 KiB"),
    ] {
        let outcome = run("sim", input);
        assert_eq!((outcome.code, outcome.states().len()), (2, 2));
        assert!(
            outcome.error.contains("line 2:") && outcome.error.contains(cause),
            "{}",
            outcome.error
        );
    }
    assert_eq!(run("sim", format!("{}\n", " ".repeat(64 * 1024))).code, 0);
}

#[test]
fn sim_answers_each_line_at_once_and_ends_quietly_when_its_output_is_closed() {
    let mut command = program("sim");
    let mut sim = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = sim.stdin.take().unwrap();
    let mut lines = BufReader::new(sim.stdout.take().unwrap()).lines();
    lines.next();
    writeln!(input, "D").unwrap();
    assert!(lines.next().unwrap().unwrap().contains(r#""heading":"down""#));
    drop(lines);
    // One write, since `sim` may have left before a second.
    input.write_all(&[b'\n'; 30]).unwrap();
    let outcome = sim.wait_with_output().unwrap();
    assert_eq!((outcome.status.code(), outcome.stderr), (Some(0), vec![]));
}

#[test]
fn a_bad_option_names_the_cause_and_what_is_allowed() {
    for (arguments, cause, allowed) in [
        ("--mode snake", "'snake'", "arcade, classic"),
        ("--board 7x8", "'7x8'", "8x8 to 256x256"),
        ("--board 8x257", "'8x257'", "8x8 to 256x256"),
        ("--board -9x9", "'-9x9'", "8x8 to 256x256"),
        ("--board 20", "'20'", "WxH"),
        ("--seed -1", "'-1'", "0 to 18446744073709551615"),
        ("--seed 18446744073709551616", "'18446744073709551616'", "0 to 18446744073709551615"),
        ("--speed 3", "'--speed'", "--seed"),
        ("--mode a\u{7}", "--mode", "arcade"),
    ] {
        for command in ["", "sim"] {
            let outcome = run(&format!("{command} {arguments}"), "");
            assert_eq!((outcome.code, outcome.out.as_str()), (2, ""));
            let error = outcome.error;
            assert!(
                error.contains(cause) && error.contains(allowed) && !error.contains('\u{7}'),
                "{error}"
            );
        }
    }
}

#[test]
fn the_limits_themselves_are_allowed() {
    let state = run("sim --board 256x8 --seed 18446744073709551615", "").last_state();
    assert_eq!((&state["board"], &state["seed"]), (&json!([256, 8]), &json!(u64::MAX)));
}

#[test]
fn help_and_version_work() {
    let (help, version) = (run("--help", ""), run("--version", ""));
    assert!(help.code == 0 && help.out.contains("--board") && help.out.contains("sim"));
    assert_eq!(
        (version.code, version.out.trim()),
        (0, concat!("blocksnake ", env!("CARGO_PKG_VERSION")))
    );
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_the_game_says_so() {
    let outcome = run("", "");
    assert_eq!(outcome.code, 1);
    assert!(outcome.error.starts_with("blocksnake: no display"), "{}", outcome.error);
    assert_eq!(outcome.error.lines().count(), 1);
}

#[test]
#[cfg(unix)]
fn sim_writes_its_replay_when_it_is_interrupted_and_a_kill_leaves_nothing() {
    for (signal, files) in [("-INT", 1), ("-TERM", 1), ("-KILL", 0)] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("game.json").display().to_string();
        let mut sim = program(&format!("sim --record {file}"))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let (mut input, mut lines) =
            (sim.stdin.take().unwrap(), BufReader::new(sim.stdout.take().unwrap()).lines());
        input.write_all(b"D\n\n").unwrap();
        lines.nth(2);
        std::process::Command::new("sh")
            .args(["-c", &format!("kill {signal} {}", sim.id())])
            .status()
            .unwrap();
        sim.wait().unwrap();
        assert_eq!(folder.path().read_dir().unwrap().count(), files);
        if files > 0 {
            assert_eq!(run(&format!("verify {file}"), "").last_state()["step"], 2);
        }
    }
}

#[test]
fn only_a_replay_is_ever_replaced_by_one() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let record = format!("sim --seed 1 --record {}", file.path().display());
    assert_eq!((run(&record, "").code, run(&record, "").code), (0, 0));
    std::fs::write(&file, ".@..").unwrap();
    let refusal = run(&record, "");
    assert!(refusal.code == 2 && refusal.error.contains("is not a replay"), "{}", refusal.error);
    assert_eq!(std::fs::read_to_string(&file).unwrap(), ".@..");
}
