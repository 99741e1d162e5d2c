use bevy::prelude::KeyCode::*;
use blocksnake::internals::{Cue, Sound};

use crate::support::{Player, drawn};

#[test]
fn music_plays_on_the_title_page_and_stops_when_play_starts() {
    let mut player = Player::new();
    assert_eq!(player.heard(), [Cue::StartMusic]);
    player.tap(&[Space]);
    assert_eq!(player.heard(), [Cue::StopMusic]);
    player.tap(&[Escape]);
    assert_eq!(player.heard(), [Cue::StartMusic]);
}

#[test]
fn a_step_asks_for_the_one_sound_that_matters_most() {
    let full = "v<<<<<<< v>>>>>>^ v^<<<<<< v>>>>>>^ v^<<<<<< v>>>>>>^ v^<<<<<< >>>>>>R*";
    for (picture, score, expected) in [
        (">R", 0, None),
        (">R*", 0, Some((Sound::Food, 0))),
        (">R*", 3, Some((Sound::Food, 7))),
        (">R*", 4, Some((Sound::Level, 0))),
        ("......>R", 0, Some((Sound::Death, 0))),
        (full, 4, Some((Sound::Win, 0))),
    ] {
        let mut start = drawn(picture);
        start.snakes[0].score = score;
        let mut player = Player::resuming(&start);
        player.heard();
        player.step();
        player.wait(100);
        let expected = expected.map(|(sound, semitones)| Cue::Play { sound, semitones });
        assert_eq!(player.heard(), Vec::from_iter(expected));
    }
}

#[test]
fn m_mutes_music_and_effects() {
    let mut player = Player::new();
    player.tap(&[KeyM]);
    assert_eq!(player.heard(), [Cue::StartMusic, Cue::StopMusic]);
    player.tap(&[Space]);
    player.play_to_the_end();
    player.wait(500);
    player.tap(&[Escape]);
    assert_eq!(player.heard(), []);
    player.tap(&[KeyM]);
    assert_eq!(player.heard(), [Cue::StartMusic]);
}
