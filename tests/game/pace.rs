//! When steps happen.

use std::time::Duration;

use bevy::prelude::KeyCode::*;
use bevy::window::WindowOccluded;
use blocksnake::internals::Screen;
use blocksnake::rules::Mode;

use crate::support::{Player, drawn};

#[track_caller]
fn next_step_is_in(player: &mut Player, ms: u64) {
    let before = player.steps();
    player.wait(ms - 1);
    assert_eq!(player.steps(), before, "too early");
    player.frame(1);
    assert_eq!(player.steps(), before + 1, "too late");
}

#[test]
fn ready_lasts_a_second_and_then_a_whole_step_time_begins() {
    for (mode, step_ms) in [(Mode::Arcade, 200), (Mode::Classic, 494)] {
        let mut player = Player::starting(mode, "");
        player.hears("Ready");
        next_step_is_in(&mut player, 1000 + step_ms);
        next_step_is_in(&mut player, step_ms);
    }
}

#[test]
fn a_new_game_waits_for_any_direction_even_one_that_the_queue_ignores() {
    let mut player = Player::new();
    player.tap(&[Space]);
    player.wait(5000);
    player.reads("Steer with the arrows");
    player.key(ArrowLeft, bevy::input::ButtonState::Pressed, false);
    player.frame(600);
    next_step_is_in(&mut player, 200);
}

#[test]
fn a_new_level_changes_the_very_next_step_time() {
    let mut start = drawn(">R*");
    start.snakes[0].score = 4;
    let mut player = Player::resuming(&start);
    next_step_is_in(&mut player, 1200);
    next_step_is_in(&mut player, 190);
}

#[test]
fn a_resume_gives_time_to_turn_away_from_a_wall() {
    let mut player = Player::on("......>R");
    player.wait(1190);
    player.tap(&[Enter]);
    player.wait(400);
    player.tap(&[Enter]);
    player.wait(900);
    player.tap(&[ArrowDown]);
    next_step_is_in(&mut player, 200);
    assert_eq!(player.screen(), Screen::Play);
}

#[test]
fn the_frame_rate_does_not_change_the_number_of_steps() {
    for rate in [30, 60, 144] {
        let mut player = Player::starting(Mode::Arcade, "100x20");
        player.tap(&[ArrowRight]);
        for _ in 0..rate * 101 / 10 {
            player.frame_of(Duration::from_secs(1) / rate);
        }
        assert_eq!(player.steps(), 50, "at {rate} frames a second");
    }
}

#[test]
fn a_stall_makes_one_step_and_then_gives_a_whole_step_time() {
    for stall in [390, 2000, 60_000] {
        let mut player = Player::on(">R");
        player.step();
        player.frame(stall);
        assert_eq!(player.steps(), 2);
        next_step_is_in(&mut player, 200);
    }
}

#[test]
fn a_stall_during_ready_makes_no_step() {
    let mut player = Player::on(">R");
    player.frame(5000);
    next_step_is_in(&mut player, 200);
    assert_eq!(player.steps(), 1);
}

#[test]
fn being_hidden_pauses_and_nothing_is_caught_up() {
    let mut player = Player::on(">R");
    player.step();
    let window = player.window;
    player.world().write_message(WindowOccluded { window, occluded: true });
    player.world().write_message(WindowOccluded { window, occluded: false });
    player.frame(30_000);
    assert_eq!((player.screen(), player.steps()), (Screen::Pause, 1));
    player.tap(&[Enter]);
    next_step_is_in(&mut player, 1200);
}

#[test]
fn losing_focus_pauses_and_regaining_it_does_not_resume() {
    let mut player = Player::on(">R");
    player.focus_window(false);
    player.focus_window(true);
    player.wait(2000);
    assert_eq!((player.screen(), player.steps()), (Screen::Pause, 0));
}

#[test]
fn a_held_shift_hurries_the_snake_and_changes_no_step() {
    let [mut hurried, mut plain] = [(); 2].map(|()| Player::starting(Mode::Classic, ""));
    hurried.key(ShiftLeft, bevy::input::ButtonState::Pressed, false);
    hurried.tap(&[ArrowLeft]);
    hurried.wait(1000);
    plain.tap(&[ArrowLeft]);
    plain.wait(3000);
    assert_eq!((hurried.steps(), hurried.game()), (6, plain.game()));
}

#[test]
fn a_head_that_has_jumped_gets_a_beat() {
    let mut player = Player::on(">R1..... ........ ....1...");
    for ms in [1200, 550, 200] {
        next_step_is_in(&mut player, ms);
    }
}
