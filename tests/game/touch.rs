use bevy::input::touch::TouchPhase::{self, Ended, Moved, Started};
use bevy::prelude::*;
use blocksnake::internals::{Host, Layout};
use blocksnake::rules::Direction::{self, Down, Left, Right, Up};
use blocksnake::rules::{Cell, Mode};

use crate::support::Player;
use blocksnake::internals::Screen;

fn touch(player: &mut Player, phase: TouchPhase, x: i32, y: i32) {
    let (window, position) = (player.window, IVec2::new(x, y).as_vec2());
    player.world().write_message(TouchInput { phase, position, window, force: None, id: 1 });
    player.frame(0);
}

/// The turns that one drag from the origin queues, before the finger lifts.
fn drag(player: &mut Player, points: impl IntoIterator<Item = (i32, i32)>) -> Vec<Direction> {
    touch(player, Started, 0, 0);
    points.into_iter().for_each(|(x, y)| touch(player, Moved, x, y));
    player.snake().queue.turns().to_vec()
}

fn phone(width: u32, height: u32, scale: f32) -> Player {
    let mut player = Player::starting(Mode::Arcade, "");
    player.resize(width, height, scale);
    player.world().resource_mut::<Host>().is_handheld = true;
    player.frame(0);
    player
}

#[test]
fn one_drag_makes_several_turns_before_it_ends() {
    let points = [(2, 20), (3, 60), (-30, 62), (-32, 30)];
    assert_eq!(drag(&mut Player::on(">R"), points), [Down, Left, Up]);
}

#[test]
fn a_wobbling_tap_makes_no_turn_and_a_slanting_drag_makes_one() {
    assert_eq!(drag(&mut Player::on(">R"), [(3, 9), (-4, -12)]), []);
    let slant = (1..30).map(|n| (-5 * n + n % 2 * 3, 5 * n + 2));
    assert_eq!(drag(&mut Player::on(">R"), slant), [Down]);
}

#[test]
fn a_flick_too_quick_to_be_seen_moving_still_turns() {
    let mut player = Player::on(">R");
    touch(&mut player, Started, 0, 0);
    touch(&mut player, Ended, 0, 40);
    assert_eq!(player.snake().queue.turns(), [Down]);
}

#[test]
fn an_upright_phone_turns_a_wide_board_and_swipes_follow_the_screen() {
    let mut player = phone(1170, 2532, 3.0);
    let layout = player.world().resource::<Layout>().clone();
    assert!(layout.field().width() > 1000 && layout.field().height() > 1500);
    assert!(layout.rect(Cell::new(1, 0)).min.y > layout.rect(Cell::new(0, 0)).min.y);
    assert_eq!(drag(&mut player, [(40, 0), (40, 40)]), [Up, Right]);
}

#[test]
fn rows_are_44_logical_pixels_at_every_ratio() {
    for scale in [1.0, 1.25, 2.0, 2.625, 3.0, 3.5] {
        let mut player = phone((360.0 * scale) as u32, (740.0 * scale) as u32, scale);
        let layout = player.world().resource::<Layout>();
        assert!((layout.row * layout.zoom) as f32 / scale >= 44.0, "{scale}");
    }
}

#[test]
fn the_pad_steers_and_covers_no_cell() {
    for (width, height) in [(360, 740), (740, 360)] {
        let mut player = phone(width, height, 1.0);
        player.settings().pad = true;
        player.frame(0);
        let layout = player.world().resource::<Layout>().clone();
        assert!(layout.pad.unwrap().intersect(layout.field()).is_empty());
        player.choose(["▲", "▶", "▼", "◀"][layout.on_screen(Down) as usize]);
        assert_eq!(player.snake().queue.turns(), [Down]);
    }
}

#[test]
fn hints_name_the_device_in_use() {
    let mut player = Player::new();
    touch(&mut player, Started, 0, 0);
    player.reads("Swipe anywhere");
    assert!(!player.text().contains("Space"));
    player.tap(&[KeyCode::KeyQ]);
    player.reads("Space");
}

#[test]
fn turning_the_phone_pauses() {
    let mut player = phone(390, 844, 1.0);
    player.resize(844, 390, 1.0);
    assert_eq!(player.screen(), Screen::Pause);
}

#[test]
fn upright_a_square_board_gets_the_width() {
    let mut player = phone(390, 844, 1.0);
    player.settings().game.set_board("11x11".parse().ok());
    player.tap(&[KeyCode::Escape, KeyCode::Space]);
    assert_eq!(player.world().resource::<Layout>().cell, 390 / 13);
}

#[test]
fn two_people_share_a_phone_with_half_of_it_each() {
    let mut player = phone(844, 390, 1.0);
    player.tap(&[KeyCode::Escape]);
    touch(&mut player, Ended, 0, 0);
    player.go(&["Versus", "Add a friend", "Start"]);
    for (x, y) in [(100, 140), (700, 60)] {
        touch(&mut player, Started, x, 100);
        touch(&mut player, Ended, x, y);
    }
    let queues = player.game().snakes.into_iter().map(|snake| snake.queue.turns().to_vec());
    assert_eq!(Vec::from_iter(queues), [[Down], [Up]]);
}

#[test]
fn upright_each_of_two_people_steers_the_snake_that_starts_in_their_half() {
    let mut player = phone(390, 844, 1.0);
    player.tap(&[KeyCode::Escape]);
    touch(&mut player, Ended, 0, 0);
    player.go(&["Versus", "Add a friend", "Start"]);
    for (x, y) in [(160, 300), (240, 600)] {
        touch(&mut player, Started, 200, y);
        touch(&mut player, Ended, x, y);
    }
    // The board is turned, so its left is at the top.
    let snakes = player.game().snakes;
    assert!(snakes[0].body[0].x < snakes[1].body[0].x);
    assert_eq!([0, 1].map(|id| snakes[id].queue.turns().to_vec()), [[Down], [Up]]);
}
