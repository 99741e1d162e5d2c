//! Somebody's own bot in a game that does not wait for it: in the window, a room and a pit.

use std::io::{BufRead, BufReader};
use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use bevy::prelude::KeyCode;
use blocksnake::Recorder;
use blocksnake::internals::{Clock, LiveBot, Screen, Seat, start_own_bot};
use blocksnake::rules::pit::{self, Act};
use blocksnake::rules::{Direction, Snapshot};
use serde_json::Value;

use crate::support::raw::{self, Raw, Running};
use crate::support::{Player, program, run, two_snakes};

/// The bot's states are noted in the data folder, and `answer` is run for each.
fn with_a_bot(answer: &str) -> Player {
    let mut player = Player::new();
    let log = player.path("states");
    let bot = format!(
        r#"cd {}; echo >>starts; while read -r state; do printf '%s\n' "$state" >>states; {answer}; done"#,
        log.parent().unwrap().display()
    );
    start_own_bot(player.world(), &bot, || ());
    player.settings().seats[1] = Seat::Program;
    player
}

fn states(player: &Player) -> Vec<Value> {
    let text = std::fs::read_to_string(player.path("states")).unwrap_or_default();
    text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

/// The game's clock stands still meanwhile.
fn wait_for_the_state(player: &mut Player, step: u64) {
    let began = Instant::now();
    while states(player).last().is_none_or(|state| state["step"] != step) {
        assert!(began.elapsed().as_secs() < 60, "no state of step {step}");
        sleep(Duration::from_millis(10));
    }
}

/// Stops before the first step, however long the bot takes to load.
fn count_down(player: &mut Player) {
    let began = Instant::now();
    while *player.world().resource::<Clock>() != Clock::Running {
        assert!(began.elapsed().as_secs() < 60, "the game has not begun");
        sleep(Duration::from_millis(10));
        player.frame(100);
    }
}

#[test]
fn it_steers_its_snake_in_versus_and_is_told_the_end() {
    let mut player = with_a_bot("echo D");
    player.go(&["Versus", "Start"]);
    player.reads("Your bot");
    count_down(&mut player);
    player.step();
    let game = player.game();
    let first = states(&player)[0]["snakes"][0].clone();
    assert_eq!((game.snakes[1].heading, &first["heading"]), (Direction::Down, &"left".into()));
    player.play_to_the_end();
    player.waits_until("the end", |it| states(it).last().unwrap()["status"] == "hit_wall");
    assert!(!player.file("last.json").contains("while read"));
}

#[test]
fn a_late_answer_is_dropped_and_the_newest_state_comes_next() {
    // It answers the first state at once, and each other only when it is let go.
    let mut player = with_a_bot(
        "[ -e begun ] && { until rm go 2>/dev/null; do sleep 0.01; done; echo U; } || { touch begun; echo; }",
    );
    player.go(&["Versus", "Start"]);
    count_down(&mut player);
    player.step();
    wait_for_the_state(&mut player, 1);
    for _ in 0..3 {
        player.step();
    }
    std::fs::write(player.path("go"), "").unwrap();
    wait_for_the_state(&mut player, 4);
    player.step();
    assert_eq!((states(&player).len(), player.game().snakes[1].heading), (3, Direction::Left));
}

#[test]
fn the_countdown_waits_while_it_loads() {
    let mut player = with_a_bot("until [ -e loaded ]; do sleep 0.01; done; echo");
    player.go(&["Versus", "Start"]);
    for _ in 0..20 {
        player.frame(200);
    }
    assert_eq!(player.steps(), 0);
    player.reads("Waiting for your bot");
    std::fs::write(player.path("loaded"), "").unwrap();
    count_down(&mut player);
}

#[test]
fn a_bot_that_stops_is_named_and_a_saved_match_never_runs_its_command() {
    let mut player = with_a_bot("exit 1");
    player.go(&["Versus", "Start"]);
    player.waits_for("Your bot has stopped");
    count_down(&mut player);
    player.step();
    player.tap(&[KeyCode::Escape]);

    let mut later = player.another();
    later.choose("Continue");
    later.reads("Your bot is not running");
    later.choose("Resume");
    count_down(&mut later);
    later.step();
    assert_eq!((later.screen(), player.file("starts").as_str()), (Screen::Play, "\n"));
}

#[test]
fn in_the_pit_it_plays_beside_the_player_and_may_dash() {
    let mut player = with_a_bot("echo +");
    player.choose("The Pit");
    count_down(&mut player);
    player.reads("Your bot");
    player.step();
    wait_for_the_state(&mut player, 1);
    assert_eq!(states(&player)[0]["snakes"][0]["dashing"], false);
    assert!(
        player
            .world()
            .resource::<Recorder>()
            .replay()
            .to_json()
            .contains(r#""seat":39,"event":"dash""#)
    );
    let own = player.game().snakes.last().unwrap().body[0];
    assert_eq!(states(&player)[1]["snakes"][0]["body"][0], serde_json::json!([own.x, own.y]));
}

#[test]
fn in_the_pit_its_life_goes_on_through_the_players_next() {
    let mut player = with_a_bot("echo");
    player.choose("The Pit");
    count_down(&mut player);
    player.step();
    pit::act(player.world(), 0, Act::Quit);
    player.finish();
    player.tap(&[KeyCode::Space]);
    count_down(&mut player);
    player.step();
    let step = player.game().step;
    wait_for_the_state(&mut player, step);
    assert_eq!(player.file("starts"), "\n");
}

#[test]
fn in_the_pit_it_is_not_waited_for_while_its_snake_is_dead() {
    // It takes all of its time to save, and gets no new life meanwhile.
    let mut player = with_a_bot("trap 'sleep 60' EXIT; echo");
    player.choose("The Pit");
    count_down(&mut player);
    pit::act(player.world(), 39, Act::Quit);
    player.step();
    player.step();
    player.tap(&[KeyCode::KeyP]);
    player.choose("Resume");
    for _ in 0..20 {
        player.frame(200);
    }
    assert!(player.steps() > 2);
}

#[test]
fn one_that_fails_to_start_hangs_or_never_flushes_is_reported() {
    let bots = [
        ("sh bto.sh", "there is no file bto.sh"),
        ("echo; sleep 60", "no move within 1000 ms"),
        ("sleep 60", "must flush its output"),
    ];
    let bots = bots.map(|(command, cause)| (LiveBot::start("", command, || ()), cause));
    let began = Instant::now();
    let mut faults = [None, None, None];
    while faults.contains(&None) {
        assert!(began.elapsed().as_secs() < 60, "{faults:?}");
        for (index, (bot, _)) in bots.iter().enumerate() {
            // The first is reported with no state to answer.
            if index > 0 {
                bot.show(Snapshot::new(two_snakes("8x8")), 0);
            }
            if let Some(fault) = bot.take_fault() {
                faults[index] = Some(fault.to_string());
            }
        }
        sleep(Duration::from_millis(20));
    }
    for (fault, (_, cause)) in faults.iter().flatten().zip(&bots) {
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn two_bots_that_join_a_room_play_a_round() {
    let (_server, address) = raw::serve("");
    let join = |flags: &str| {
        let mut join = program(&format!("join http://{address}/?room=ABCDEF --games 1 {flags}"));
        join.stdout(Stdio::piped()).stderr(Stdio::null());
        join
    };
    let straight =
        join("--name Ada").args(["--bot", "while read state; do echo; done"]).spawn().unwrap();
    let upwards = join("").args(["--bot", "yes U"]).spawn().unwrap();
    let results = [straight, upwards].map(|bot| {
        let output = bot.wait_with_output().unwrap();
        assert!(output.status.success());
        String::from_utf8(output.stdout).unwrap()
    });
    assert_eq!(
        results,
        ["game 1: won, with a score of 0\n", "game 1: hit_wall, with a score of 0\n"]
            .map(String::from)
    );
}

#[test]
fn in_a_room_it_is_marked_and_ready_and_hands_the_lead_to_a_person() {
    let (_server, address) = raw::serve("");
    let mut join = program(&format!("join http://{address}/?room=ABCDEF"));
    let mut bot = Running(
        join.args(["--bot", "cat - bots/private.py"]).stderr(Stdio::piped()).spawn().unwrap(),
    );
    let mut errors = BufReader::new(bot.0.stderr.take().unwrap()).lines();
    assert!(errors.any(|line| line.unwrap().contains("joined")));
    let lobby = Raw::dial(address, "ABCDEF", None)
        .greeting(1)
        .lobby(|lobby| lobby.leader == 2 && lobby.players[0].is_ready);
    let profile = &lobby.players[0].profile;
    assert_eq!((profile.name.as_str(), profile.is_program), ("private", true));
}

#[test]
fn in_a_pit_it_begins_one_life_after_another() {
    let (_server, address) = raw::serve("");
    let mut join = program(&format!("join http://{address}/?room=THEPIT --games 2"));
    let output = join.args(["--bot", "yes +"]).output().unwrap();
    let lives = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && lives.contains("game 2: hit_"), "{lives}");
}

#[test]
fn one_that_loads_for_longer_than_a_life_lasts_is_not_started_over() {
    let folder = tempfile::tempdir().unwrap();
    let starts = folder.path().join("starts");
    let bot =
        LiveBot::start("slow", &format!("echo >>{}; sleep 3; yes U", starts.display()), || ());
    let game = Snapshot::new(two_snakes("8x8"));
    for _ in 0..3 {
        bot.show(game.clone(), 0);
        sleep(Duration::from_millis(50));
        bot.end_the_game(None);
    }
    bot.show(game, 0);
    let began = Instant::now();
    while bot.take_answer().is_none() {
        assert!(began.elapsed().as_secs() < 60);
        sleep(Duration::from_millis(10));
    }
    assert_eq!(std::fs::read_to_string(starts).unwrap(), "\n");
}

#[test]
fn join_says_why_it_cannot_play() {
    let (_server, address) = raw::serve("");
    for (flags, cause) in [
        ("ABCDEF --bot cat".into(), "not a link"),
        (format!("http://{address}/?room=THEPIT --bot no-such-bot"), "no such program"),
    ] {
        let outcome = run(&format!("join {flags}"), "");
        assert!(outcome.code == 2 && outcome.error.contains(cause), "{}", outcome.error);
        assert!(!outcome.error.contains("joined"), "it took a seat");
    }
}
