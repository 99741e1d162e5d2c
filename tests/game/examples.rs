//! The examples, headless. Each is a module here, so its own tests run with no binary of its own.

use bevy::prelude::KeyCode::*;
use blocksnake::internals::{ChosenSeed, Screen};

use crate::support::Player;

#[path = "../../examples/hedges.rs"]
#[expect(dead_code, reason = "its main is not called")]
mod hedges;
#[path = "../../examples/hill_in_the_game.rs"]
#[expect(dead_code, reason = "its main is not called")]
mod hill_in_the_game;
#[path = "../../examples/minimal.rs"]
#[expect(dead_code, reason = "its main is not called")]
mod minimal;

#[test]
fn a_house_rule_holds_in_the_game_in_a_saved_game_and_in_its_replay() {
    let mut player = Player::new();
    hill_in_the_game::plugin(&mut player.app);
    player.world().insert_resource(ChosenSeed(Some(7)));
    player.settings().game.set_board("8x8".parse().ok());
    player.tap(&[Space]);
    // The start is at 5, 1, just above the hill.
    for key in [ArrowDown, ArrowLeft, ArrowDown, ArrowRight] {
        player.tap(&[key]);
        player.step();
    }
    let left = player.game();
    assert_eq!((left.snakes[0].bonus, left.walls.len()), (1, 4));

    player.tap(&[Escape]);
    player.choose("Continue");
    assert_eq!(player.game(), left);
    player.choose("Resume");
    player.finish();
    let end = player.game();
    player.tap(&[KeyV]);
    for _ in 0..20 {
        player.frame(200);
    }
    assert_eq!((player.screen(), player.game()), (Screen::Viewer, end));
    assert!(!player.text().contains("does not end as it claims"));
}

#[test]
fn the_tutorials_code_is_all_of_the_example_and_nothing_else() {
    let tutorial = include_str!("../../docs/tutorial.md");
    let blocks = tutorial.split("```rust\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let in_the_tutorial: Vec<_> =
        blocks.flat_map(str::lines).filter(|line| !line.is_empty()).collect();
    let example = include_str!("../../examples/minimal.rs").lines();
    let in_the_example: Vec<_> =
        example.filter(|line| !line.is_empty() && !line.starts_with("//!")).collect();
    assert_eq!(in_the_tutorial, in_the_example);
}
