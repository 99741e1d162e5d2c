//! A game as the line of JSON that `sim` prints. What a game does not use is left out.

use std::io::{self, Write};

use serde::Serialize;

use crate::rules::{Cell, FoodKind, Ground, Snapshot, Twists, bonus_worth};

type Point = [i32; 2];

#[derive(Default, Serialize)]
struct State {
    step: u64,
    seed: u64,
    board: Point,
    snakes: Vec<SnakeState>,
    food: Vec<Point>,
    level: u32,
    step_ms: u128,
    status: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<u32>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wrap: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    twists: Option<Twists>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    walls: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    portals: Vec<[Point; 2]>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pairs: Vec<[Point; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonus: Option<Bonus>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    poison: Vec<Point>,
}

#[derive(Serialize)]
struct SnakeState {
    body: Vec<Point>,
    heading: &'static str,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
}

#[derive(Serialize)]
struct Bonus {
    cell: Point,
    steps_left: u64,
    worth: u32,
}

fn point(cell: Cell) -> Point {
    [cell.x, cell.y]
}

/// Each pair is listed once, from the end that comes first in row order.
fn pair(one: Cell, other: Option<Cell>) -> Option<[Point; 2]> {
    other.filter(|other| (one.y, one.x) < (other.y, other.x)).map(|other| [one, other].map(point))
}

pub(super) fn print(game: &Snapshot, output: &mut impl Write) -> io::Result<()> {
    let options = &game.options;
    let snakes = game.snakes.iter().map(|snake| SnakeState {
        body: snake.body.iter().copied().map(point).collect(),
        heading: snake.heading.word(),
        score: snake.score,
        status: (options.snakes > 1).then(|| snake.status.word()),
    });
    let mut state = State {
        step: game.step,
        seed: options.seed,
        board: [options.board.width(), options.board.height()],
        snakes: snakes.collect(),
        level: game.level(),
        step_ms: game.step_time().as_millis(),
        status: game.snakes[0].status.word(),
        goal: options.goal(),
        wrap: options.wrap,
        twists: Some(options.twists).filter(|twists| *twists != Twists::default()),
        ..State::default()
    };
    state.add_the_food(game);
    if options.maze.is_some() || !game.walls.is_empty() {
        state.add_the_terrain(game);
    }
    writeln!(output, "{}", serde_json::to_string(&state)?)?;
    output.flush()
}

impl State {
    fn add_the_food(&mut self, game: &Snapshot) {
        for food in game.foods() {
            let cell = point(food.cell);
            self.food.extend(food.kind.nourishes().then_some(cell));
            self.pairs.extend(pair(food.cell, food.partner(&game.special)));
            self.poison.extend((food.kind == FoodKind::Poison).then_some(cell));
            if let FoodKind::Bonus { until } = food.kind {
                let worth = bonus_worth(until, game.step + 1, game.options.board);
                self.bonus = Some(Bonus { cell, steps_left: until - game.step, worth });
            }
        }
        self.food.sort_by_key(|&[x, y]| (y, x));
    }

    fn add_the_terrain(&mut self, game: &Snapshot) {
        let terrain = game.terrain();
        for cell in game.options.board.cells() {
            match terrain.ground(cell) {
                Ground::Wall => self.walls.push(point(cell)),
                Ground::Portal { other, .. } => self.portals.extend(pair(cell, other)),
                _ => {}
            }
        }
    }
}
