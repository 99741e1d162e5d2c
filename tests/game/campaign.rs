use bevy::prelude::KeyCode;
use blocksnake::internals::{Medal, Screen, Stage};
use blocksnake::rules::{Status, Twist};

use crate::support::Player;
use crate::support::solution;

#[test]
fn every_maze_has_a_replay_that_wins_gold() {
    assert_eq!(Stage::all().len(), 20);
    for stage in Stage::all() {
        let replay = solution(stage);
        assert_eq!(replay.options, stage.options(), "stage {}", stage.number);
        assert!(replay.is_true_of(&replay.play()));
        assert_eq!(replay.result.status, Status::Won);
        assert_eq!(stage.medal(replay.result.steps), Medal::Gold);
        assert_eq!(stage.medal(stage.par() + 1), Medal::Silver);
        assert_eq!(stage.medal(stage.par() * 2), Medal::Bronze);
    }
}

#[test]
fn the_twists_come_in_one_at_a_time() {
    let mut known = Vec::new();
    for options in Stage::all().iter().map(Stage::options) {
        let new: Vec<_> = options.twists.iter().filter(|twist| !known.contains(twist)).collect();
        assert!(new.len() <= 1);
        known.extend(new);
    }
    assert_eq!(known.len(), Twist::ALL.len());
}

#[test]
fn a_win_is_kept_with_its_medal_and_opens_more_mazes() {
    let mut player = Player::new();
    player.choose("Campaign");
    player.choose("3.");
    player.reads("Beat more stages");
    player.choose("1.");

    player.solve(&Stage::all()[0]);
    player.reads("Gold");
    player.tap(&[KeyCode::Space]);
    assert_eq!(player.game().options, Stage::all()[1].options());

    let mut later = player.another();
    later.choose("Campaign");
    later.reads("★ 3 / 60");
    later.choose("3.");
    assert_eq!(later.screen(), Screen::Play);
}

#[test]
fn racing_the_replay_of_a_lost_maze_still_earns_its_medal() {
    let mut player = Player::new();
    player.go(&["Campaign", "1."]);
    player.finish();
    player.tap(&[KeyCode::KeyV, KeyCode::KeyR]);
    player.solve(&Stage::all()[0]);
    player.reads("Gold");
}
