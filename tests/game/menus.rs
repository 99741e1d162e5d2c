//! A press does what the player meant.

use crate::support::{Player, scenes, windowless};
use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use blocksnake::internals::Screen;

#[test]
fn space_and_enter_both_choose_what_has_the_focus() {
    for key in [Space, Enter] {
        let mut player = Player::new();
        player.tap(&[ArrowRight]);
        player.tap(&[key]);
        assert_eq!(player.screen(), Screen::Setup);
    }
}

#[test]
fn the_focus_goes_where_the_eye_does_and_is_remembered() {
    let mut player = scenes::player(windowless::app(), ("", |it| it.choose("Campaign")));
    for (key, label) in [
        (ArrowDown, "1-8"),
        (ArrowLeft, "1-7"),
        (ArrowUp, "1-1"),
        (ArrowRight, "1-2"),
        (Escape, "Campaign"),
        (Tab, "Daily"),
    ] {
        player.tap(&[key]);
        assert!(player.focused().starts_with(label), "{}", player.focused());
    }
}

#[test]
fn a_button_acts_on_release_inside_it_with_no_drag() {
    let mut player = Player::new();
    let (place, far) = (player.place_of("Settings").center(), Vec2::Y * 90.0);
    for stroke in [[place, place - far, place], [place - far, place, place]] {
        player.drag(&stroke);
        assert_eq!(player.screen(), Screen::Title);
    }
    player.drag(&[place, place + 3.0]);
    assert_eq!(player.screen(), Screen::Settings);
}

#[test]
fn the_second_half_of_a_double_tap_does_not_land_on_the_next_screen() {
    let mut player = Player::new();
    let place = player.place_of("Campaign").center();
    for (wait, screen) in [(0, Screen::Campaign), (150, Screen::Campaign), (500, Screen::Play)] {
        player.wait(wait);
        let stage = if wait == 500 { player.place_of("1-1").center() } else { place };
        player.drag(&[stage]);
        assert_eq!(player.screen(), screen);
    }
    assert!(!player.text().contains("Beat more stages"));
}

#[test]
fn a_volume_stops_at_its_ends() {
    let mut player = Player::new();
    player.choose("Settings");
    for (key, volume) in [(ArrowLeft, 0), (ArrowRight, 10)] {
        player.tap(&[key; 14]);
        assert_eq!(player.settings().music, volume);
    }
}

#[test]
fn hints_show_what_is_printed_on_the_key() {
    let mut player = Player::new();
    // On AZERTY, Z is where W would be, and M is beside L.
    for (key_code, cap) in [(KeyW, "z"), (Semicolon, "m")] {
        let event = KeyboardInput {
            key_code,
            logical_key: Key::Character(cap.into()),
            state: ButtonState::Pressed,
            text: None,
            repeat: false,
            window: player.window,
        };
        player.world().write_message(event);
    }
    player.frame(0);
    player.reads("Z A S D");
    assert!(player.settings().muted);
}

#[test]
fn settings_open_from_the_pause_and_lead_back_to_it() {
    let mut player = Player::on(">R");
    player.step();
    let game = player.game();
    player.tap(&[KeyP]);
    player.go(&["Settings", "Done"]);
    assert_eq!((player.screen(), player.game()), (Screen::Pause, game));
}

#[test]
fn the_game_runs_in_an_app_that_lays_nothing_out() {
    let mut app = windowless::bare_app();
    app.init_asset::<Image>().add_plugins(blocksnake::GamePlugins).update();
    let (logical_key, state, window) = (Key::Space, ButtonState::Pressed, Entity::PLACEHOLDER);
    app.world_mut().write_message(KeyboardInput {
        key_code: Space,
        logical_key,
        state,
        text: None,
        repeat: false,
        window,
    });
    app.update();
    assert_eq!(Screen::of(app.world()), Screen::Play);
}

#[test]
fn a_short_notice_moves_nothing_on_home() {
    let mut player = scenes::player(windowless::app(), ("", |_| {}));
    let tiles = |player: &mut Player| ["The Pit", "Campaign"].map(|tile| player.place_of(tile));
    let before = tiles(&mut player);
    player.paste("#replay=2.eNqdUMtq");
    player.frame(0);
    player.reads("Cannot open the link");
    assert_eq!(tiles(&mut player), before);
}
