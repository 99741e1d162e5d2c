//! The daily game.

use std::collections::HashSet;

use blocksnake::internals::{GameKind, Host, Outgoing, Targets, daily_options};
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

fn copied(player: &mut Player) -> String {
    player.choose("Share");
    let Outgoing::Copy(result) = player.shared() else { panic!("nothing was copied") };
    result
}

#[test]
fn the_result_has_the_number_the_tries_the_squares_and_a_link_to_its_day() {
    let mut player = Player::new();
    player.world().resource_mut::<Host>().unix_time += 10 * DAY;
    player.go(&["Daily", "Play"]);
    player.steer_well(3);
    player.finish();
    let lost = copied(&mut player);
    assert!(lost.starts_with("Blocksnake #6 · 3/") && lost.contains("Scoring tries: 1"), "{lost}");
    assert!(lost.contains("💥⬛⬛⬛\n") && !lost.contains('★'), "{lost}");

    player.choose("Play again");
    player.steer_well(u32::MAX);
    player.finish();
    let won = copied(&mut player);
    let lines = Vec::from_iter(won.lines());
    assert!(lines[0].contains('★') && lines[0].ends_with("Scoring tries: 2"), "{won}");
    assert!(
        lines[1].chars().count() == 5 && lines[1].chars().all(|it| "🟩🟨🟧".contains(it)),
        "{won}"
    );
    assert_eq!(lines[2], "blocksnake:#daily=2027-01-04");

    // Days later, the link opens that day, and the calendar shares it again.
    let mut later = player.another();
    later.world().resource_mut::<Host>().unix_time += 3 * DAY;
    later.paste(&won);
    later.reads("Daily #6");
    later.reads("at midnight, in 12 h");
    assert_eq!(copied(&mut later), won);
    later.paste("blocksnake:#daily=2027-01-08");
    later.reads("Daily #9");
    later.reads("not yet come");
}

fn par_of(date: Date) -> u64 {
    Targets::of(&daily_options(date), &GameKind::Daily(date)).unwrap().par().unwrap()
}

#[test]
fn par_never_changes_and_is_near_what_good_play_takes() {
    let mut date = Date::from_calendar_date(2026, Month::December, 30).unwrap();
    let mut pars = Vec::new();
    let mut within = 0;
    for line in include_str!("../files/daily-wins.txt").lines() {
        let steps: u64 = line.split(' ').nth(1).unwrap().parse().unwrap();
        pars.push(par_of(date));
        within += usize::from(steps <= par_of(date));
        date = date.next_day().unwrap();
    }
    assert_eq!(
        (&pars[..7], pars.iter().sum::<u64>()),
        (&[210, 300, 225, 180, 380, 160, 255][..], 169_585)
    );
    assert!((80..97).contains(&(100 * within / pars.len())), "{within} of {}", pars.len());
}
