//! A [`Snapshot`] in a file, so that a long game need not be played again from its start.

use serde::{Deserialize, Serialize};

use super::placing::FoodDice;
use super::{
    Cell, Direction, Food, FoodKind, Obstacle, ObstacleKind, Options, Power, SnakeState, Snapshot,
    Status, TurnQueue,
};

/// More than the longest game makes, and few enough to make again at once.
const MOST_DRAWS: u64 = 100_000_000;

/// All of a snapshot but its options.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Checkpoint {
    step: u64,
    draws: u64,
    snakes: Vec<StoredSnake>,
    foods: Vec<(usize, StoredFood)>,
    walls: Vec<usize>,
    #[serde(default)]
    obstacles: Vec<(usize, ObstacleKind)>,
    #[serde(default)]
    marks: Vec<usize>,
}

/// Cells are numbered in row order.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct StoredSnake {
    body: Vec<usize>,
    heading: Direction,
    score: u32,
    bonus: u32,
    status: Status,
    growing: u8,
    waits: bool,
    back: Option<Direction>,
    jumps: Vec<(usize, Direction)>,
    #[serde(default)]
    power: Option<(Power, u64)>,
    #[serde(default)]
    statue: usize,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct StoredFood(#[serde(with = "StoredKind")] FoodKind);

#[derive(Serialize, Deserialize)]
#[serde(remote = "FoodKind", rename_all = "lowercase")]
enum StoredKind {
    Plain,
    Pair(u8),
    Bonus { until: u64 },
    Poison,
    Roaming(Direction),
    Remains,
    Power(Power),
}

impl Checkpoint {
    pub fn of(game: &Snapshot) -> Self {
        let board = game.options.board;
        let numbers = |cells: &[Cell]| cells.iter().map(|&cell| board.index(cell)).collect();
        let snake = |snake: &SnakeState| {
            let &SnakeState { heading, score, bonus, status, waits, back, power, statue, .. } =
                snake;
            let (body, jumps) = (numbers(&snake.body), snake.jumps.clone());
            StoredSnake {
                body,
                heading,
                score,
                bonus,
                status,
                growing: snake.growing as u8,
                power,
                statue,
                waits,
                back,
                jumps,
            }
        };
        Self {
            step: game.step,
            draws: game.dice.draws,
            snakes: game.snakes.iter().map(snake).collect(),
            foods: game
                .foods()
                .map(|food| (board.index(food.cell), StoredFood(food.kind)))
                .collect(),
            walls: numbers(&game.walls),
            marks: numbers(&game.marks),
            obstacles: game.obstacles.iter().map(|it| (board.index(it.cell), it.kind)).collect(),
        }
    }

    /// The game, unless the rules could not go on from it.
    pub fn snapshot(&self, options: &Options) -> Option<Snapshot> {
        let mut game = Snapshot::new(options.clone());
        self.fits(&game).then_some(())?;
        let cells = |numbers: &[usize]| numbers.iter().map(|&it| options.board.cell(it)).collect();
        for (snake, stored) in game.snakes.iter_mut().zip(&self.snakes) {
            let &StoredSnake { heading, score, bonus, status, waits, back, power, statue, .. } =
                stored;
            let (body, jumps, queue) =
                (cells(&stored.body), stored.jumps.clone(), TurnQueue::default());
            *snake = SnakeState {
                body,
                heading,
                score,
                bonus,
                status,
                queue,
                growing: stored.growing.into(),
                power,
                statue,
                waits,
                back,
                jumps,
            };
        }
        (game.food, game.special, game.marks) = (Vec::new(), Vec::new(), cells(&self.marks));
        game.obstacles = self
            .obstacles
            .iter()
            .map(|&(cell, kind)| Obstacle::new(options.board.cell(cell), kind))
            .collect();
        for &(cell, StoredFood(kind)) in &self.foods {
            match Food::new(options.board.cell(cell), kind) {
                Food { cell, kind: FoodKind::Plain } => game.food.push(cell),
                food => game.special.push(food),
            }
        }
        (game.step, game.walls) = (self.step, cells(&self.walls));
        game.dice = FoodDice::after(options.seed, self.draws);
        Some(game)
    }

    fn fits(&self, start: &Snapshot) -> bool {
        let (board, terrain) = (start.options.board, start.terrain());
        let bodies = self.snakes.iter().flat_map(|snake| &snake.body);
        let obstacles = self.obstacles.iter().map(|(cell, _)| cell);
        let mut cells = bodies
            .chain(obstacles)
            .chain(&self.walls)
            .chain(self.foods.iter().map(|(cell, _)| cell));
        let mut taken = vec![false; board.area()];
        let is_whole = |snake: &StoredSnake| {
            snake.status.is_a_crash() || snake.body.len() > usize::from(snake.growing == 0)
        };
        let is_in_time = |(_, food): &(usize, StoredFood)| !matches!(food.0, FoodKind::Bonus { until } if until.abs_diff(self.step) > 1000);
        self.draws <= MOST_DRAWS
            && self.snakes.len() == start.snakes.len()
            && self.snakes.iter().all(|snake| {
                is_whole(snake) && snake.score < 1 << 28 && snake.statue <= snake.body.len()
            })
            && self.foods.iter().all(is_in_time)
            && self.marks.iter().all(|&cell| cell < board.area())
            && cells.all(|&cell| {
                cell < board.area()
                    && !terrain.is_wall(board.cell(cell))
                    && !std::mem::replace(&mut taken[cell], true)
            })
    }
}
