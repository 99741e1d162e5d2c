//! A snapshot as a picture in text.

use std::fmt;

use super::Snapshot;
use crate::rules::{FoodKind, Ground, ObstacleKind, Thing};

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let board = self.options.board;
        let terrain = self.terrain();
        let ground = |cell| match terrain.ground(cell) {
            Ground::Wall => '#',
            Ground::Portal { digit, .. } => char::from(b'0' + digit),
            _ if self.options.is_an_exit(cell) => Thing::Exit.mark(),
            _ if self.marks.contains(&cell) => Thing::Mark.mark(),
            _ => '.',
        };
        let mut picture: Vec<_> = board.cells().map(ground).collect();
        for food in self.foods() {
            picture[board.index(food.cell)] = match food.kind {
                FoodKind::Plain | FoodKind::Roaming(_) | FoodKind::Remains => '*',
                FoodKind::Power(_) => '+',
                FoodKind::Pair(_) => '%',
                FoodKind::Bonus { .. } => '$',
                FoodKind::Poison => '!',
            };
        }
        for obstacle in &self.obstacles {
            let thing = match obstacle.kind {
                ObstacleKind::Crate => Thing::Crate,
                ObstacleKind::Stone(_) => Thing::Stone,
                ObstacleKind::Mine(_) => Thing::Mine,
            };
            picture[board.index(obstacle.cell)] = thing.mark();
        }
        for snake in &self.snakes {
            for (index, &cell) in snake.body.iter().enumerate() {
                picture[board.index(cell)] = match snake.left_by(index, &terrain) {
                    Some(heading) => ['^', '>', 'v', '<'][heading as usize],
                    None => snake.heading.letter(),
                };
            }
        }
        for row in picture.chunks(board.width() as usize) {
            writeln!(out, "{}", String::from_iter(row))?;
        }
        Ok(())
    }
}
