//! What answers the player on the board.

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use blocksnake::internals::{Bulge, Card, Cue, Picture, Skin, Sliding, Sound, Spark, Stage};
use blocksnake::rules::{Collided, Mode, Place};

use crate::support::Player;

#[test]
fn eating_bursts_shows_its_points_and_bulges_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut player = Player::on("v<<< >>R*");
        player.settings().reduced_motion = Some(is_reduced);
        player.step();
        let shown = [
            player.count::<Spark>() > 0,
            player.count::<Bulge>() > 0,
            player.text().contains("+1"),
        ];
        assert_eq!(shown, [!is_reduced; 3]);
        player.tap(&[KeyP]);
        player.wait(1600);
        assert_eq!(player.count::<Spark>() + player.count::<Bulge>(), 0);
    }
}

#[test]
fn a_crash_shakes_the_board_briefly_unless_motion_is_reduced() {
    for is_reduced in [false, true] {
        let mut player = Player::on("......>R");
        player.settings().reduced_motion = Some(is_reduced);
        player.step();
        let [shaken, resting] = [20, 300].map(|ms| {
            player.wait(ms);
            camera(&mut player)
        });
        assert_eq!(shaken != resting, !is_reduced);
    }
}

fn camera(player: &mut Player) -> Transform {
    let world = player.world();
    *world.query_filtered::<&Transform, With<Camera>>().single(world).unwrap()
}

#[test]
fn somebody_elses_crash_shakes_nothing_and_is_not_heard_as_a_death() {
    let mut player = Player::on("......>R");
    player.step();
    let mut crash = player.world().resource_mut::<Messages<Collided>>().drain().next().unwrap();
    player.wait(1000);
    player.heard();
    let resting = camera(&mut player);
    crash.snake = 1;
    player.world().write_message(crash);
    player.wait(40);
    assert_eq!(camera(&mut player), resting);
    assert_eq!(player.heard(), [Cue::Play { sound: Sound::Bump, semitones: 0 }]);
}

#[test]
fn nothing_flashes_more_than_three_times_a_second() {
    let mut player = Player::on("......>R");
    player.step();
    let crash = player.world().resource_mut::<Messages<Collided>>().drain().next().unwrap();
    let mut flashes = 0;
    for _ in 0..50 {
        player.world().write_message(crash);
        player.frame(20);
        let world = player.world();
        let mut sparks = world.query::<(&Spark, &Sprite)>();
        // A flash is larger than its cell, and a spark is far smaller.
        flashes += sparks
            .iter(world)
            .filter(|(_, it)| it.custom_size.unwrap().x > 1.0 && it.color.alpha() > 0.69)
            .count();
    }
    assert!((2..=3).contains(&flashes), "{flashes}");
}

#[test]
fn the_snake_slides_by_default_except_in_the_console() {
    for (place, slides) in [(Some(Place::Meadow), true), (None, false)] {
        let mut player = Player::starting(Mode::Arcade, "");
        player.settings().place = place;
        player.step();
        assert_eq!(player.count::<Sliding>() > 0, slides);
    }
}

#[test]
fn the_end_card_leaves_the_crash_in_view_and_the_board_where_it_was() {
    for picture in [". . . . >>v .U<", ". . . . ....>>v .....U<", ".U .^"] {
        let mut player = Player::on(picture);
        let before = camera(&mut player);
        player.finish();
        player.wait(1000);
        assert_eq!(camera(&mut player), before);
        let head = player.snake().body[0];
        let head = player.pixel(head.x, head.y);
        let world = player.world();
        let mut cards = world.query_filtered::<(&ComputedNode, &UiGlobalTransform), With<Card>>();
        let (node, place) = cards.single(world).unwrap();
        assert!(!Rect::from_center_size(place.translation, node.size).contains(head), "{picture}");
    }
}

#[test]
fn a_new_skin_can_be_worn_from_the_card_that_shows_it() {
    let mut player = Player::new();
    player.go(&["Campaign", "Play"]);
    player.solve(&Stage::all()[0]);
    assert!(player.pictures().contains(&Picture::Skin(Skin::Bee)));
    player.reads("★ 6");
    player.choose("Wear it");
    assert_eq!(player.settings().skin, Skin::Bee);
}
