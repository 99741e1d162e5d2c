//! A game as the line of JSON that `sim` prints. What a game does not use is left out.

use serde::Serialize;

use crate::rules::pit::{Dash, Life, SHORTEST_DASHER};
use crate::rules::{
    Cell, FoodKind, Ground, HeldPower, ObstacleKind, Power, Snapshot, Statue, Status, Twists,
    bonus_worth,
};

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
    #[serde(skip_serializing_if = "Option::is_none")]
    elapsed_ms: Option<u128>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    par: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    survive: Option<u64>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    exits: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    powers: Vec<Pickup>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    roaming: Vec<Roaming>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    crates: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    marks: Vec<Point>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    stones: Vec<Timed>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mines: Vec<Timed>,
}

#[derive(Serialize)]
struct SnakeState {
    body: Vec<Point>,
    heading: &'static str,
    score: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    status: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    power: Option<Held>,
    #[serde(skip_serializing_if = "Option::is_none")]
    statue: Option<usize>,
    #[serde(flatten)]
    life: Option<InThePit>,
}

#[derive(Serialize)]
struct InThePit {
    moves_next: bool,
    dashing: bool,
    protected: bool,
    cut_off: u32,
}

#[derive(Serialize)]
struct Bonus {
    cell: Point,
    steps_left: u64,
    worth: u32,
}

#[derive(Serialize)]
struct Pickup {
    cell: Point,
    power: Power,
}

#[derive(Serialize)]
struct Held {
    name: Power,
    steps_left: u64,
}

#[derive(Serialize)]
struct Roaming {
    cell: Point,
    way: Point,
}

#[derive(Serialize)]
struct Timed {
    cell: Point,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps_left: Option<u64>,
}

fn point(cell: Cell) -> Point {
    [cell.x, cell.y]
}

/// Each pair is listed once, from the end that comes first in row order.
fn pair(one: Cell, other: Option<Cell>) -> Option<[Point; 2]> {
    let other = other?;
    (one.row_order() < other.row_order()).then_some([point(one), point(other)])
}

/// The line for the bot in `seat`, which sees itself as the first snake.
pub fn line_for(mut game: Snapshot, seat: usize) -> String {
    game.snakes.rotate_left(seat);
    line(&game)
}

/// The same at the end of a game, which a stalemate or a forfeit may have decided in place of the rules.
pub fn last_line_for(mut game: Snapshot, seat: usize, status: Status) -> String {
    game.snakes[seat].status = status.once_over();
    line_for(game, seat)
}

/// It ends with a newline.
pub fn line(game: &Snapshot) -> String {
    let options = &game.options;
    let snakes = game.snakes.iter().map(|snake| SnakeState {
        body: snake.body.iter().copied().map(point).collect(),
        heading: snake.heading.word(),
        score: snake.score,
        power: snake
            .parts
            .get::<HeldPower>()
            .0
            .map(|(name, until)| Held { name, steps_left: until.saturating_sub(game.step) }),
        statue: Some(snake.parts.get::<Statue>().0.len()).filter(|&segments| segments > 0),
        status: (options.snakes > 1).then(|| snake.status.word()),
        life: options.is_a_pit().then(|| {
            let life = snake.parts.get::<Life>();
            let dashing = snake.parts.get::<Dash>().is_held && snake.body.len() >= SHORTEST_DASHER;
            InThePit {
                moves_next: dashing || !game.step.is_multiple_of(2),
                dashing,
                protected: life.is_protected_in(game.step + 1),
                cut_off: life.cut_off,
            }
        }),
    });
    let mut state = State {
        step: game.step,
        seed: options.seed,
        board: [options.board.width(), options.board.height()],
        snakes: snakes.collect(),
        level: game.level(),
        step_ms: game.step_time().as_millis(),
        elapsed_ms: options.steady.then_some(game.elapsed.as_millis()),
        status: game.snakes[0].status.word(),
        goal: options.task().score(),
        par: options.maze.as_ref().and_then(|maze| maze.par),
        survive: options.maze.as_ref().and_then(|maze| maze.survive),
        marks: game.marks.iter().copied().map(point).collect(),
        wrap: options.wrap,
        twists: Some(options.twists).filter(|twists| *twists != Twists::default()),
        ..State::default()
    };
    state.add_the_food(game);
    state.add_the_obstacles(game);
    if options.maze.is_some() || !game.walls.is_empty() {
        state.add_the_terrain(game);
    }
    serde_json::to_string(&state).unwrap_or_default() + "\n"
}

impl State {
    fn add_the_food(&mut self, game: &Snapshot) {
        for food in game.foods() {
            let cell = point(food.cell);
            if food.kind.nourishes() {
                self.food.push(cell);
            }
            if let Some(pair) = pair(food.cell, food.partner(&game.special)) {
                self.pairs.push(pair);
            }
            match food.kind {
                FoodKind::Poison => self.poison.push(cell),
                FoodKind::Power(power) => self.powers.push(Pickup { cell, power }),
                FoodKind::Roaming(way) => self.roaming.push(Roaming {
                    cell,
                    way: point(Cell::default().beside(way).beside(way.turned(1))),
                }),
                FoodKind::Bonus { until } => {
                    let worth = bonus_worth(until, game.step + 1, game.options.board);
                    self.bonus = Some(Bonus { cell, steps_left: until - game.step, worth });
                }
                _ => {}
            }
        }
        self.food.sort_by_key(|&[x, y]| (y, x));
    }

    fn add_the_obstacles(&mut self, game: &Snapshot) {
        for obstacle in &game.obstacles {
            let timed = Timed {
                cell: point(obstacle.cell),
                steps_left: obstacle.kind.until().map(|until| until - game.step),
            };
            match obstacle.kind {
                ObstacleKind::Crate => self.crates.push(timed.cell),
                ObstacleKind::Stone(_) => self.stones.push(timed),
                ObstacleKind::Mine(_) => self.mines.push(timed),
            }
        }
    }

    fn add_the_terrain(&mut self, game: &Snapshot) {
        let terrain = game.terrain();
        for cell in game.options.board.cells() {
            let ground = terrain.ground(cell);
            if game.options.is_an_exit(cell) {
                self.exits.push(point(cell));
            } else if let Ground::Wall = ground {
                self.walls.push(point(cell));
            } else if let Ground::Portal { other, .. } = ground
                && let Some(pair) = pair(cell, other)
            {
                self.portals.push(pair);
            }
        }
    }
}
