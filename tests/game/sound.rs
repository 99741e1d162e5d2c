use bevy::prelude::KeyCode::*;
use blocksnake::internals::{Cue, Sound};

use crate::support::{Player, drawn};
use blocksnake::internals::Tune;

fn music(player: &mut Player) -> Vec<Option<(Tune, i8, bool)>> {
    let changes = player.heard().into_iter().filter_map(|cue| match cue {
        Cue::Music(music) => Some(music.map(|it| (it.tune, it.semitones, it.is_dipped))),
        Cue::Play { .. } => None,
    });
    changes.collect()
}

#[test]
fn the_game_has_its_own_tune_which_quickens_with_the_pace_and_dips_at_a_crash() {
    let mut player = Player::new();
    player.tap(&[Space]);
    player.finish();
    player.tap(&[Escape]);
    player.settings().game.level = 11;
    player.tap(&[Space]);
    let expected = [
        (Tune::Title, 0, false),
        (Tune::Play, 0, false),
        (Tune::Play, 0, true),
        (Tune::Title, 0, false),
        (Tune::Play, 3, false),
    ];
    assert_eq!(music(&mut player), expected.map(Some));
}

#[test]
fn menus_click() {
    let mut player = Player::new();
    player.heard();
    player.tap(&[ArrowRight]);
    player.tap(&[Enter]);
    assert_eq!(
        player.heard(),
        [Sound::Move, Sound::Click].map(|sound| Cue::Play { sound, semitones: 0 })
    );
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
        let effects = player.heard().into_iter().filter(|cue| matches!(cue, Cue::Play { .. }));
        assert_eq!(Vec::from_iter(effects), Vec::from_iter(expected));
    }
}

#[test]
fn m_mutes_music_and_effects() {
    let mut player = Player::new();
    player.tap(&[KeyM]);
    assert_eq!(music(&mut player), [Some((Tune::Title, 0, false)), None]);
    player.tap(&[Space]);
    player.play_to_the_end();
    player.wait(500);
    player.tap(&[Escape]);
    assert_eq!(player.heard(), []);
    player.tap(&[KeyM]);
    assert_eq!(music(&mut player), [Some((Tune::Title, 0, false))]);
}
