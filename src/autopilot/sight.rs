//! What one snake's player can see, and searches over it that work on any board.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::pushing;
use crate::rules::{
    Cell, Direction, Food, FoodKind, Game, Grid, Obstacle, ObstacleKind, Snake, Statue, Task,
    Terrain, Thing, Twist, Twists, blast_zone, length_after_poison,
};

/// Bounds the search on a large board.
const PLENTY_FOR_A_TRAIL: usize = 1000;

#[derive(Clone)]
pub struct Sight<'a> {
    pub terrain: &'a Terrain,
    /// Head first.
    pub body: VecDeque<Cell>,
    /// The one way that it cannot turn.
    back: Direction,
    growing: usize,
    pub foods_eaten: u32,
    twists: Twists,
    pub step: u64,
    /// How many segments, from the tail, will leave a stone.
    statue: usize,
    free_cells: usize,
    pub obstacles: Vec<Obstacle>,
    /// The ways in which it is worth entering a crate.
    pushes: Vec<Move>,
    /// Those that are open.
    pub exits: Vec<Cell>,
    /// Whether it has waited so long that it takes any way to food.
    pub is_starving: bool,
    pub food: Vec<Food>,
    /// The other snakes that play on.
    pub rivals: Vec<Other>,
}

#[derive(Clone)]
pub struct Other {
    pub body: VecDeque<Cell>,
    pub back: Direction,
}

/// A way to go, and the cell that it leads to.
pub type Move = (Direction, Cell);

impl<'a> Sight<'a> {
    pub fn of(world: &'a World, id: usize) -> Option<Self> {
        let game = world.resource::<Game>();
        let snakes = game.snakes.iter().filter_map(|&snake| world.get::<Snake>(snake));
        let (own, rivals): (Vec<_>, Vec<_>) =
            snakes.filter(|snake| snake.is_playing()).partition(|snake| snake.id == id);
        let rival = |snake: &&Snake| Other { body: snake.cells(world).into(), back: snake.back };
        let (Other { body, back }, growing) = (rival(own.first()?), own[0].growing);
        let (grid, obstacles) = (world.resource::<Grid>(), Obstacle::all(world));
        let maze = game
            .options
            .maze
            .iter()
            .filter(|_| matches!(game.task, Task::Exit(goal) if own[0].score >= goal));
        let exits = maze.flat_map(|maze| maze.things()).filter(|it| it.1 == Thing::Exit);
        Some(Self {
            terrain: grid.terrain(),
            step: game.step,
            free_cells: grid.free_cells(),
            statue: world.get::<Statue>(game.snakes[id]).map_or(0, |statue| statue.0.len()),
            exits: exits.map(|(cell, _)| cell).collect(),
            pushes: pushing::worthwhile(grid, &obstacles, !game.is_laid_out()),
            obstacles,
            body,
            back,
            growing,
            twists: game.options.twists,
            is_starving: false,
            foods_eaten: own[0].foods,
            food: Food::all(world),
            rivals: rivals.iter().map(rival).collect(),
        })
    }

    /// The same board, as each rival sees it.
    pub fn of_rivals(&self) -> impl Iterator<Item = Self> {
        (0..self.rivals.len()).map(|index| {
            let mut theirs = self.clone();
            std::mem::swap(&mut theirs.body, &mut theirs.rivals[index].body);
            std::mem::swap(&mut theirs.back, &mut theirs.rivals[index].back);
            theirs.statue = 0;
            theirs
        })
    }

    pub fn food_on(&self, cell: Cell) -> Option<Food> {
        self.food.iter().copied().find(|food| food.cell == cell)
    }

    /// Whether `step` is worth a journey: to food, to a crate or out.
    pub fn is_a_prize(&self, step: Move) -> bool {
        let is_food = || self.food_on(step.1).is_some_and(|food| food.kind != FoodKind::Poison);
        if self.exits.is_empty() {
            is_food() || self.pushes.contains(&step)
        } else {
            self.exits.contains(&step.1)
        }
    }

    /// What it would see after these moves, if nothing else changed.
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut later = self.clone();
        for &(way, cell) in moves {
            let is_poison = later.food_on(cell).is_some_and(|food| food.kind == FoodKind::Poison);
            let food = later.food_on(cell).filter(|food| food.kind.nourishes());
            later.body.push_front(food.and_then(|food| food.partner(&later.food)).unwrap_or(cell));
            later.back = way.opposite();
            later.step += 1;
            later.push(way, cell);
            match (food, later.growing) {
                (Some(_), _) if later.twists.has(Twist::Reverse) => later.turn_round(),
                (Some(_), _) => {}
                (None, _) if later.twists.has(Twist::Trail) => {}
                (None, 0) => later.move_the_tail(),
                (None, _) => later.growing -= 1,
            }
            if food.is_some() && later.twists.has(Twist::Statue) {
                later.statue = later.body.len();
            }
            if is_poison {
                later.body.truncate(length_after_poison(later.body.len()));
            }
        }
        later
    }

    fn move_the_tail(&mut self) {
        let left = self.body.pop_back().filter(|cell| self.statue > 0 && *cell != self.body[0]);
        self.obstacles.extend(left.map(|cell| Obstacle::new(cell, ObstacleKind::Stone(None))));
        self.statue = self.statue.saturating_sub(1);
    }

    /// It does not count on pushing the same crate twice.
    fn push(&mut self, way: Direction, cell: Cell) {
        if self.pushes.extract_if(.., |push| push.1 == cell).count() > 0 {
            let beyond = self.terrain.next(cell, way);
            self.obstacles.retain(|it| it.cell != cell);
            self.pushes.push((way, beyond));
            self.obstacles.extend(
                (!self.terrain.is_wall(beyond)).then(|| Obstacle::new(beyond, ObstacleKind::Crate)),
            );
        }
    }

    /// Each mine that is lit, and the steps until it goes off.
    fn fuses(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.obstacles.iter().filter_map(|it| match it.kind {
            ObstacleKind::Mine(Some(step)) => Some((it.cell, step.checked_sub(self.step)? as u32)),
            _ => None,
        })
    }

    /// Whether a way may go on through `food`. Some moves the head elsewhere.
    fn leads_on(&self, food: Food) -> bool {
        match food.kind {
            FoodKind::Pair(_) => false,

            FoodKind::Poison => self.is_starving,
            kind => !(kind.nourishes() && self.twists.has(Twist::Reverse)),
        }
    }

    fn turn_round(&mut self) {
        self.body.make_contiguous().reverse();
        self.back = self.terrain.heading_between(self.body[0], self.body[1]).unwrap_or(self.back);
    }

    /// The moves that it would survive.
    pub fn moves(&self) -> Vec<Move> {
        self.explore().take_while(|visit| visit.steps == 1).map(|visit| visit.by).collect()
    }

    /// The cells that it can reach, or `usize::MAX` if it can follow its tail for ever.
    pub fn room(&self) -> usize {
        let plenty = if self.twists.has(Twist::Trail) {
            (self.free_cells / 2).min(PLENTY_FOR_A_TRAIL)
        } else {
            2 * self.body.len() + 8
        };
        let last_blast = self.fuses().map(|(_, steps)| steps).max().unwrap_or(0);
        let mut count = 0;
        for visit in self.explore() {
            count += 1;
            let is_endless =
                count > plenty || (visit.is_on_a_trail && self.body.contains(&visit.by.1));
            if is_endless && visit.steps >= last_blast {
                return usize::MAX;
            }
        }
        count
    }

    /// Every cell that it can reach, nearest first.
    pub fn explore(&self) -> Exploration<'_> {
        let board = self.terrain.board();
        let mut opens = vec![0; board.area()];
        // A rival may eat, and keep its tail where it is for a step.
        let rivals = self.rivals.iter().map(|rival| (&rival.body, 2));
        for (body, delay) in rivals.chain([(&self.body, self.growing as u32)]) {
            for (steps, &cell) in (1 + delay..).zip(body.iter().rev()) {
                opens[board.index(cell)] =
                    if self.twists.has(Twist::Trail) { u32::MAX } else { steps };
            }
        }
        self.body
            .iter()
            .rev()
            .take(self.statue)
            .for_each(|&cell| opens[board.index(cell)] = u32::MAX);
        for obstacle in &self.obstacles {
            let steps =
                obstacle.kind.until().map(|until| (until + 1).saturating_sub(self.step) as u32);
            opens[board.index(obstacle.cell)] = steps.unwrap_or(u32::MAX);
        }
        let mut search = Exploration { sight: self, opens, visits: Vec::new(), next: 0 };
        search.spread(self.body[0], self.back, None, 1);
        search
    }
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub by: Move,
    pub steps: u32,
    is_on_a_trail: bool,
    from: Option<usize>,
}

/// A breadth-first search, as an iterator, so that each caller stops it when it has seen enough.
pub struct Exploration<'a> {
    sight: &'a Sight<'a>,
    /// The first step in which each cell may be entered. Never, once it has been visited.
    opens: Vec<u32>,
    visits: Vec<Visit>,
    next: usize,
}

impl Exploration<'_> {
    pub fn route_to(&self, goal: Visit) -> Vec<Move> {
        let backwards = std::iter::successors(Some(goal), |visit| Some(self.visits[visit.from?]));
        let mut route: Vec<_> = backwards.map(|visit| visit.by).collect();
        route.reverse();
        route
    }

    fn spread(&mut self, cell: Cell, back: Direction, from: Option<usize>, steps: u32) {
        let terrain = self.sight.terrain;
        // Straight on first, which makes for calm paths.
        for way in [2, 1, 3].map(|quarters| back.turned(quarters)) {
            let next = terrain.next(cell, way);
            let is_blasted =
                |(mine, fuse)| fuse == steps && blast_zone(mine).any(|cell| cell == next);
            if terrain.is_wall(next) || self.sight.fuses().any(is_blasted) {
                continue;
            }
            if self.sight.pushes.contains(&(way, next))
                && !self.sight.body.contains(&terrain.next(next, way))
            {
                self.visits.push(Visit { by: (way, next), steps, is_on_a_trail: false, from });
            }
            let opens = &mut self.opens[terrain.board().index(next)];
            if *opens <= steps {
                let is_on_a_trail = std::mem::replace(opens, u32::MAX) > 0;
                self.visits.push(Visit { by: (way, next), steps, is_on_a_trail, from });
            }
        }
    }
}

impl Iterator for Exploration<'_> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        let visit = *self.visits.get(self.next)?;
        let (way, cell) = visit.by;
        let is_a_push = self.sight.pushes.contains(&visit.by);
        if !is_a_push && self.sight.food_on(cell).is_none_or(|food| self.sight.leads_on(food)) {
            self.spread(cell, way.opposite(), Some(self.next), visit.steps + 1);
        }
        self.next += 1;
        Some(visit)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::autopilot::dice::Dice;
    use crate::rules::{Board, Mode, Options, Simulation, Status};

    #[test]
    fn what_it_foresees_is_what_a_step_does() {
        for (seed, &twist) in (0..).zip(Twist::ALL) {
            let mut options = Options::new(Mode::Arcade, seed);
            (options.board, options.twists) = (Board::new(8, 8).unwrap(), vec![twist].into());
            let (mut game, mut dice, mut prizes) =
                (Simulation::new(options.clone()), Dice::new(seed), 0);
            for _ in 0..3000 {
                let Some(sight) = Sight::of(game.world(), 0).filter(|it| !it.moves().is_empty())
                else {
                    game = Simulation::new(options.clone());
                    continue;
                };
                let (turn, cell) = sight.moves()[dice.below(sight.moves().len())];
                let foreseen = sight.after(&[(turn, cell)]).body;
                prizes += usize::from(sight.is_a_prize((turn, cell)));
                game.press(0, turn);
                game.step();
                assert_eq!(
                    (foreseen, game.game().status),
                    (game.snapshot().snakes.remove(0).body.into(), Status::Playing),
                    "{twist}"
                );
            }
            assert!(prizes > 10, "{twist}");
        }
    }
}
