//! The grid-to-sprite system, and the layout.

use std::collections::HashSet;

use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use blocksnake::internals::{BoardSprite, Layout, Shape};
use blocksnake::rules::{Cell, Direction, Food, Mode, SnakeSegment};

use crate::support::Player;
use blocksnake::internals::Face;
use blocksnake::internals::Panel;
use blocksnake::internals::Skin;
use blocksnake::internals::Theme;

fn shapes(player: &mut Player) -> HashSet<(i32, i32, Shape)> {
    let world = player.world();
    let mut sprites = world.query::<&BoardSprite>();
    sprites.iter(world).map(|sprite| (sprite.cell.x, sprite.cell.y, sprite.shape)).collect()
}

#[test]
fn each_occupied_cell_has_one_sprite_and_the_body_shows_its_links() {
    use Direction::*;
    let mut player = Player::on(">>v* \n ..D");
    player.step();
    let expected = HashSet::from([
        (1, 0, Shape::Body([Some(Right), None])),
        (2, 0, Shape::Body([Some(Down), Some(Left)])),
        (2, 1, Shape::Body([Some(Down), Some(Up)])),
        (2, 2, Shape::Head { facing: Down, neck: Some(Up), face: Face::Calm }),
        (3, 0, Shape::Picture("food")),
    ]);
    assert_eq!(shapes(&mut player), expected);
    let world = player.world();
    assert_eq!(world.query::<&BoardSprite>().iter(world).count(), 5);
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
    assert!(panel.min.x >= 30 * layout.cell && panel.max.x <= 1280);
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
            let cell = world.resource::<Layout>().cell;
            let window = Rect::new(0.0, -(height as f32), width as f32, 0.0);
            for (sprite, place) in world.query::<(&Sprite, &Transform)>().iter(world) {
                let image = world.resource::<Assets<Image>>().get(&sprite.image).unwrap();
                let is_the_floor =
                    sprite.custom_size == Some((image.size() * cell as u32).as_vec2());
                assert!(is_the_floor || image.size().as_ivec2() == IVec2::splat(cell));
                let rect =
                    Rect::from_center_size(place.translation.xy(), sprite.custom_size.unwrap());
                assert_eq!((rect.min.fract(), rect.size() % cell as f32), (Vec2::ZERO, Vec2::ZERO));
                assert_eq!(window.union(rect), window, "{board} in {width} × {height}");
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
fn twelve_skins_differ_in_pattern_where_there_is_no_colour() {
    let mut player = Player::on(">>R");
    player.settings().theme = Theme::Console;
    let bodies = Skin::ALL.iter().map(|&skin| {
        player.settings().skin = skin;
        player.frame(0);
        player.block(1, 0)
    });
    assert_eq!(HashSet::<_>::from_iter(bodies).len(), 12);
}
