//! The daily game.

use std::collections::HashSet;

use blocksnake::internals::{Host, Outgoing, daily_options};
use blocksnake::rules::{Simulation, Snapshot, Status};
use blocksnake::{Recorder, Replay};
use time::{Date, Month};

use crate::support::{Player, run};

const DAY: i64 = 86_400;

/// Each line is a date, and the steps and turns of `sim --daily DATE` that win it. A change to a
/// day's maze, twists or seed would make its turns lose.
#[test]
fn each_day_of_two_years_can_be_won_and_never_changes() {
    let mut date = Date::from_calendar_date(2026, Month::December, 30).unwrap();
    let (mut game, mut mazes) = (Simulation::new(daily_options(date)), HashSet::new());
    for line in include_str!("../files/daily-wins.txt").lines() {
        let [day, steps, turns] = Vec::from_iter(line.split(' '))[..] else { panic!("{line}") };
        assert_eq!(day, date.to_string());
        game.restore(&Snapshot::new(daily_options(date)));
        let mut file: serde_json::Value =
            serde_json::from_str(&Recorder::new(game.world()).replay().to_json()).unwrap();
        (file["turns"][0], file["result"]["steps"]) =
            (turns.into(), steps.parse::<u64>().unwrap().into());
        serde_json::from_value::<Replay>(file).unwrap().advance(&mut game, u64::MAX);
        assert_eq!(
            (game.game().status, game.game().step.to_string()),
            (Status::Won, steps.into()),
            "{date}"
        );
        mazes.insert(daily_options(date).maze);
        date = date.next_day().unwrap();
    }
    assert!(mazes.len() >= 730);
}

#[test]
fn a_week_gets_faster_and_has_more_twists_and_released_days_are_as_they_were() {
    let state = |date| run(&format!("sim --daily {date}"), "").last_state();
    let [monday, sunday] = ["2027-01-04", "2027-01-10"].map(state);
    assert!(monday["step_ms"].as_u64() > sunday["step_ms"].as_u64());
    assert!(
        monday["twists"].as_array().unwrap().len() < sunday["twists"].as_array().unwrap().len()
    );
    assert_eq!(state("2026-12-29"), run("sim --seed 20261229", "").last_state());
    assert_eq!(run("sim --daily 2027-02-30", "").code, 2);
}

#[test]
fn a_past_day_can_be_played_from_the_calendar_and_adds_to_no_streak() {
    let mut player = Player::new();
    player.go(&["Daily", "2026-12-24", "Play"]);
    player.eat(1);
    player.finish();
    assert_eq!(player.game().options.seed, 20261224);
    player.reads("An earlier day adds to no streak.");
    player.go(&["Menu", "Daily"]);
    player.reads("24°");
}

#[test]
fn the_result_to_paste_shows_how_far_the_task_was_done() {
    let mut player = Player::new();
    player.world().resource_mut::<Host>().unix_time += 10 * DAY;
    player.go(&["Daily", "Play"]);
    player.finish();
    player.choose("Share");
    let Outgoing::Copy(result) = player.shared() else { panic!("nothing was copied") };
    assert!(
        result.starts_with("Blocksnake 2027-01-04") && result.contains("\n⬛⬛⬛⬛⬛ "),
        "{result}"
    );
}
