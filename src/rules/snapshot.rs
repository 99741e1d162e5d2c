//! A game as plain data, which starts, restores and pictures it.

use std::fmt;

use bevy::prelude::*;

use super::placing::FoodDice;
use super::schedule::Restock;
use super::snake::End;
use super::{
    Cell, Collided, Direction, Food, FoodEaten, FoodKind, Game, Grid, Ground, Obstacle,
    ObstacleKind, Occupant, Options, Power, ScoreChanged, Snake, SnakeSegment, Status, Terrain,
    Thing, TurnQueue, starts,
};

/// The whole state of a game between two steps, with no `Entity` in it.
///
/// It displays as a picture: `U R D L` is a head, and `^ > v <` point towards it. `*` is food, `%`
/// one of a pair, `$` a bonus, `!` poison, `#` a wall and a digit a portal. `+` is a power, and the
/// other marks are those of a maze's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    /// What was chosen before the game began.
    pub options: Options,
    /// Steps made so far.
    pub step: u64,
    /// The snakes, by id.
    pub snakes: Vec<SnakeState>,
    /// Where plain food is, in row order. At step 0, restoring a game with no food places it.
    pub food: Vec<Cell>,
    /// Food of the other kinds, in row order.
    pub special: Vec<Food>,
    /// Crates, stones and mines, in row order.
    pub obstacles: Vec<Obstacle>,
    /// The cells that want a crate.
    pub marks: Vec<Cell>,
    /// The walls that have appeared since the start, oldest first.
    pub walls: Vec<Cell>,
    /// Whether the game goes on.
    pub status: Status,
    pub(super) dice: FoodDice,
}

/// One snake in a [`Snapshot`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SnakeState {
    /// Its cells, head first.
    pub body: Vec<Cell>,
    /// The way that it faces.
    pub heading: Direction,
    /// Foods eaten, and the worth of bonuses.
    pub score: u32,
    /// The part of the score that is from bonuses.
    pub bonus: u32,
    /// Whether it plays on.
    pub status: Status,
    /// Turns that wait.
    pub queue: TurnQueue,
    /// Its power, with the last step in which that works.
    pub power: Option<(Power, u64)>,
    /// How many segments, from the tail, will leave a stone behind.
    pub(crate) statue: usize,
    pub(super) growing: usize,
    pub(crate) waits: bool,
    /// The way that a lone head cannot turn, where its heading does not show that.
    pub(super) back: Option<Direction>,
    /// The segments that were left by a heading which their cells do not show.
    pub(super) jumps: Vec<(usize, Direction)>,
}

impl Snapshot {
    /// The start of a game. Options that [`Options::check`] refuses become the nearest that it allows.
    pub fn new(options: Options) -> Self {
        let options = options.nearest_allowed();
        let mut game = Self {
            step: 0,
            obstacles: Vec::new(),
            marks: Vec::new(),
            snakes: starts::snakes(&options),
            food: Vec::new(),
            special: Vec::new(),
            walls: Vec::new(),
            status: Status::Playing,
            dice: FoodDice::new(options.seed),
            options,
        };
        game.lay_out_the_things();
        game
    }

    fn lay_out_the_things(&mut self) {
        let Some(maze) = self.options.maze.clone().filter(|maze| maze.things().next().is_some())
        else {
            return;
        };
        let terrain = self.terrain();
        for (cell, thing) in
            maze.things().filter(|&(cell, _)| terrain.ground(cell) != Ground::Sealed)
        {
            match thing {
                Thing::Food => self.food.push(cell),
                Thing::Poison => self.special.push(Food::new(cell, FoodKind::Poison)),
                Thing::Crate => self.obstacles.push(Obstacle::new(cell, ObstacleKind::Crate)),
                Thing::Stone => self.obstacles.push(Obstacle::new(cell, ObstacleKind::Stone(None))),
                Thing::Mine => self.obstacles.push(Obstacle::new(cell, ObstacleKind::Mine(None))),
                Thing::Mark => self.marks.push(cell),
                Thing::Exit => {}
            }
        }
    }

    /// The game that is in `world`.
    pub fn of(world: &World) -> Self {
        let (game, terrain) = (world.resource::<Game>(), world.resource::<Grid>().terrain());
        let (plain, special): (Vec<_>, _) =
            Food::all(world).into_iter().partition(|food| food.kind == FoodKind::Plain);
        Self {
            options: game.options.clone(),
            step: game.step,
            snakes: game.snakes.iter().filter_map(|&it| SnakeState::of(world, it)).collect(),
            food: plain.iter().map(|food| food.cell).collect(),
            special,
            obstacles: Obstacle::all(world),
            marks: world.resource::<Grid>().marks.clone(),
            walls: terrain.raised.clone(),
            status: game.status,
            dice: world.resource::<FoodDice>().clone(),
        }
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.options.level_at(self.snakes.iter().map(SnakeState::foods).max().unwrap_or(0))
    }

    /// The time before the next step.
    pub fn step_time(&self) -> std::time::Duration {
        let snakes =
            self.snakes.iter().map(|snake| (snake.status, snake.body.len() + snake.growing));
        let is_slowed =
            self.snakes.iter().any(|snake| matches!(snake.power, Some((Power::Slow, _))));
        Power::pace(self.options.step_time(Game::pacing_length(snakes), self.level()), is_slowed)
    }

    /// Food of every kind.
    pub fn foods(&self) -> impl Iterator<Item = Food> {
        let plain = self.food.iter().map(|&cell| Food::new(cell, FoodKind::Plain));
        plain.chain(self.special.iter().copied())
    }

    /// The board and its walls.
    pub fn terrain(&self) -> Terrain {
        let mut terrain = Terrain::new(&self.options);
        self.walls.iter().for_each(|&cell| terrain.raise_a_wall(cell));
        terrain
    }

    /// Replaces whatever game is in `world` with this one.
    ///
    /// # Panics
    /// If there is no snake, or a cell is outside the board.
    pub fn restore(&self, world: &mut World) {
        type InGame = Or<(With<Snake>, With<SnakeSegment>, With<Food>, With<Obstacle>)>;
        let old: Vec<_> = world.query_filtered::<Entity, InGame>().iter(world).collect();
        for entity in old {
            world.despawn(entity);
        }
        // The last step of a game leaves some unread.
        world.resource_mut::<Messages<FoodEaten>>().clear();
        world.resource_mut::<Messages<Collided>>().clear();
        world.resource_mut::<Messages<ScoreChanged>>().clear();

        let mut grid = Grid::new(self.terrain());
        let snakes = self.snakes.iter().enumerate();
        let snakes = snakes.map(|(id, snake)| snake.spawn(id, &mut grid, world)).collect();
        for food in self.foods() {
            grid.set(food.cell, Some(Occupant::Food(world.spawn(food).id())));
        }
        for &obstacle in &self.obstacles {
            grid.set(obstacle.cell, Some(Occupant::Obstacle(world.spawn(obstacle).id())));
        }
        grid.marks.clone_from(&self.marks);
        world.insert_resource(grid);
        world.insert_resource(self.dice.clone());
        world.insert_resource(Game {
            options: self.options.clone(),
            snakes,
            step: self.step,
            level: self.level(),
            step_time: self.step_time(),
            task: self.options.task(),
            is_laid_out: self.options.maze.as_ref().is_some_and(|maze| maze.is_laid_out()),
            status: self.status,
        });
        if self.step == 0 && self.foods().next().is_none() && self.marks.is_empty() {
            world.run_schedule(Restock);
        }
    }
}

impl SnakeState {
    fn of(world: &World, entity: Entity) -> Option<Self> {
        let (snake, terrain) = (world.get::<Snake>(entity)?, world.resource::<Grid>().terrain());
        let segments = snake.segments(world);
        let jumps = (1..).zip(segments.windows(2)).filter_map(|(index, pair)| {
            let shown = terrain.heading_between(pair[1].cell, pair[0].cell);
            pair[1].to_head.filter(|way| Some(*way) != shown).map(|way| (index, way))
        });
        Some(Self {
            body: segments.iter().map(|segment| segment.cell).collect(),
            heading: snake.heading,
            score: snake.score,
            bonus: snake.score - snake.foods,
            status: snake.status,
            queue: world.get::<TurnQueue>(entity)?.clone(),
            power: snake.power,
            statue: segments.iter().filter(|segment| segment.is_a_statue).count(),
            growing: snake.growing,
            waits: snake.waits,
            back: Some(snake.back)
                .filter(|back| snake.length == 1 && *back != snake.heading.opposite()),
            jumps: jumps.collect(),
        })
    }

    fn foods(&self) -> u32 {
        self.score.saturating_sub(self.bonus)
    }

    /// The heading by which the snake left its segment number `index`, counted from the head.
    fn left_by(&self, index: usize, terrain: &Terrain) -> Option<Direction> {
        match self.jumps.binary_search_by_key(&index, |(index, _)| *index) {
            Ok(jump) => Some(self.jumps[jump].1),
            Err(_) => {
                terrain.heading_between(*self.body.get(index)?, self.body[index.checked_sub(1)?])
            }
        }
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
                is_a_statue: index + self.statue >= self.body.len(),
            };
            let entity = world.spawn(segment).id();
            grid.set(cell, Some(Occupant::Segment(entity)));
            ends.push(End { entity, cell });
        }
        let snake = Snake {
            id,
            heading: self.heading,
            score: self.score,
            foods: self.foods(),
            length: ends.len(),
            status: self.status,
            growing: self.growing,
            power: self.power,
            waits: self.waits,
            back: self
                .back
                .unwrap_or(self.left_by(1, grid.terrain()).unwrap_or(self.heading).opposite()),
            head: ends.first().copied().unwrap_or(End::NOWHERE),
            tail: ends.last().copied().unwrap_or(End::NOWHERE),
        };
        world.spawn((snake, self.queue.clone())).id()
    }
}

impl fmt::Display for Snapshot {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (board, terrain) = (self.options.board, self.terrain());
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
        let mut rows = picture.chunks(board.width() as usize);
        rows.try_for_each(|row| writeln!(out, "{}", String::from_iter(row)))
    }
}
