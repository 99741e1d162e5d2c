//! Puzzles in the window, and making one.

use bevy::input::keyboard::KeyCode::*;
use blocksnake::internals::{Editor, Screen, Sign, Store};
use blocksnake::rules::Twist;

use crate::support::{Player, laid_out, run};

fn in_a_puzzle(rows: &str) -> Player {
    let mut player = Player::new();
    player.settings().game.maze = laid_out("puzzle = true", rows).options.maze;
    player.settings().game.twists[Twist::Walls as usize] = true;
    player.tap(&[Space]);
    player
}

#[test]
fn each_press_is_a_step_a_fatal_one_is_refused_and_undo_is_free() {
    let mut player = in_a_puzzle(".@.* ...*");
    player.wait(1200);
    player.tap(&[ArrowUp, ArrowLeft]);
    assert_eq!((player.steps(), player.screen()), (0, Screen::Play));
    player.tap(&[ArrowRight, ArrowDown, ArrowLeft, KeyZ, KeyZ, ArrowRight]);
    player.sees(".>>R ...*");
    player.tap(&[ArrowDown]);
    player.frame(600);
    player.reads("3 steps");
    assert_eq!(run(&format!("verify {}", player.path("last.json").display()), "").code, 0);
}

#[test]
fn a_hint_shows_the_way_or_says_that_there_is_none() {
    let mut player = in_a_puzzle("#*## .@.* #...");
    player.tap(&[KeyV]);
    player.wait(100);
    player.reads("Follow the line");
    assert!(player.count::<Sign>() > 1);
    player.tap(&[ArrowUp, KeyV]);
    player.wait(100);
    player.reads("No way from here");
    player.tap(&[KeyR]);
    assert_eq!((player.steps(), player.count::<Sign>()), (0, 0));
}

#[test]
fn a_puzzle_that_is_left_goes_on_where_it_was() {
    let mut player = in_a_puzzle(".@o.x ....*");
    player.tap(&[ArrowRight]);
    let (before, mut later) = (player.game(), player.vanish());
    later.go(&["Continue", "Resume"]);
    later.wait(1500);
    assert_eq!(later.game(), before);
}

#[test]
fn the_editor_makes_a_puzzle_and_takes_its_par_from_a_win() {
    let mut player = crate::editor::drawing(Player::new());
    player.choose("Food");
    let pixel = player.pixel(7, 7);
    player.drag(&[pixel]);
    player.go(&["Options", "Puzzle", "Draw", "Try"]);
    player.tap(&[ArrowRight, ArrowRight]);
    player.frame(0);
    player.frame(600);
    player.choose("Make 2 steps");
    let text = player.world().resource::<Editor>().maze.to_string();
    assert!(text.contains("puzzle = true\npar = 2") && text.contains(".@.*."), "{text}");
}

#[test]
fn a_dead_end_is_still_named_after_a_pause_and_while_saving_fails() {
    let mut player = in_a_puzzle("#*## .@.* #...");
    player.tap(&[ArrowUp]);
    player.tap(&[KeyP]);
    player.tap(&[KeyP]);
    player.reads("No way from here");
    // Nothing can be written where a folder is in the way.
    player.world().resource::<Store>().stage("saves", "");
    assert!(player.world().resource::<Store>().flush().is_err());
    (0..30).for_each(|_| player.frame(500));
    player.reads("Not saved|No way from here");
}

#[test]
fn the_solver_follows_the_drawing_and_sharing_a_hopeless_puzzle_asks_first() {
    let mut player = Player::new();
    player.go(&["Create", "New puzzle"]);
    player.reads("There is nothing to do");
    let put = |player: &mut Player, thing, x, y| {
        player.choose(thing);
        let pixel = player.pixel(x, y);
        player.drag(&[pixel]);
        (0..200).for_each(|_| player.frame(0));
    };
    put(&mut player, "Food", 6, 4);
    player.reads("Solvable in 4");
    player.choose("Share");
    assert!(player.shared_link().contains("#maze="));

    // A crate in a corner can never be pushed.
    put(&mut player, "Mark", 4, 6);
    put(&mut player, "Crate", 0, 0);
    player.reads("It cannot be solved.");
    player.go(&["Share", "Cancel"]);
    assert!(player.sent.is_empty());
    player.go(&["Share", "Share it anyway"]);
    assert_eq!((player.sent.len(), player.screen()), (1, Screen::Canvas));
}

#[test]
fn a_held_undo_repeats() {
    let mut player = in_a_puzzle(".@....* ......*");
    player.tap(&[ArrowRight, ArrowRight, ArrowRight]);
    for is_repeat in [false, true] {
        player.key(KeyZ, bevy::input::ButtonState::Pressed, is_repeat);
        player.frame(0);
    }
    assert_eq!(player.steps(), 1);
}
