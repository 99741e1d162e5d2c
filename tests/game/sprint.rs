//! Sprint.

use bevy::camera::visibility::RenderLayers;
use bevy::input::ButtonState;
use bevy::prelude::Camera;
use bevy::prelude::KeyCode::*;
use blocksnake::internals::{Course, Distance, Host, Screen, Sprint};
use time::{Date, Month};

use crate::backups::{back_up, offer};
use crate::support::Player;
use crate::support::scenes::sprint;

const WEEK: i64 = 7 * 86_400;

fn clock(steps: u64) -> String {
    format!("{}.{:02}", steps * 12 / 100, steps * 12 % 100)
}

#[test]
fn each_category_has_one_seed_from_monday_to_sunday_for_ever() {
    let day = |day| Date::from_calendar_date(2027, Month::January, day).unwrap();
    let mut seeds = Vec::new();
    for sprint in Sprint::all() {
        assert_eq!(sprint.options(day(4)), sprint.options(day(10)));
        seeds.extend([day(3), day(4), day(11)].map(|day| sprint.options(day).seed));
        assert!(sprint.options(day(4)).goal < Some(sprint.options(day(4)).board.area() as u32 - 2));
    }
    seeds.sort();
    seeds.dedup();
    assert_eq!(seeds.len(), 3 * 16);
    let options = Sprint { course: Course::Feast, distance: Distance::Middle }.options(day(4));
    assert_eq!((options.seed, options.foods, options.goal), (246_141_011, 9, Some(50)));
}

#[test]
fn a_time_is_the_sum_of_its_steps_and_is_the_weeks_best_until_monday() {
    let mut player = Player::new();
    sprint(&mut player, 25);
    let time = clock(player.steps());
    player.reads(&format!("You win|{time}"));
    player.reads("New skin: Comet");

    let mut later = player.another();
    later.choose("Sprint");
    later.reads(&format!("25 foods|{time}|{time}"));
    later.world().resource_mut::<Host>().unix_time += WEEK;
    later.frame(0);
    later.reads(&format!("25 foods|-|{time}"));
}

#[test]
fn splits_compare_each_food_with_the_best_run() {
    let mut player = Player::new();
    sprint(&mut player, 25);
    player.tap(&[Space]);
    player.steer_well(4);
    player.reads("Best|0.00");
    let best = player.steps();
    player.tap(&[KeyR]);
    for key in [ArrowDown, ArrowLeft, ArrowUp, ArrowRight].repeat(3) {
        player.tap(&[key]);
        player.step();
    }
    player.steer_well(4);
    let lost = clock(player.steps() - best);
    player.reads(&format!("Best|+{lost}"));
}

#[test]
fn there_is_no_hurrying_and_no_autopilot_and_a_pause_hides_the_board() {
    let mut player = Player::new();
    player.go(&["Sprint", "Play"]);
    player.key(ShiftLeft, ButtonState::Pressed, false);
    player.tap(&[KeyT, ArrowDown]);
    player.wait(620);
    assert_eq!((player.steps(), player.snake().body[0].y), (5, 6));
    player.tap(&[KeyP]);
    let world = player.world();
    let (_, layers) = world.query::<(&Camera, &RenderLayers)>().single(world).unwrap();
    assert_eq!(*layers, RenderLayers::none());
    assert!(!player.text().contains("Autopilot"));
}

#[test]
fn a_challenge_counts_for_its_week_only() {
    let mut player = Player::new();
    sprint(&mut player, 25);
    let time = clock(player.steps());
    player.go(&["Menu", "Challenge a friend"]);
    let link = player.shared_link();
    for (weeks, counts) in [(0, true), (1, false)] {
        let mut friend = Player::new();
        friend.world().resource_mut::<Host>().unix_time += weeks * WEEK;
        friend.paste(&link);
        friend.choose("Race it");
        friend.steer_well(25);
        friend.finish();
        friend.reads(&format!("A draw, {time} to {time}."));
        friend.choose("Menu");
        assert_eq!(friend.screen() == Screen::Sprint, counts);
    }
}

#[test]
fn a_merge_takes_a_sprint_only_on_the_seed_of_its_week() {
    let mut player = Player::new();
    sprint(&mut player, 25);
    player.choose("Menu");
    let backup = back_up(&mut player);
    for (date, is_refused) in [("2026-12-25", false), ("2026-12-14", true)] {
        let mut other = Player::new();
        offer(&mut other, &backup.replace("2026-12-25", date));
        assert_eq!(other.text().contains("left out"), is_refused);
    }
}
