use bevy::picking::pointer::{PointerAction, PointerId};
use bevy::prelude::KeyCode::*;
use bevy::prelude::{PointerButton, Vec2};
use blocksnake::internals::{Editor, Layout, Outgoing, Screen};

use crate::support::Player;
use blocksnake::rules::Maze;

pub fn drawing(mut player: Player) -> Player {
    player.go(&["Create", "Draw"]);
    player
}

fn row(player: &mut Player, y: usize) -> String {
    let text = player.world().resource::<Editor>().maze.to_string();
    text.split_once("\n\n").unwrap().1.lines().nth(y).unwrap().into()
}

fn drag(player: &mut Player, cells: &[(i32, i32)]) {
    let pixels: Vec<_> = cells.iter().map(|&(x, y)| player.pixel(x, y)).collect();
    player.drag(&pixels);
}

#[test]
fn a_drag_paints_with_no_gaps_rubs_out_from_a_wall_and_is_undone_whole() {
    let mut player = drawing(Player::new());
    drag(&mut player, &[(1, 7), (8, 7)]);
    assert_eq!(row(&mut player, 7), ".####@###...........");
    drag(&mut player, &[(2, 7), (3, 7)]);
    assert_eq!(row(&mut player, 7), ".#..#@###...........");
    player.tap(&[KeyZ, KeyZ]);
    assert_eq!(row(&mut player, 7), ".....@..............");
}

#[test]
fn keys_paint_walls_portals_and_starts() {
    let mut player = drawing(Player::new());
    player.tap(&[Enter, ArrowRight, ArrowRight, Enter, ArrowRight]);
    player.choose("Portal");
    player.tap(&[ArrowRight, Space]);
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
    later.choose("New maze");
    assert_eq!(later.screen(), Screen::Unsaved);
    later.choose("Save it first");
    assert_eq!(row(&mut later, 7), ".....@..............");
    assert!(later.file(&later.files("mazes")[0]).contains(".....@....#"));
}

#[test]
fn a_maze_is_shared_as_a_file_and_as_a_link_that_plays() {
    let mut player = drawing(Player::new());
    player.tap(&[Space]);
    player.go(&["Options", "Width", "Share a file"]);
    let Outgoing::File { name, text } = player.shared() else { panic!("no file") };
    player.choose("Share a link");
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
    player.tap(&[Space]);
    player.choose("Options");
    player.click("Width", 0.0);
    player.tap(&[[ArrowLeft; 10], [ArrowRight; 10]].concat());
    assert_eq!(row(&mut player, 7), ".....@....#........");
}

#[test]
fn a_stroke_that_begins_on_the_head_is_undone() {
    let mut player = drawing(Player::new());
    drag(&mut player, &[(5, 7), (8, 7)]);
    assert_eq!(row(&mut player, 7), ".....@###...........");
    player.tap(&[KeyZ]);
    assert_eq!(row(&mut player, 7), ".....@..............");
}

#[test]
fn a_line_a_box_a_fill_and_the_eraser_each_make_one_change() {
    let mut player = drawing(Player::new());
    for (tool, cells, expected) in [
        ("Line", &[(0, 2), (9, 9), (2, 2)][..], "###................."),
        ("Box", &[(8, 1), (12, 4)], "###.....#...#......."),
        ("Fill", &[(10, 3)], "###.....#####......."),
        ("Eraser", &[(1, 2), (9, 2)], "#.........###......."),
    ] {
        let before = row(&mut player, 2);
        player.choose(tool);
        drag(&mut player, cells);
        player.choose("Undo");
        assert_eq!(row(&mut player, 2), before);
        player.choose("Redo");
        assert_eq!(row(&mut player, 2), expected);
    }
}

#[test]
fn the_mirror_draws_on_the_other_sides() {
    let mut player = drawing(Player::new());
    player.go(&["Mirror"; 3]);
    drag(&mut player, &[(1, 2), (2, 2)]);
    assert_eq!([2, 11].map(|y| row(&mut player, y)), [".##..............##."; 2]);
}

#[test]
fn control_shift_z_redoes() {
    let mut player = drawing(Player::new());
    player.tap(&[Space, KeyZ]);
    [ControlLeft, ShiftLeft]
        .into_iter()
        .for_each(|key| player.key(key, bevy::input::ButtonState::Pressed, false));
    player.tap(&[KeyZ]);
    assert_eq!(row(&mut player, 7), ".....@....#.........");
}

#[test]
fn a_stroke_that_leaves_the_board_draws_nothing_on_its_way_back() {
    let mut player = drawing(Player::new());
    drag(&mut player, &[(2, 0), (2, -1), (9, -1), (9, 0)]);
    assert_eq!(row(&mut player, 0), "..#......#..........");
}

#[test]
fn two_fingers_zoom_and_draw_nothing() {
    let mut player = drawing(Player::new());
    let cell = player.world().resource::<Layout>().cell;
    let (down, up) = (
        PointerAction::Press(PointerButton::Primary),
        PointerAction::Release(PointerButton::Primary),
    );
    let fingers = [
        (0, down, 8),
        (1, down, 10),
        (1, PointerAction::Move { delta: Vec2::X }, 14),
        (1, up, 14),
        (0, up, 8),
    ];
    for (finger, action, pixel) in
        fingers.map(|(finger, action, x)| (finger, action, player.pixel(x, 3)))
    {
        player.point(PointerId::Touch(finger), action, pixel);
        player.frame(0);
    }
    assert!(player.world().resource::<Layout>().cell > 2 * cell);
    assert_eq!(row(&mut player, 3), ".".repeat(20));
}

#[test]
fn a_maze_is_renamed_copied_deleted_and_brought_back() {
    let mut player = Player::with_files(&[("mazes/old.maze", b"name = Old\n.@.#")]);
    let names = |player: &Player| {
        let mut names = Vec::from_iter(
            player
                .files("mazes")
                .iter()
                .map(|file| player.file(file).parse::<Maze>().unwrap().name().to_owned()),
        );
        names.sort();
        names
    };
    player.go(&["Create", "Old", "Rename"]);
    player.write("My ../den");
    player.reads("Done|Enter");
    player.tap(&[Enter]);
    player.choose("Copy");
    assert_eq!(names(&player), ["My ../den", "My ../den 2"]);
    player.choose("Delete");
    assert_eq!(names(&player), ["My ../den"]);
    player.choose("Undo the deletion");
    assert_eq!(names(&player), ["My ../den", "My ../den 2"]);
}

#[test]
fn a_maze_that_is_deleted_leaves_the_editor_too() {
    let mut player = Player::with_files(&[("mazes/old.maze", b"name = Old\n.@.#")]);
    player.go(&["Create", "Old", "Edit", "Back", "Old", "Delete"]);
    player.reads("Undo the deletion");
    assert!(!player.text().contains("not saved"));
}

#[test]
fn a_saved_maze_that_is_edited_across_a_reload_is_updated_and_keeps_its_notes() {
    let maze = b"name = Old\nauthor = Kim\n; tricky\n.@..\n....";
    let mut player = Player::with_files(&[("mazes/old.maze", maze)]);
    player.go(&["Create", "Old", "Edit"]);
    player.tap(&[Space]);
    let mut later = drawing(player.another());
    later.choose("Save");
    let [file] = &later.files("mazes")[..] else { panic!("{:?}", later.files("mazes")) };
    assert!(
        later
            .file(file)
            .ends_with("name = Old\nheading = right\nauthor = Kim\n; tricky\n\n.@..\n..#.\n")
    );
}

#[test]
fn a_deleted_maze_is_restored_or_removed_for_good_after_a_reload() {
    let mut player = Player::with_files(&[("mazes/a.maze", b".@.#"), ("mazes/b.maze", b".@..")]);
    player.go(&["Create", "a", "Delete", "b", "Delete"]);
    let mut later = player.another();
    later.go(&["Create", "Trash", "b", "Restore", "Delete all", "Keep"]);
    assert_eq!([later.files("mazes"), later.files("trash")], [["mazes/b.maze"], ["trash/a.maze"]]);
    later.go(&["Delete all", "Delete"]);
    later.reads("The trash is empty.");
    assert_eq!(later.files("trash"), [""; 0]);
}

#[test]
fn the_editor_leaves_the_game_on_the_board_alone() {
    let mut player = Player::new();
    player.score(1);
    let game = player.game();
    player.tap(&[Escape]);
    let mut player = drawing(player);
    let floor = player.count::<bevy::prelude::Sprite>();
    drag(&mut player, &[(1, 1), (3, 1)]);
    assert_eq!((player.game(), player.count::<bevy::prelude::Sprite>()), (game, floor + 3));
}

#[test]
fn a_maze_in_the_meadow_names_no_place_so_that_earlier_releases_open_it() {
    let mut player = drawing(Player::new());
    player.choose("Options");
    let text = |player: &mut Player| player.world().resource::<Editor>().maze.to_string();
    player.click("Place", 0.9);
    assert!(text(&mut player).contains("place = harbour"));
    player.click("Place", 0.1);
    assert!(text(&mut player).starts_with("version = 1") && !text(&mut player).contains("place"));
}
