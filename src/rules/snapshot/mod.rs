//! A game as plain data, which starts, restores, stores and pictures it.

mod checking;
mod first_snakes;
mod occupants;
mod parts;
mod picture;
mod snake;

use std::time::Duration;

use bevy::prelude::*;
pub use checking::BadSnapshot;
use parts::Registry;
pub use parts::{KeepInSnapshots, Parts, SnapshotPart};
use serde::{Deserialize, Serialize};
pub use snake::SnakeState;

use super::generator::Generator;
use super::{
    Announcements, Cell, Food, FoodKind, Game, Grid, Ground, Maze, Obstacle, ObstacleKind,
    Occupant, Options, Revision, Snake, SnakeSegment, Status, Step, Terrain, Thing, Twist, Twists,
    first_revision, pit, twists,
};

/// The whole state of a game between two steps, with no `Entity` in it.
///
/// It can be serialised. [Check](Self::check) one that was read from a file before you restore it.
///
/// It displays as a picture: `U R D L` is a head, and `^ > v <` point towards it. `*` is food, `%`
/// one of a pair, `$` a bonus, `!` poison, `#` a wall and a digit a portal. `+` is a power, and the
/// other marks are those of a maze's file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Snapshot {
    /// What was chosen before the game began.
    pub options: Options,
    /// The revision of the rules that it is played by.
    pub revision: Revision,
    /// Steps made so far.
    pub step: u64,
    /// In a [steady](Options::steady) game, the sum of the lengths of its steps.
    #[serde(default, skip_serializing_if = "Duration::is_zero")]
    pub elapsed: Duration,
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
    /// What twists and house rules keep for the game as a whole.
    pub parts: Parts,
    time_percent: u32,
    generator: Generator,
}

impl Snapshot {
    /// The start of a game.
    ///
    /// # Panics
    /// If [`Options::check`] refuses the options.
    pub fn new(options: Options) -> Self {
        Self::in_revision(options, Revision::LATEST)
    }

    pub(crate) fn in_revision(options: Options, revision: Revision) -> Self {
        if let Err(problem) = options.check() {
            panic!("no game can be made of these options: {problem}");
        }
        let terrain = Terrain::new(&options, revision);
        let mut game = Self {
            revision,
            step: 0,
            elapsed: Duration::ZERO,
            snakes: first_snakes::of(&options, &terrain),
            food: Vec::new(),
            special: Vec::new(),
            obstacles: Vec::new(),
            marks: Vec::new(),
            walls: Vec::new(),
            status: Status::Playing,
            parts: Parts::default(),
            time_percent: 100,
            generator: Generator::new(options.seed),
            options,
        };
        if let Some(maze) = game.options.maze.clone() {
            game.lay_out(&maze, &terrain);
        }
        game
    }

    fn lay_out(&mut self, maze: &Maze, terrain: &Terrain) {
        for (cell, thing) in maze.things() {
            match thing {
                // Only a snake that is not in this game could have reached it.
                _ if terrain.ground(cell) == Ground::Sealed => {}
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
        let game = world.resource::<Game>();
        let grid = world.resource::<Grid>();
        let registry = Registry::of(world);
        let snakes =
            game.snakes.iter().filter_map(|&snake| SnakeState::of(snake, world, &registry));
        let (plain, special): (Vec<_>, Vec<_>) =
            Food::all(world).into_iter().partition(|food| food.kind == FoodKind::Plain);
        Self {
            options: game.options.clone(),
            revision: game.revision,
            step: game.step,
            elapsed: game.elapsed,
            snakes: snakes.collect(),
            food: plain.iter().map(|food| food.cell).collect(),
            special,
            obstacles: Obstacle::all(world),
            marks: grid.marks.clone(),
            walls: grid.terrain().raised.clone(),
            status: game.status,
            parts: registry.save_game(world),
            time_percent: game.time_percent,
            generator: world.resource::<Generator>().clone(),
        }
    }

    /// The level, from 1.
    pub fn level(&self) -> u32 {
        self.options.level_at(self.snakes.iter().map(SnakeState::foods).max().unwrap_or(0))
    }

    /// The time before the next step.
    pub fn step_time(&self) -> Duration {
        let lengths =
            self.snakes.iter().map(|snake| (snake.status, snake.body.len() + snake.growing));
        self.options.step_time(Game::pacing_length(lengths), self.level(), self.time_percent)
    }

    /// Food of every kind.
    pub fn foods(&self) -> impl Iterator<Item = Food> {
        let plain = self.food.iter().map(|&cell| Food::new(cell, FoodKind::Plain));
        plain.chain(self.special.iter().copied())
    }

    /// The board and its walls.
    pub fn terrain(&self) -> Terrain {
        let mut terrain = Terrain::new(&self.options, self.revision);
        for &cell in &self.walls {
            terrain.raise_a_wall(cell);
        }
        terrain
    }

    /// Drops the turns that wait, for a replay, which has the turns that came of them.
    pub(crate) fn clear_the_queues(&mut self) {
        for snake in &mut self.snakes {
            snake.queue = default();
        }
    }

    fn occupied_cells(&self) -> impl Iterator<Item = Cell> {
        let bodies = self.snakes.iter().flat_map(|snake| snake.body.iter().copied());
        let obstacles = self.obstacles.iter().map(|obstacle| obstacle.cell);
        bodies.chain(self.foods().map(|food| food.cell)).chain(obstacles)
    }

    /// Replaces whatever game is in `world` with this one.
    ///
    /// # Panics
    /// If anything is outside the board. [`Self::check`] finds that, and more, as an error.
    pub fn restore(&self, world: &mut World) {
        let mut cells = self.occupied_cells().chain(self.walls.iter().copied());
        if let Some(cell) = cells.find(|&cell| !self.options.board.contains(cell)) {
            panic!("this snapshot cannot be restored: {}", BadSnapshot::NotFloor(cell));
        }
        self.install_its_rules(world);
        clear_the_game(world);

        let snakes = self.snakes.iter().map(|_| world.spawn_empty().id()).collect();
        self.fill(Grid::new(self.terrain()), snakes, world);

        // At step 0 the schedule only places things.
        if self.step == 0 && self.foods().next().is_none() && self.marks.is_empty() {
            world.run_schedule(Step);
        }
    }

    /// Brings the game in `world` to this state by changing only what differs, so that the grid lists
    /// only those cells. If `world` has another game, this is the same as [`Self::restore`].
    ///
    /// # Panics
    /// If anything is outside the board.
    pub fn correct(&self, world: &mut World) {
        let game = world.resource::<Game>();
        let raised = &world.resource::<Grid>().terrain().raised;
        let is_the_same_game = game.options == self.options && game.revision == self.revision;
        let new_walls = self.walls.strip_prefix(&raised[..]).filter(|_| is_the_same_game);
        let snakes = game.snakes.clone();
        let Some(new_walls) = new_walls else { return self.restore(world) };
        let Some(mut grid) = world.remove_resource::<Grid>() else { return };
        grid.forget_the_claims();
        occupants::keep_only(self.occupied_cells(), &mut grid, world);
        for &cell in new_walls {
            grid.raise_a_wall(cell);
        }
        // What a twist keeps for a snake can change how all of its body looks.
        let registry = Registry::of(world);
        for (snake, &entity) in self.snakes.iter().zip(&snakes) {
            if registry.save_snake(world.entity(entity)) != snake.parts {
                for &cell in &snake.body {
                    grid.touch(cell);
                }
            }
        }
        self.fill(grid, snakes, world);
    }

    /// Puts everything on `grid`, and that and the game's other resources in `world`.
    fn fill(&self, mut grid: Grid, snakes: Vec<Entity>, world: &mut World) {
        let registry = Registry::of(world);
        for (id, snake) in self.snakes.iter().enumerate() {
            snake.restore(id, snakes[id], &mut grid, world, &registry);
        }
        for food in self.foods() {
            occupants::put(food, Occupant::Food, food.cell, &mut grid, world);
        }
        for &obstacle in &self.obstacles {
            occupants::put(obstacle, Occupant::Obstacle, obstacle.cell, &mut grid, world);
        }
        grid.marks.clone_from(&self.marks);
        world.insert_resource(grid);
        world.insert_resource(self.generator.clone());
        let laid_out = self.options.maze.as_deref().filter(|maze| maze.is_laid_out());
        world.insert_resource(Game {
            options: self.options.clone(),
            revision: self.revision,
            snakes,
            step: self.step,
            elapsed: self.elapsed,
            level: self.level(),
            step_time: self.step_time(),
            time_percent: self.time_percent,
            status: self.status,
            task: self.options.task(),
            placed_foods: laid_out.map(Maze::placed_foods),
        });
        registry.restore_game(&self.parts, world);
    }

    fn install_its_rules(&self, world: &mut World) {
        // Poison can be placed by a maze, and a bonus by hand.
        let owners = self.special.iter().filter_map(|food| match food.kind {
            FoodKind::Poison => Some(Twist::Poison),
            FoodKind::Bonus { .. } => Some(Twist::Bonus),
            _ => None,
        });
        let wanted: Twists = self.options.twists.with(owners);
        twists::install(wanted, world);
        if self.options.is_a_pit() && !world.contains_resource::<pit::Installed>() {
            twists::add_plugin(world, pit::plugin);
        }
        if self.revision == Revision::FIRST && !world.contains_resource::<first_revision::Watch>() {
            twists::add_plugin(world, first_revision::plugin);
        }
    }
}

fn clear_the_game(world: &mut World) {
    type InGame = Or<(With<Snake>, With<SnakeSegment>, With<Food>, With<Obstacle>)>;
    let entities: Vec<_> = world.query_filtered::<Entity, InGame>().iter(world).collect();
    for entity in entities {
        world.despawn(entity);
    }
    // What the old game announced is not true of the new one.
    drop(Announcements::take(world));
}
