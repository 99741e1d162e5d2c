//! The window draws only when asked to. These tests give the game no other frames.

use std::time::Duration;

use bevy::prelude::KeyCode;
use blocksnake::internals::{NextFrame, Screen};
use blocksnake::rules::Mode;

use crate::support::Player;

/// Runs the frames that are asked for until none is. Returns their number, and the time taken.
pub fn until_asleep(player: &mut Player) -> (u32, Duration) {
    let (mut frames, mut time) = (0, Duration::ZERO);
    while let Some(wait) = player.world().resource::<NextFrame>().wait {
        player.frame_of(wait);
        (frames, time) = (frames + 1, time + wait);
        assert!(frames < 200, "it never sleeps");
    }
    (frames, time)
}

#[test]
fn a_game_takes_a_frame_a_step_and_keeps_its_pace_and_then_sleeps() {
    let mut player = Player::starting(Mode::Arcade, "");
    player.settings().reduced_motion = Some(true);
    let (frames, time) = until_asleep(&mut player);
    assert_eq!((player.screen(), player.steps()), (Screen::End, 23));
    // Ready, the steps, and the end screen's lock.
    assert_eq!(time.as_millis(), 1000 + 23 * 200 + 500);
    assert!(frames <= 30, "{frames}");
}

#[test]
fn a_pause_and_a_menu_ask_for_no_frames() {
    let mut player = Player::starting(Mode::Arcade, "");
    player.tap(&[KeyCode::Enter]);
    assert!(until_asleep(&mut player).0 <= 3);
    player.tap(&[KeyCode::Escape]);
    player.choose("Settings");
    until_asleep(&mut player);
    player.frame(0);
    assert_eq!(until_asleep(&mut player).0, 0);
}

#[test]
fn a_notice_goes_away_by_itself() {
    let mut player = Player::with_files(&[("settings.toml", b"reduced-motion = true\nsnail = 1")]);
    player.reads("snail");
    until_asleep(&mut player);
    assert!(!player.text().contains("snail"));
}
