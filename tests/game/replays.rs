use bevy::prelude::KeyCode::*;
use blocksnake::internals::{
    Ghost, GhostSprite, Linked, Outgoing, Screen, TextFile, Viewer, decode_link,
};
use blocksnake::rules::{Mode, Pace, Simulation, Status};
use blocksnake::{Recorder, Replay};
use proptest::prelude::*;

use crate::support::{Player, options, run, seeded, tour};

pub const V1: &str = include_str!("../files/replay-v1.json");

/// The same game, as it is written today.
pub fn v1_as_v3() -> String {
    V1.replace("\"version\":1", "\"version\":3,\"revision\":1")
}

fn verify(text: impl AsRef<[u8]>) -> (i32, String) {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let outcome = run(&format!("verify {}", file.path().display()), "");
    (outcome.code, outcome.error)
}

fn watching(text: &str) -> Player {
    let mut player = Player::new();
    player.open("dropped.json", Ok(text.into()));
    player.frame(0);
    player
}

#[test]
fn a_version_1_file_opens_whole() {
    let replay = Replay::parse(V1).unwrap();
    assert_eq!(
        (replay.options.pace, replay.options.level, replay.to_json()),
        (Pace::Fast, 3, v1_as_v3())
    );
    assert_eq!(verify(V1).0, 0);
    assert_eq!(
        verify(format!("\u{feff}\r\n{}", V1.replace(',', ", \r\n").replace("1U1R", "1u 1r"))).0,
        0
    );
}

#[test]
fn verify_prints_what_sim_printed_last_however_sim_stopped() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("game.json").display().to_string();
    for input in
        ["UR\n".to_owned() + &"\n".repeat(40), "DLU\n\n".into(), "D\n?\n".into(), "".into()]
    {
        let played = run(&format!("sim --seed 7 --record {file}"), input);
        let verified = run(&format!("verify {file}"), "");
        assert_eq!((verified.code, verified.states()), (0, vec![played.last_state()]));
    }
}

#[test]
fn a_record_that_cannot_be_written_is_refused_before_the_game() {
    let outcome = run("sim --record no/such/folder.json", "");
    assert_eq!((outcome.code, outcome.out.as_str()), (2, ""));
    assert!(outcome.error.contains("no/such/folder.json"));
}

#[test]
fn a_false_claim_exits_1_and_an_unreadable_file_exits_2() {
    for (old, new, code, words) in [
        ("\"score\":1", "\"score\":9", 1, "claims hit_wall, step 24, score 9"),
        ("\"steps\":24", "\"steps\":25", 1, "give hit_wall, step 24"),
        ("1U1R", "1U", 1, "step 2"),
        ("1U1R", "1U1R90D", 1, "after its last step"),
        ("\"steps\":24", "\"steps\":10000001", 2, "at most 10,000,000"),
        ("\"version\":1", "\"version\":4", 2, "newer release"),
        ("28x18", "999x18", 2, "8x8 to 256x256"),
        ("\"level\":3", "\"level\":0", 2, "level must be"),
        ("1U1R", "1U0R", 2, "turn 2"),
        ("[\"1U1R\"]", "[]", 2, "each snake"),
        ("]}", "", 2, "cut off"),
    ] {
        let outcome = verify(V1.replace(old, new));
        assert!(outcome.0 == code && outcome.1.contains(words), "{new}: {outcome:?}");
    }
    assert!(verify(vec![b' '; 17 << 20]).1.contains("16 MB"));
    assert_eq!(run("verify nothing.json", "").code, 2);
    assert_eq!(run("replay nothing.json", "").code, 2);
}

#[test]
fn seeking_gives_the_state_that_playing_gave() {
    let mut game = Simulation::new(options(Mode::Arcade, "8x8", 3));
    let (mut recorder, mut states) = (Recorder::new(game.world()), vec![game.snapshot()]);
    while game.game().status == Status::Playing {
        game.press(0, tour(game.game().options.board, game.snapshot().snakes[0].body[0]));
        game.step();
        recorder.listen(game.world());
        states.push(game.snapshot());
    }
    let mut viewer = Viewer::new(recorder.replay().clone(), Default::default());
    assert_eq!(viewer.scout(), Some(true));
    for step in [0, 1, 255, 256, 257, 700, states.len() - 1] {
        assert_eq!(viewer.seek(step as u64), states[step]);
    }
}

#[test]
fn the_viewer_plays_pauses_steps_speeds_up_and_seeks() {
    let mut player = watching(V1);
    player.wait(1100);
    assert_eq!((player.screen(), player.steps()), (Screen::Viewer, 10));
    player.tap(&[Space, ArrowRight, ArrowRight, ArrowLeft]);
    player.wait(500);
    assert_eq!(player.steps(), 11);
    player.click("Steps", 0.0);
    player.tap(&[ArrowUp, Space]);
    player.wait(540);
    assert_eq!(player.steps(), 10);
    player.wait(2000);
    assert_eq!(player.game().status, Status::HitWall);
    assert!(!player.path("records").exists(), "watching sets no record");
}

#[test]
fn a_link_and_a_file_hold_the_same_replay() {
    let mut player = watching(V1);
    player.tap(&[KeyF]);
    assert_eq!(
        player.shared(),
        Outgoing::File { name: "blocksnake-arcade-1.json".into(), text: v1_as_v3() }
    );
    player.tap(&[KeyC]);
    let link = player.shared_link();
    assert_eq!(decode_link(&link), Some(Ok(Linked::Replay(Box::new(V1.parse().unwrap())))));
    assert_eq!(run(&format!("verify {link}"), "").code, 0);
}

#[test]
fn a_bad_or_untrue_replay_gets_a_message() {
    watching(&V1[..50]).reads("Cannot open dropped.json. The replay is cut off.");
    watching(&V1.replace("\"score\":1", "\"score\":2")).reads("does not end as it claims");
}

#[test]
fn the_ghost_repeats_the_best_try_and_touches_nothing() {
    let mut player = Player::new();
    player.score(3);
    let first = player.game();
    player.tap(&[KeyR]);
    for score in 1..=3 {
        player.eat(score);
        assert_eq!(player.world().resource::<Ghost>().body(), player.snake().body);
    }
    player.finish();
    assert_eq!(player.game(), first);

    player.tap(&[KeyR, ArrowDown]);
    player.finish();
    player.tap(&[KeyR]);
    player.eat(2);
    player.reads("Ghost: 2");
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn no_edit_to_a_replay_panics(at in 0..V1.len(), cut in 0..6_usize, text in "[0-9UDLR\"{}:,é -]{0,4}") {
        let edited = format!("{}{text}{}", &V1[..at], &V1[V1.len().min(at + cut)..]);
        match Replay::parse(&edited) {
            Ok(replay) => prop_assert!(replay.verify().ok().is_none_or(|end| end.game().step == replay.result.steps)),
            Err(problem) => prop_assert!(!problem.to_string().contains('$')),
        }
    }
}

#[test]
fn a_ghost_that_eats_makes_no_sound() {
    let mut player = Player::new();
    player.score(1);
    player.tap(&[KeyR, ArrowDown]);
    player.heard();
    // Round and round a square, until the ghost has eaten.
    for key in [ArrowLeft, ArrowUp, ArrowRight, ArrowDown].into_iter().cycle().take(80) {
        player.step();
        player.tap(&[key]);
    }
    assert_eq!((player.world().resource::<Ghost>().score(), player.snake().score), (Some(1), 0));
    assert_eq!(player.heard(), []);
}

#[test]
fn the_ghost_is_named_and_shows_only_where_no_snake_is() {
    let mut player = Player::new();
    player.score(3);
    player.choose("Ghost");
    player.reads("The rings are your best try.");
    assert_eq!(player.count::<GhostSprite>(), 0);
    player.tap(&[ArrowUp]);
    player.step();
    let ghost = player.world().resource::<Ghost>().body();
    let uncovered = ghost.iter().filter(|cell| !player.snake().body.contains(cell)).count();
    assert_eq!((player.count::<GhostSprite>(), uncovered), (1, 1));
}
