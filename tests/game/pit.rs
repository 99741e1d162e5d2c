//! The Pit in the window.

use bevy::input::ButtonState;
use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::KeyCode::*;
use bevy::prelude::Vec2;
use blocksnake::Recorder;
use blocksnake::internals::{
    BoardSprite, ChosenSeed, Controller, Driver, Layout, Records, Screen, Store,
};
use blocksnake::rules::pit::{Act, Dash, Life, act};
use blocksnake::rules::{Direction, Status};

use crate::backups::{back_up, merge};
use crate::support::{Player, run, scenes};

fn in_the_pit() -> Player {
    let mut player = Player::new();
    player.world().insert_resource(ChosenSeed(Some(7)));
    player.choose("The Pit");
    player
}

#[test]
fn one_press_goes_in_and_one_more_begins_the_next_life_in_the_same_world() {
    let mut player = in_the_pit();
    player.reads("40 of 40");
    player.dwell(120);
    player.finish();
    let end = player.game();
    let life = end.snakes[0].parts.get::<Life>();
    player.reads(&format!("{}|Length|★|#{}|Rank", life.longest, life.best_rank));
    assert_eq!(run(&format!("verify {}", player.path("last.json").display()), "").code, 0);

    player.tap(&[Space]);
    let next = player.game();
    assert_eq!((player.screen(), next.snakes[0].status), (Screen::Play, Status::Playing));
    assert!(next.walls == end.walls && (1..4).contains(&(next.step - end.step)));
    assert!(next.snakes[0].parts.get::<Life>().is_protected_in(next.step + 30));
    player.finish();
    assert_eq!(run(&format!("verify {}", player.path("last.json").display()), "").code, 0);
    assert!(player.another().world().resource::<Records>().pit.length >= life.longest);
}

#[test]
fn a_life_goes_on_after_a_reload_and_on_another_device_with_its_bests() {
    let mut player = in_the_pit();
    player.finish();
    player.tap(&[Space]);
    player.key(ShiftLeft, ButtonState::Pressed, false);
    player.dwell(40);
    assert!(player.snake().parts.get::<Dash>().is_held);
    let lost_at_most_a_second = player.steps() - 14;
    let mut later = player.vanish();
    later.choose("The Pit");
    assert_eq!(later.screen(), Screen::Pause);
    assert!(later.steps() >= lost_at_most_a_second);
    let game = later.game();
    let bests = later.world().resource::<Records>().pit;

    let mut other = Player::new();
    merge(&mut other, &back_up(&mut later));
    other.choose("The Pit");
    assert_eq!(other.game().to_string(), game.to_string());
    assert_eq!(other.world().resource::<Records>().pit, bests);
}

#[test]
fn a_long_life_keeps_only_its_last_minutes() {
    let mut player = in_the_pit();
    // Protection that never ends keeps it alive.
    let mut game = player.game();
    let mut life = Life::default();
    life.born = 1_000_000;
    game.snakes[0].parts.set(&life);
    game.snakes.truncate(2);
    game.options.snakes = 2;
    game.step = 2;
    game.restore(player.world());
    let recorder = Recorder::new(player.world());
    player.world().insert_resource(recorder);
    player.world().insert_resource(Driver::pit(Controller::Keys, &game.options, 1));
    // The rest of a frame has no part in it.
    while player.steps() < 4200 {
        player.world().run_schedule(bevy::app::FixedUpdate);
        if player.steps().is_multiple_of(100) || player.steps() < 5 {
            player.frame(70);
        }
    }
    player.tap(&[KeyP]);
    player.world().resource::<Store>().flush().unwrap();
    let replay = player.world().resource::<Recorder>().replay().clone();
    assert!((1900..2300).contains(&(replay.result.steps - replay.start().step)));
    assert_eq!(replay.verify().unwrap().snapshot().to_string(), player.game().to_string());
}

#[test]
fn the_view_follows_the_head_and_a_phone_sees_as_far_and_only_what_is_in_view_has_sprites() {
    let mut player = in_the_pit();
    player.dwell(60);
    for display in scenes::DISPLAYS {
        scenes::show_on(&mut player, display, Default::default());
        let head = player.snake().body[0];
        let layout = player.world().resource::<Layout>().clone();
        assert_eq!(layout.window.min_element() / layout.cell, 27);
        assert!(
            (layout.rect(head).center() - layout.window / 2).abs().max_element() <= 2 * layout.cell
        );
        let in_view = player.game().foods().filter(|food| layout.shows(food.cell)).count();
        let world = player.world();
        let sprites = Vec::from_iter(world.query::<&BoardSprite>().iter(world).map(|it| it.cell));
        assert!(sprites.len() > in_view && sprites.iter().all(|&cell| layout.shows(cell)));
    }
}

#[test]
fn the_snake_follows_the_mouse_until_a_key_steers() {
    let mut player = in_the_pit();
    player.wait(1100);
    let above = Vec2::new(640.0, 100.0);
    player.point(PointerId::Mouse, PointerAction::Move { delta: Vec2::splat(100.0) }, above);
    player.wait(300);
    assert_eq!(player.snake().heading, Direction::Up);
    player.tap(&[ArrowLeft]);
    player.wait(500);
    assert_eq!(player.snake().heading, Direction::Left);
}

#[test]
fn a_life_that_ends_at_once_is_praised_for_no_rank_and_no_tie() {
    let mut player = in_the_pit();
    for _ in 0..2 {
        player.tap(&[Space]);
        player.set_off();
        player.step();
        act(player.world(), 0, Act::Quit);
        player.finish();
        player.reads("Rank|Best");
    }
    player.reads("Game over");
    player.reads("Length|Best");
}
