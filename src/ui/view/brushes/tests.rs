//! What must be told apart can be, with no colour.

use super::*;
use crate::data::settings::{Settings, Skin, Theme};
use crate::rules::{Direction, FoodKind, Mode, ObstacleKind, Power, Rival};
use crate::ui::view::blocks::{Face, MARK, exit_block, food_block, obstacle_block};
use crate::ui::view::coat::Coat;

const SIZE: i32 = 24;
const WALL: Block = (Shape::Wall { is_open: [true; 4], is_alive: false }, Ink::Wall);

/// How light each pixel of the block is, on its floor, from 0 to 1.
fn greys(brush: &Brush, block: Option<Block>) -> Vec<f32> {
    let mut stamp = brush.paint(floor_block(Cell::default()));
    if let Some(block) = block {
        stamp.draw(&brush.paint(block), IVec2::ZERO);
    }
    stamp.pixels.iter().map(|&pixel| Oklaba::from(Srgba::from_u8_array(pixel)).lightness).collect()
}

fn everything() -> Vec<Block> {
    let skins = Skin::ALL.iter().copied().map(Coat::Skin);
    let rivals = Rival::ALL.iter().copied().map(Coat::Rival);
    let coats = skins.chain(rivals).chain((1..4).map(Coat::of_seat));
    let body = Shape::Body { sides: [Some(Direction::Right), Some(Direction::Left)], tip: None };
    let head =
        Shape::Head { facing: Direction::Right, neck: Some(Direction::Left), face: Face::Calm };
    let foods = [
        FoodKind::Plain,
        FoodKind::Poison,
        FoodKind::Remains,
        FoodKind::Pair(1),
        FoodKind::Bonus { until: 9 },
    ];
    let foods = foods.into_iter().chain(Power::ALL.iter().copied().map(FoodKind::Power));
    let obstacles = [
        ObstacleKind::Crate,
        ObstacleKind::Stone(None),
        ObstacleKind::Mine(None),
        ObstacleKind::Mine(Some(3)),
    ];

    let mut blocks =
        vec![WALL, MARK, exit_block(true), exit_block(false), (Shape::Portal(1), Ink::Third)];
    blocks.push((head, Ink::Coat(Coat::of_seat(0))));
    blocks.push(food_block(FoodKind::Plain, Mode::Classic));
    blocks.extend(coats.map(|coat| (body, Ink::Coat(coat))));
    blocks.extend(foods.map(|kind| food_block(kind, Mode::Arcade)));
    blocks.extend(obstacles.map(|kind| obstacle_block(kind, 0)));
    blocks
}

#[test]
fn every_coat_and_thing_differs_from_the_floor_and_from_every_other_in_every_place() {
    let mut alike = Vec::new();
    for &place in Place::ALL {
        let palette = Palette::default().for_a_game(place, Mode::Arcade, 1);
        let brush = Brush { palette, size: SIZE, ..default() };
        let blocks: Vec<_> = everything().into_iter().map(Some).chain([None]).collect();
        let pictures: Vec<_> = blocks.iter().map(|&block| greys(&brush, block)).collect();
        for (index, one) in pictures.iter().enumerate() {
            for (other_index, other) in pictures.iter().enumerate().take(index) {
                let differing =
                    one.iter().zip(other).filter(|(a, b)| (*a - *b).abs() > 0.15).count();
                // Against the floor an eighth of the cell must stand out, and against another a 25th.
                let least = one.len() / if blocks[index].is_none() { 8 } else { 25 };
                if differing < least {
                    alike.push(format!(
                        "{place}: {:?} and {:?}",
                        blocks[index], blocks[other_index]
                    ));
                }
            }
        }
    }
    assert!(alike.is_empty(), "{}", alike.join("\n"));
}

#[test]
fn in_the_console_theme_wall_snake_and_food_are_one_block() {
    let palette = Palette::of(&Settings { theme: Theme::Console, ..default() });
    let brush = Brush { palette, size: SIZE, ..default() };
    let snake = Ink::Coat(Coat::of_seat(0));
    let head =
        Shape::Head { facing: Direction::Up, neck: Some(Direction::Down), face: Face::Hungry };
    let body = Shape::Body { sides: [Some(Direction::Up), None], tip: Some(1) };
    let wall = brush.paint(WALL);
    assert_eq!(
        [wall.at(IVec2::ZERO), wall.at(IVec2::splat(SIZE / 2))],
        [[0; 4], [0xc0, 0xc0, 0xc0, 0xff]]
    );
    let skins = Skin::ALL.iter().map(|&skin| (body, Ink::Coat(Coat::Skin(skin))));
    for block in skins.chain([(head, snake), food_block(FoodKind::Plain, Mode::Arcade)]) {
        assert!(brush.paint(block) == wall, "{block:?}");
    }
    // In a maze, a wall can be a single block.
    let brush = Brush { palette: palette.for_a_game(Place::Meadow, Mode::Arcade, 1), ..brush };
    for block in [(head, snake), food_block(FoodKind::Plain, Mode::Arcade)] {
        assert!(brush.paint(block) != wall, "{block:?}");
    }
}
