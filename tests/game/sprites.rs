//! The grid-to-sprite system, and the layout.

use std::collections::HashSet;

use bevy::camera::ScalingMode;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use blocksnake::internals::{BoardSprite, Layout, Palette, Shape};
use blocksnake::rules::{Cell, Direction, Food, Mode, Place, SnakeSegment};

use crate::support::Player;
use blocksnake::internals::Face;
use blocksnake::internals::Panel;
use blocksnake::internals::Skin;
use blocksnake::internals::Theme;

fn shapes(player: &mut Player) -> HashSet<(i32, i32, Shape)> {
    let world = player.world();
    let mut sprites = world.query::<&BoardSprite>();
    let sprites = sprites.iter(world).filter(|sprite| !matches!(sprite.shape, Shape::Wall { .. }));
    sprites.map(|sprite| (sprite.cell.x, sprite.cell.y, sprite.shape)).collect()
}

#[test]
fn each_occupied_cell_has_one_sprite_and_the_body_shows_its_links() {
    use Direction::*;
    let mut player = Player::on(">>v* \n ..D");
    player.step();
    let expected = HashSet::from([
        (1, 0, Shape::Body { sides: [Some(Right), None], tip: None }),
        (2, 0, Shape::Body { sides: [Some(Down), Some(Left)], tip: None }),
        (2, 1, Shape::Body { sides: [Some(Down), Some(Up)], tip: None }),
        (2, 2, Shape::Head { facing: Down, neck: Some(Up), face: Face::Calm }),
        (3, 0, Shape::Picture("food")),
    ]);
    assert_eq!(shapes(&mut player), expected);
    let world = player.world();
    assert_eq!(world.query::<&BoardSprite>().iter(world).count(), 5 + 4 * 9, "and the frame");
    let mut on_rules = world.query_filtered::<&Sprite, Or<(With<SnakeSegment>, With<Food>)>>();
    assert_eq!(on_rules.iter(world).count(), 0);
}

#[test]
fn a_step_touches_only_the_ends_of_the_snake() {
    let mut player = Player::on(">>>>>>>v v<<<<<<< >>R");
    let before = player.world().change_tick();
    player.step();
    let world = player.world();
    let now = world.change_tick();
    let mut sprites = world.query::<(&BoardSprite, Ref<Sprite>)>();
    let touched =
        sprites.iter(world).filter(|(_, it)| it.last_changed().is_newer_than(before, now));
    let touched: HashSet<_> = touched.map(|(sprite, _)| (sprite.cell.x, sprite.cell.y)).collect();
    assert_eq!(touched, HashSet::from([(1, 0), (2, 2), (3, 2)]));
}

#[test]
fn the_head_shows_a_queued_turn_in_the_frame_of_the_press() {
    let mut player = Player::starting(Mode::Classic, "");
    player.tap(&[ArrowLeft]);
    let head =
        Shape::Head { facing: Direction::Left, neck: Some(Direction::Down), face: Face::Calm };
    assert!(
        shapes(&mut player)
            .is_superset(&HashSet::from([(25, 10, head), (5, 1, Shape::Picture("star"))]))
    );
}

#[test]
fn the_end_shows_the_whole_snake_and_the_cell_that_killed_it() {
    let mut player = Player::on("...>>>>R");
    player.step();
    let shapes = shapes(&mut player);
    assert_eq!(shapes.len(), 5 + 1 + 1);
    assert!(shapes.contains(&(8, 0, Shape::Picture("crash"))));
}

#[test]
fn the_board_stays_visible_in_a_pause() {
    let mut player = Player::on(">>R*");
    let before = shapes(&mut player);
    player.tap(&[Enter]);
    assert_eq!(shapes(&mut player), before);
}

#[test]
fn arcades_screen_is_40_by_20_blocks_with_the_panel_on_the_right() {
    let mut player = Player::starting(Mode::Arcade, "");
    let layout = player.world().resource::<Layout>();
    let Panel::Beside(panel) = layout.panel else { panic!("{layout:?}") };
    assert_eq!((layout.cell, layout.frame()), (1280 / 40, IVec2::new(30, 20)));
    assert_eq!([panel.min.x, panel.max.x], [30 * layout.cell, 39 * layout.cell]);
    player.reads("Level: 1|Score: 0");
    assert_eq!(player.block(38, 9), player.block(28, 9));
}

#[test]
fn classics_score_is_a_line_of_text_under_the_board() {
    let mut player = Player::starting(Mode::Classic, "");
    player.reads("Score: 0");
    let layout = player.world().resource::<Layout>();
    assert_eq!(layout.score_line.unwrap().min.y, layout.rect(Cell::new(0, 20)).max.y);
}

#[test]
fn arcades_colours_change_with_its_level() {
    let walls = [1, 2, 3].map(|level| {
        let mut player = Player::new();
        player.settings().game.level = level;
        player.tap(&[Space]);
        player.block(-1, 0)
    });
    assert_eq!(HashSet::from(walls).len(), 3);
}

#[test]
fn a_change_of_size_or_of_theme_touches_no_sprite_of_the_board() {
    let mut player = Player::on(">>>R*");
    let before = player.world().change_tick();
    let picture = player.block(1, 0);
    player.settings().theme = Theme::Amber;
    player.resize(700, 900, 1.0);
    assert_ne!(player.block(1, 0), picture);
    let world = player.world();
    let now = world.change_tick();
    let mut sprites = world.query_filtered::<Ref<Transform>, With<BoardSprite>>();
    assert!(!sprites.iter(world).any(|place| place.last_changed().is_newer_than(before, now)));
}

#[test]
fn in_a_place_walls_join_up_and_the_tail_tapers() {
    let mut player = Player::on(">>>R ...... .##");
    player.settings().place = Some(Place::Meadow);
    player.frame(0);
    let world = player.world();
    let mut sprites = world.query::<&BoardSprite>();
    let shape = |(x, y)| sprites.iter(world).find(|it| it.cell == Cell::new(x, y)).unwrap().shape;
    let [left, right, tail, next, body] = [(1, 2), (2, 2), (0, 0), (1, 0), (2, 0)].map(shape);
    assert!(matches!(left, Shape::Wall { is_open: [true, false, true, true], .. }));
    assert!(matches!(right, Shape::Wall { is_open: [true, true, true, false], .. }));
    assert!(matches!(
        [tail, next, body],
        [
            Shape::Body { tip: Some(1), .. },
            Shape::Body { tip: Some(-7), .. },
            Shape::Body { tip: None, .. }
        ]
    ));
}

#[test]
fn a_place_moves_only_with_the_steps_and_never_with_reduced_motion() {
    for is_reduced in [false, true] {
        let mut player = Player::starting(Mode::Arcade, "");
        player.settings().place = Some(Place::Foundry);
        player.settings().reduced_motion = Some(is_reduced);
        let top_wall = |player: &mut Player| Vec::from_iter((0..28).map(|x| player.block(x, -1)));
        player.frame(0);
        let before = top_wall(&mut player);
        player.wait(900);
        assert!(top_wall(&mut player) == before);
        for _ in 0..4 {
            player.step();
        }
        assert_eq!(top_wall(&mut player) == before, is_reduced);
    }
}

#[test]
fn each_game_has_its_place_unless_the_player_has_chosen_one() {
    let place = |player: &mut Player| player.world().resource::<Palette>().place;
    let mut player = Player::new();
    player.go(&["Campaign", "Play"]);
    assert_eq!(place(&mut player), Place::Meadow);
    player.paste("place = Ruins\n.....\n.@...\n.....\n.....\n.....");
    player.choose("Try it");
    assert_eq!(place(&mut player), Place::Ruins);
    assert!(player.game().options.maze.unwrap().to_string().contains("version = 3"));
    player.settings().place = Some(Place::Circuit);
    player.frame(0);
    assert_eq!(place(&mut player), Place::Circuit);
}

#[test]
fn only_the_thumbnails_that_are_in_view_have_pixels() {
    let bytes = [20, 200].map(|count| {
        let mazes = Vec::from_iter((0..count).map(|index| {
            (
                format!("mazes/{index}.maze"),
                format!("name = M{index}\n.@...\n.....\n.....\n.....\n....."),
            )
        }));
        let mut player = Player::with_files(&Vec::from_iter(
            mazes.iter().map(|(name, text)| (name.as_str(), text.as_bytes())),
        ));
        player.choose("Create");
        player.wait(100);
        let world = player.world();
        let mut nodes = world.query::<&ImageNode>();
        let images =
            nodes.iter(world).filter_map(|node| world.resource::<Assets<Image>>().get(&node.image));
        images.map(|image| image.data.as_ref().unwrap().len()).sum::<usize>()
    });
    assert!(bytes[0] > 0 && bytes[0] == bytes[1], "{bytes:?}");
}

#[test]
fn resizing_keeps_the_game_and_cells_stay_equal_whole_and_inside_the_window() {
    for (mode, board) in [(Mode::Arcade, ""), (Mode::Classic, "100x20"), (Mode::Arcade, "256x256")]
    {
        let mut player = Player::starting(mode, board);
        let game = player.game();
        for (width, height, scale) in
            [(801, 601, 1.0), (1920, 1080, 1.25), (360, 320, 1.0), (1439, 2999, 3.5)]
        {
            player.resize(width, height, scale);
            assert_eq!(player.game(), game);
            let world = player.world();
            let cell = world.resource::<Layout>().cell as f32;
            let window = Vec2::new(width as f32, height as f32);
            let (camera, projection) =
                world.query::<(&Transform, &Projection)>().single(world).unwrap();
            let Projection::Orthographic(OrthographicProjection {
                scaling_mode: ScalingMode::Fixed { width: across, .. },
                ..
            }) = *projection
            else {
                panic!("{projection:?}")
            };
            assert!((across * cell - window.x).abs() < 0.01);
            let centre = camera.translation.xy();
            for (sprite, place) in world.query::<(&Sprite, &Transform)>().iter(world) {
                let image = world.resource::<Assets<Image>>().get(&sprite.image).unwrap();
                let size = sprite.custom_size.unwrap() * cell;
                assert_eq!(image.size().as_vec2(), size);
                let corner = (place.translation.xy() - centre) * cell + (window - size) / 2.0;
                assert!(corner.abs_diff_eq(corner.round(), 0.01), "{corner}");
                let corner = corner.round();
                assert!(
                    corner.min_element() >= 0.0 && (corner + size).cmple(window).all(),
                    "{board} in {window}"
                );
            }
        }
    }
}

#[test]
fn head_body_wall_and_food_differ_in_shape_and_not_only_in_colour() {
    for mode in [Mode::Arcade, Mode::Classic] {
        let mut player = Player::starting(mode, "");
        let game = player.game();
        let cells =
            [game.snakes[0].body[0], game.snakes[0].body[1], game.food[0], Cell::new(-1, 0)];
        let pictures = cells.map(|cell| player.block(cell.x, cell.y));
        assert_eq!(HashSet::from(pictures).len(), 4);
    }
}

#[test]
fn the_skins_differ_in_pattern_where_there_is_no_colour() {
    let mut player = Player::on(">>R");
    player.settings().theme = Theme::Phosphor;
    let bodies = Skin::ALL.iter().map(|&skin| {
        player.settings().skin = skin;
        player.frame(0);
        player.block(1, 0)
    });
    assert_eq!(HashSet::<_>::from_iter(bodies).len(), Skin::ALL.len());
}
