//! What answers the player on the board.

use crate::support::Player;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use blocksnake::internals::Bulge;
use blocksnake::internals::Card;
use blocksnake::internals::Layout;
use blocksnake::internals::Sliding;
use blocksnake::internals::Spark;
use blocksnake::rules::Collided;
use blocksnake::rules::Mode;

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
        let mut has_shaken = |ms| {
            player.wait(ms);
            let world = player.world();
            world.query_filtered::<&Transform, With<Camera>>().single(world).unwrap().translation.x
                != 0.0
        };
        assert_eq!([has_shaken(20), has_shaken(300)], [!is_reduced, false]);
    }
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
        let cell = world.resource::<Layout>().cell as f32;
        flashes += sparks
            .iter(world)
            .filter(|(_, it)| it.custom_size.unwrap().x > cell && it.color.alpha() > 0.69)
            .count();
    }
    assert!((2..=3).contains(&flashes), "{flashes}");
}

#[test]
fn the_snake_slides_by_default_except_in_classic() {
    for (mode, slides) in [(Mode::Arcade, true), (Mode::Classic, false)] {
        let mut player = Player::starting(mode, "");
        player.step();
        assert_eq!(player.count::<Sliding>() > 0, slides);
    }
}

#[test]
fn the_end_card_keeps_its_place_and_leaves_the_crash_in_view() {
    let cards = [". . . . >>v .U<", ". . . . ....>>v .....U<", ".U .^"].map(|picture| {
        let mut player = Player::on(picture);
        player.finish();
        player.wait(1000);
        let head = player.snake().body[0];
        let (head, world) = (player.pixel(head.x, head.y), player.world());
        let slid =
            world.query_filtered::<&Transform, With<Camera>>().single(world).unwrap().translation.y;
        let (node, place) = world
            .query_filtered::<(&ComputedNode, &UiGlobalTransform), With<Card>>()
            .single(world)
            .unwrap();
        let (card, head) =
            (Rect::from_center_size(place.translation, node.size), head + Vec2::Y * slid);
        assert!(!card.contains(head) && (0.0..720.0).contains(&head.y), "{picture}");
        card
    });
    assert_eq!(cards, [cards[0]; 3]);
}

#[test]
fn the_hint_at_the_start_leaves_the_first_apple_in_view() {
    let mut player = Player::new();
    player.go(&["Campaign", "Play"]);
    player.frame(0);
    let food = player.game().food[0];
    let (apple, world) = (player.pixel(food.x, food.y), player.world());
    let mut texts = world.query::<(&Text, &UiGlobalTransform)>();
    let (_, hint) = texts.iter(world).find(|(text, _)| text.0 == "Eat 6.").unwrap();
    assert!((hint.translation.y - apple.y).abs() > 150.0, "{apple}");
}
