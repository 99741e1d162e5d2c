use bevy::input::gamepad::*;
use bevy::prelude::*;
use blocksnake::internals::Screen;
use blocksnake::rules::Direction::{Down, Left};
use blocksnake::rules::Mode;

use crate::support::Player;

pub fn plug_in(player: &mut Player) -> Entity {
    let gamepad = player.world().spawn_empty().id();
    let connection =
        GamepadConnection::Connected { name: "Pad".into(), vendor_id: None, product_id: None };
    player.world().write_message(GamepadConnectionEvent { gamepad, connection });
    player.frame(0);
    gamepad
}

/// Presses and releases the buttons in order, all within one frame.
pub fn tap(player: &mut Player, gamepad: Entity, buttons: &[GamepadButton]) {
    for (&button, value) in buttons.iter().flat_map(|button| [(button, 1.0), (button, 0.0)]) {
        player.world().write_message(RawGamepadEvent::from(RawGamepadButtonChangedEvent {
            gamepad,
            button,
            value,
        }));
    }
    player.frame(0);
}

#[test]
fn a_gamepad_works_the_menus_and_the_game_and_hints_name_its_buttons() {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp, East, South, Start};
    let mut player = Player::new();
    let gamepad = plug_in(&mut player);
    tap(&mut player, gamepad, &[East]);
    player.reads("Play|A");
    tap(&mut player, gamepad, &[DPadRight, South]);
    assert_eq!(player.screen(), Screen::Setup);
    tap(&mut player, gamepad, &[East]);
    for button in [DPadUp, DPadRight] {
        tap(&mut player, gamepad, &[button]);
    }
    player.frame(0);
    assert_eq!(player.focused(), "Campaign");
    tap(&mut player, gamepad, &[DPadLeft, South, DPadLeft, DPadDown]);
    assert_eq!(
        (player.game().options.mode, player.snake().queue.turns()),
        (Mode::Classic, &[Left, Down][..])
    );
    player.finish();
    tap(&mut player, gamepad, &[South, Start]);
    assert_eq!((player.screen(), player.steps()), (Screen::Pause, 0));
}

#[test]
fn a_stick_that_wobbles_on_a_diagonal_turns_once() {
    let mut player = Player::on(">R");
    let gamepad = plug_in(&mut player);
    let mut push = |x, y| {
        for (axis, value) in [(GamepadAxis::LeftStickX, x), (GamepadAxis::LeftStickY, y)] {
            player.world().write_message(RawGamepadEvent::from(RawGamepadAxisChangedEvent {
                gamepad,
                axis,
                value,
            }));
        }
        player.frame(0);
        player.snake().queue.turns().to_vec()
    };
    assert_eq!(push(0.1, 0.4), []);
    for (x, y) in [(-0.6, -0.7), (-0.75, -0.6), (-0.6, -0.75), (-0.75, -0.6)] {
        assert_eq!(push(x, y), [Down]);
    }
    assert_eq!(push(-0.9, -0.3), [Down, Left]);
}

#[test]
fn unplugging_pauses() {
    let mut player = Player::on(">R");
    let gamepad = plug_in(&mut player);
    assert_eq!(player.screen(), Screen::Play);
    player.world().write_message(GamepadConnectionEvent {
        gamepad,
        connection: GamepadConnection::Disconnected,
    });
    player.frame(0);
    assert_eq!(player.screen(), Screen::Pause);
}

#[test]
fn a_gamepad_does_nothing_while_another_window_has_the_focus() {
    let mut player = Player::new();
    let (gamepad, window) = (plug_in(&mut player), player.window);
    player.world().get_mut::<Window>(window).unwrap().focused = false;
    tap(&mut player, gamepad, &[GamepadButton::South]);
    assert_eq!(player.screen(), Screen::Title);
}
