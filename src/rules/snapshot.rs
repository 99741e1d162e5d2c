//! A game as plain data, which starts, restores and pictures it.

use std::fmt;
use std::iter::successors;

use bevy::prelude::*;

use super::food::{self, FoodDice};
use super::snake::End;
use super::{
    Cell, Direction, Food, Game, Grid, Occupant, Options, Snake, SnakeSegment, Status, Terrain,
    TurnQueue,
};

/// The whole state of a game between two steps, with no `Entity` in it.
///
/// It displays as a picture: `*` is food, `U R D L` a head, and `^ > v <` point towards the head.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// What was chosen before the game began.
    pub options: Options,
    /// Steps made so far.
    pub step: u64,
    /// The snakes, by id.
    pub snakes: Vec<SnakeState>,
    /// Where food is, in row order. If there is none, restoring a game in play places it.
    pub food: Vec<Cell>,
    /// Whether the game goes on.
    pub status: Status,
    dice: FoodDice,
}

/// One snake in a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnakeState {
    /// Its cells, head first.
    pub body: Vec<Cell>,
    /// The way that its last step went.
    pub heading: Direction,
    /// Foods eaten.
    pub score: u32,
    /// Turns that wait.
    pub queue: TurnQueue,
}

impl Snapshot {
    /// The start of a game.
    pub fn new(options: Options) -> Self {
        let rules = options.mode.rules();
        let head = (rules.head)(options.board);
        let body = successors(Some(head), |cell| Some(cell.beside(rules.heading.opposite())));
        Self {
            step: 0,
            snakes: vec![SnakeState {
                body: body.take(rules.length).collect(),
                heading: rules.heading,
                score: 0,
                queue: default(),
            }],
            food: Vec::new(),
            status: Status::Playing,
            dice: FoodDice::new(options.seed),
            options,
        }
    }

    /// The game that is in `world`.
    pub fn of(world: &World) -> Self {
        let game = world.resource::<Game>();
        let snakes = game.snakes.iter();

        Self {
            options: game.options.clone(),
            step: game.step,
            snakes: snakes.filter_map(|&snake| SnakeState::of(world, snake)).collect(),
            food: Food::all(world).iter().map(|food| food.cell).collect(),
            status: game.status,
            dice: world.resource::<FoodDice>().clone(),
        }
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.options.level_at(self.snakes[0].score)
    }

    /// The time before the next step.
    pub fn step_time(&self) -> std::time::Duration {
        self.options.step_time(self.snakes[0].body.len(), self.level())
    }

    /// Replaces whatever game is in `world` with this one.
    ///
    /// # Panics
    /// If a snake has no body, or a cell is outside the board.
    pub fn restore(&self, world: &mut World) {
        type InGame = Or<(With<Snake>, With<SnakeSegment>, With<Food>)>;
        let old: Vec<_> = world.query_filtered::<Entity, InGame>().iter(world).collect();
        for entity in old {
            world.despawn(entity);
        }

        let mut grid = Grid::new(Terrain::open(self.options.board));
        let mut dice = self.dice.clone();
        let snakes = self.snakes.iter().enumerate();
        let snakes = snakes.map(|(id, snake)| snake.spawn(id, &mut grid, world)).collect();
        for &cell in &self.food {
            food::spawn(cell, &mut grid, &mut world.commands());
        }
        if self.food.is_empty() && self.status == Status::Playing {
            food::place_one(&mut grid, &mut dice, &mut world.commands());
        }
        world.flush();

        world.insert_resource(grid);
        world.insert_resource(dice);
        world.insert_resource(Game {
            options: self.options.clone(),
            snakes,
            step: self.step,
            level: self.level(),
            step_time: self.step_time(),
            status: self.status,
        });
    }
}

impl SnakeState {
    fn of(world: &World, entity: Entity) -> Option<Self> {
        let snake = world.get::<Snake>(entity)?;
        Some(Self {
            body: snake.cells(world),
            heading: snake.heading,
            score: snake.score,
            queue: world.get::<TurnQueue>(entity)?.clone(),
        })
    }

    /// The heading by which the snake left its segment number `index`, counted from the head.
    fn left_by(&self, index: usize, terrain: &Terrain) -> Option<Direction> {
        terrain.heading_between(*self.body.get(index)?, self.body[index.checked_sub(1)?])
    }

    fn spawn(&self, id: usize, grid: &mut Grid, world: &mut World) -> Entity {
        let mut ends: Vec<End> = Vec::with_capacity(self.body.len());
        for (index, &cell) in self.body.iter().enumerate() {
            let segment = SnakeSegment {
                snake: id,
                cell,
                to_head: self.left_by(index, grid.terrain()),
                to_tail: self.left_by(index + 1, grid.terrain()).map(Direction::opposite),
                ahead: ends.last().map(|ahead| ahead.entity),
            };
            let entity = world.spawn(segment).id();
            grid.set(cell, Some(Occupant::Segment(entity)));
            ends.push(End { entity, cell });
        }
        let snake = Snake {
            id,
            heading: self.heading,
            score: self.score,
            length: ends.len(),
            head: ends[0],
            tail: ends[ends.len() - 1],
        };
        world.spawn((snake, self.queue.clone())).id()
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let board = self.options.board;
        let terrain = Terrain::open(board);
        let mut picture = vec!['.'; board.area()];
        for &cell in &self.food {
            picture[board.index(cell)] = '*';
        }
        for snake in &self.snakes {
            for (index, &cell) in snake.body.iter().enumerate() {
                picture[board.index(cell)] = match snake.left_by(index, &terrain) {
                    Some(heading) => ['^', '>', 'v', '<'][heading as usize],
                    None => snake.heading.letter(),
                };
            }
        }
        let mut rows = picture.chunks(board.width() as usize);
        rows.try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))
    }
}
