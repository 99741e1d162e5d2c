use bevy::camera::NormalizedRenderTarget;
use bevy::picking::pointer::{Location, PointerAction, PointerId, PointerInput};
use bevy::prelude::KeyCode::*;
use bevy::prelude::{PointerButton, Vec2};
use blocksnake::internals::{Editor, Layout, Outgoing, Screen};
use blocksnake::rules::Cell;

use crate::support::Player;

pub fn drawing(mut player: Player) -> Player {
    for label in ["More", "Maze editor", "Draw"] {
        player.choose(label);
    }
    player
}

fn row(player: &mut Player, y: usize) -> String {
    let text = player.world().resource::<Editor>().maze.to_string();
    text.split_once("\n\n").unwrap().1.lines().nth(y).unwrap().into()
}

fn drag(player: &mut Player, from: (i32, i32), to: (i32, i32)) {
    let actions = [
        (PointerAction::Press(PointerButton::Primary), from),
        (PointerAction::Move { delta: Vec2::ONE }, to),
        (PointerAction::Release(PointerButton::Primary), to),
    ];
    for (action, (x, y)) in actions {
        let position = player.world().resource::<Layout>().rect(Cell::new(x, y)).center().as_vec2();
        let target = NormalizedRenderTarget::None { width: 1, height: 1 };
        let input = PointerInput::new(PointerId::Touch(0), Location { target, position }, action);
        player.world().write_message(input);
        player.frame(0);
    }
}

#[test]
fn a_drag_paints_with_no_gaps_rubs_out_from_a_wall_and_is_undone_whole() {
    let mut player = drawing(Player::new());
    drag(&mut player, (1, 7), (8, 7));
    assert_eq!(row(&mut player, 7), ".####@###...........");
    drag(&mut player, (2, 7), (3, 7));
    assert_eq!(row(&mut player, 7), ".#..#@###...........");
    player.tap(&[KeyZ, KeyZ]);
    assert_eq!(row(&mut player, 7), ".....@..............");
}

#[test]
fn keys_paint_walls_portals_and_starts() {
    let mut player = drawing(Player::new());
    player.tap(&[Enter, ArrowRight, ArrowRight, Enter, ArrowRight, KeyR, ArrowRight, Space]);
    player.tap(&[KeyV]);
    player.reads("lone portal");
    player.tap(&[ArrowRight, ArrowRight, Space, KeyR, KeyR, ArrowRight, ArrowRight, Space]);
    assert_eq!(row(&mut player, 7), ".....@....###.1.1.@.");
}

#[test]
fn trying_a_maze_leaves_no_trace_and_comes_back_to_the_drawing() {
    let mut player = drawing(Player::new());
    player.tap(&[Space, KeyV]);
    player.finish();
    assert_eq!(player.steps(), 5);
    player.tap(&[Escape]);
    assert!(player.screen() == Screen::Canvas && !player.path("last.json").exists());
}

#[test]
fn unsaved_work_outlives_the_window_and_is_not_replaced_without_asking() {
    let mut player = drawing(Player::new());
    player.tap(&[Space]);
    let mut later = drawing(player.another());
    assert_eq!(row(&mut later, 7), ".....@....#.........");

    later.tap(&[Escape]);
    for label in ["Open", "An empty board"] {
        later.choose(label);
    }
    assert_eq!(later.screen(), Screen::Unsaved);
    later.choose("Save it first");
    assert_eq!(row(&mut later, 7), ".....@..............");
    assert!(later.file(&later.files("mazes")[0]).contains(".....@....#"));
}

#[test]
fn a_maze_is_shared_as_a_file_and_as_a_link_that_plays() {
    let mut player = drawing(Player::new());
    player.tap(&[Space, Escape]);
    for label in ["Width", "Share as a file"] {
        player.choose(label);
    }
    let Outgoing::File { name, text } = player.shared() else { panic!("no file") };
    player.choose("Share as a link");
    let link = player.shared_link();
    assert_eq!(name, "blocksnake-maze.maze");

    let mut friend = Player::new();
    friend.paste(&link);
    friend.tap(&[Space]);
    let options = friend.game().options;
    assert_eq!((options.maze.unwrap().to_string(), options.board.width()), (text, 21));
}

#[test]
fn shrinking_too_far_and_growing_back_loses_nothing() {
    let mut player = drawing(Player::new());
    player.tap(&[Space, Escape]);
    player.tap(&[ArrowDown]);
    player.tap(&[[ArrowLeft; 11], [ArrowRight; 11]].concat()[..21]);
    assert_eq!(row(&mut player, 7), ".....@....#........");
}

#[test]
fn a_stroke_that_begins_on_the_head_is_undone() {
    let mut player = drawing(Player::new());
    drag(&mut player, (5, 7), (8, 7));
    assert_eq!(row(&mut player, 7), ".....@###...........");
    player.tap(&[KeyZ]);
    assert_eq!(row(&mut player, 7), ".....@..............");
}
