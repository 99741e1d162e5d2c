//! No key is lost or doubled.

use bevy::input::ButtonState::Pressed;
use bevy::prelude::KeyCode::*;
use blocksnake::internals::Screen;
use blocksnake::rules::Direction::{Down, Left, Right, Up};
use blocksnake::rules::Mode;

use crate::support::Player;

#[test]
fn two_keys_in_one_frame_or_one_step_make_a_u_turn() {
    for frames in [&[&[ArrowLeft, ArrowDown][..]][..], &[&[ArrowLeft], &[ArrowDown]]] {
        let mut player = Player::on(".U \n .^ \n .^");
        frames.iter().for_each(|keys| player.tap(keys));
        player.step();
        player.step();
        player.sees("v< \n D.");
    }
}

#[test]
fn turns_are_made_in_order_and_three_are_kept() {
    let mut player = Player::on(". . . >R");
    player.tap(&[ArrowUp, ArrowRight].repeat(5));
    assert_eq!(player.snake().queue.turns(), [Up, Right, Up]);
    for heading in [Up, Right, Up, Up] {
        player.step();
        assert_eq!(player.snake().heading, heading);
    }
}

#[test]
fn the_opposite_key_is_ignored_even_at_length_two() {
    let mut player = Player::on(">R");
    player.tap(&[ArrowLeft]);
    player.step();
    player.sees(".>R");
}

#[test]
fn a_tap_of_one_frame_is_exactly_one_turn_at_any_frame_rate() {
    for frame_ms in [1, 7, 33, 150] {
        let mut player = Player::on(">R");
        player.step();
        player.tap(&[ArrowDown, ArrowRight]);
        while player.steps() < 5 {
            player.frame(frame_ms);
        }
        player.sees(". \n ....>R");
    }
}

#[test]
fn w_a_s_d_steer_by_their_place_whatever_they_type() {
    let mut player = Player::on(". . . ..>R");
    for (key, heading) in [(KeyW, Up), (KeyA, Left), (KeyS, Down), (KeyD, Right)] {
        player.tap(&[key]);
        player.step();
        assert_eq!(player.snake().heading, heading);
    }
}

#[test]
fn a_held_key_changes_no_pace_and_builds_no_lag() {
    let mut player = Player::starting(Mode::Arcade, "40x20");
    player.tap(&[ArrowDown, ArrowRight]);
    for _ in 0..100 {
        player.key(ArrowDown, Pressed, true);
        player.frame(20);
    }
    assert_eq!((player.steps(), player.snake().heading), (10, Right));
    assert_eq!(player.snake().queue.turns(), []);
}

#[test]
fn keys_with_no_job_are_harmless() {
    let mut player = Player::on(">R");
    let before = player.game();
    player.tap(&[KeyQ, Digit1, AltLeft, CapsLock, Tab, F5, Space]);
    player.wait(1100);
    assert_eq!((player.game(), player.screen()), (before, Screen::Play));
}

#[test]
fn a_turn_in_the_same_frame_as_a_restart_counts() {
    let mut player = Player::on("......>R");
    player.play_to_the_end();
    player.wait(500);
    player.tap(&[Space, ArrowDown]);
    player.step();
    assert_eq!(player.snake().heading, Down);
}

#[test]
fn a_pause_ignores_directions_and_keeps_the_queue() {
    let mut player = Player::on(". . >R");
    player.tap(&[Enter, ArrowUp, Enter]);
    player.step();
    assert_eq!(player.snake().heading, Right);

    player.tap(&[ArrowDown, Enter, ArrowLeft]);
    player.wait(300);
    player.tap(&[Enter, ArrowRight]);
    assert_eq!(player.snake().queue.turns(), [Down, Right]);
}

#[test]
fn a_key_released_while_away_counts_when_pressed_again() {
    let mut player = Player::on(". . >R");
    player.key(ArrowUp, Pressed, false);
    player.step();
    player.tap(&[ArrowRight]);
    player.step();
    player.focus_window(false);
    player.focus_window(true);
    player.tap(&[Enter]);
    player.key(ArrowUp, Pressed, false);
    player.step();
    assert_eq!(player.snake().heading, Up);
}

#[test]
fn the_numpad_steers_a_lone_snake() {
    let mut player = Player::starting(Mode::Arcade, "10x10");
    player.tap(&[Numpad5]);
    player.step();
    assert_eq!(player.snake().heading, Down);
}
