//! The text field, on the desktop.

use bevy::input::ButtonState;
use bevy::input::keyboard::KeyCode::*;
use bevy::prelude::*;
use bevy::window::Ime;
use blocksnake::internals::{Device, TextField};

use crate::support::Player;

fn naming() -> Player {
    let mut player = Player::new();
    player.settings().name = "Ada".into();
    player.go(&["Online", "Host"]);
    player.waits_for("Add a bot");
    player.choose("Name");
    player
}

fn text(player: &mut Player) -> String {
    player.frame(0);
    player.world().resource::<TextField>().text.clone()
}

#[test]
fn the_old_name_is_replaced_and_the_caret_moves() {
    let mut player = naming();
    player.write("Nguyn");
    player.tap(&[ArrowLeft]);
    player.write("ễ");
    player.tap(&[Home, Delete, End]);
    player.key(AltRight, ButtonState::Pressed, false);
    player.write("ą");
    assert_eq!(text(&mut player), "guyễną");
}

#[test]
fn an_input_method_enters_only_what_it_commits() {
    let mut player = naming();
    let window = player.window;
    let editor = player
        .world()
        .query_filtered::<Entity, With<bevy::text::EditableText>>()
        .single(player.app.world())
        .unwrap();
    // The desktop's screen reader support does this, for the control that has the focus.
    player.world().insert_resource(bevy::input_focus::InputFocus::from_entity(editor));
    player.world().write_message(Ime::Preedit { window, value: "さくr".into(), cursor: None });
    assert_eq!(text(&mut player), "");
    assert!(player.world().get::<Window>(window).unwrap().ime_enabled);
    player.world().write_message(Ime::Commit { window, value: "さくら".into() });
    player.tap(&[Enter]);
    assert_eq!(player.settings().name, "さくら");
}

#[test]
fn a_name_that_is_too_long_is_not_cut_in_silence() {
    let mut player = naming();
    player.write(&"w".repeat(17));
    player.tap(&[Enter]);
    player.reads("at most 16 characters");
    player.tap(&[Backspace, Enter]);
    assert_eq!(player.settings().name, "w".repeat(16));
}

#[test]
fn only_a_gamepad_gets_drawn_keys() {
    let mut player = naming();
    assert!(!player.text().contains("|Q|"));
    player.world().insert_resource(Device::Gamepad);
    player.frame(0);
    player.go(&["B", "o", "x", "Delete", "Done"]);
    assert_eq!(player.settings().name, "Bo");
}
