//! What one snake's player can see, and searches over it that work on any board.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::moves::Move;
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
    /// The one way that the snake cannot turn.
    pub back: Direction,
    pub growing: usize,
    pub score: u32,
    /// The score that wins, if any does.
    pub goal: Option<u32>,
    pub foods_eaten: u32,
    pub twists: Twists,
    pub step: u64,
    /// How many segments, from the tail, will leave a stone.
    statue: usize,
    free_cells: usize,
    pub obstacles: Vec<Obstacle>,
    /// The ways in which it is worth entering a crate.
    pushes: Vec<Move>,
    /// The exits that are open.
    pub exits: Vec<Cell>,
    /// Whether the snake has waited so long that it takes any way to food.
    pub is_starving: bool,
    pub food: Vec<Food>,
    /// The other snakes that play on.
    pub rivals: Vec<OtherSnake>,
}

#[derive(Clone)]
pub struct OtherSnake {
    pub body: VecDeque<Cell>,
    pub back: Direction,
    pub score: u32,
}

impl<'a> Sight<'a> {
    pub fn of(world: &'a World, id: usize) -> Option<Self> {
        let game = world.resource::<Game>();
        let snakes = game.snakes.iter().filter_map(|&snake| world.get::<Snake>(snake));
        let (own, rivals): (Vec<_>, Vec<_>) =
            snakes.filter(|snake| snake.is_playing()).partition(|snake| snake.id == id);
        let own = *own.first()?;
        let rivals = rivals.iter().map(|snake| OtherSnake {
            body: snake.cells(world).into(),
            back: snake.back,
            score: snake.score,
        });
        let grid = world.resource::<Grid>();
        let obstacles = Obstacle::all(world);
        let are_exits_open = matches!(game.task, Task::Exit(goal) if own.score >= goal);
        let exits = match &game.options.maze {
            Some(maze) if are_exits_open => {
                let exits = maze.things().filter(|&(_, thing)| thing == Thing::Exit);
                exits.map(|(cell, _)| cell).collect()
            }
            _ => Vec::new(),
        };
        Some(Self {
            terrain: grid.terrain(),
            step: game.step,
            free_cells: grid.free_cells(),
            statue: world.get::<Statue>(game.snakes[id]).map_or(0, |statue| statue.0.len()),
            exits,
            pushes: pushing::worthwhile(grid, &obstacles, !game.is_laid_out()),
            obstacles,
            body: own.cells(world).into(),
            back: own.back,
            growing: own.growing,
            score: own.score,
            goal: if let Task::Score(goal) = game.task { Some(goal) } else { None },
            twists: game.options.twists,
            is_starving: false,
            foods_eaten: own.foods,
            food: Food::all(world),
            rivals: rivals.collect(),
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

    pub fn has_poison_on(&self, cell: Cell) -> bool {
        self.food_on(cell).is_some_and(|food| food.kind == FoodKind::Poison)
    }

    /// Whether `step` is worth a journey: it eats, pushes a crate or leaves by an exit.
    pub fn is_a_prize(&self, step: Move) -> bool {
        if !self.exits.is_empty() {
            return self.exits.contains(&step.cell);
        }
        let is_food = self.food_on(step.cell).is_some_and(|food| food.kind != FoodKind::Poison);
        is_food || self.pushes.contains(&step)
    }

    /// What the snake would see after these moves, if nothing else changed.
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut later = self.clone();
        for &step in moves {
            later.make_move(step);
        }
        later
    }

    fn make_move(&mut self, step: Move) {
        let food = self.food_on(step.cell).filter(|food| food.kind.nourishes());
        let landing = food.and_then(|food| food.partner(&self.food)).unwrap_or(step.cell);
        self.body.push_front(landing);
        self.back = step.way.opposite();
        self.step += 1;
        self.push_crate(step);
        if food.is_some() {
            if self.twists.has(Twist::Reverse) {
                self.turn_round();
            }
            if self.twists.has(Twist::Statue) {
                self.statue = self.body.len();
            }
        } else if !self.twists.has(Twist::Trail) {
            if self.growing > 0 {
                self.growing -= 1;
            } else {
                self.move_the_tail();
            }
        }
        if self.has_poison_on(step.cell) {
            self.body.truncate(length_after_poison(self.body.len()));
        }
    }

    fn move_the_tail(&mut self) {
        if let Some(left) = self.body.pop_back()
            && self.statue > 0
            && left != self.body[0]
        {
            self.obstacles.push(Obstacle::new(left, ObstacleKind::Stone(None)));
        }
        self.statue = self.statue.saturating_sub(1);
    }

    /// Moves the crate that `step` enters, if any. From then on it may only be pushed the same way.
    fn push_crate(&mut self, Move { way, cell }: Move) {
        if !self.pushes.iter().any(|push| push.cell == cell) {
            return;
        }
        let beyond = self.terrain.next(cell, way);
        self.pushes.retain(|push| push.cell != cell);
        self.pushes.push(Move { way, cell: beyond });
        self.obstacles.retain(|obstacle| obstacle.cell != cell);
        if !self.terrain.is_wall(beyond) {
            self.obstacles.push(Obstacle::new(beyond, ObstacleKind::Crate));
        }
    }

    /// Each mine that is lit, and the steps until it goes off.
    fn fuses(&self) -> impl Iterator<Item = (Cell, u32)> {
        self.obstacles.iter().filter_map(|obstacle| match obstacle.kind {
            ObstacleKind::Mine(Some(blast_step)) => {
                let steps_left = blast_step.checked_sub(self.step)?;
                Some((obstacle.cell, steps_left as u32))
            }
            _ => None,
        })
    }

    /// Whether a route may go on through `food`. Some kinds of food move the head elsewhere.
    pub fn leads_on(&self, food: Food) -> bool {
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

    /// The moves that the snake would survive.
    pub fn moves(&self) -> Vec<Move> {
        self.explore().take_while(|visit| visit.steps == 1).map(|visit| visit.by).collect()
    }

    /// How many cells the snake can reach, or `usize::MAX` if it can follow its tail for ever.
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
                count > plenty || (visit.was_occupied && self.body.contains(&visit.by.cell));
            if is_endless && visit.steps >= last_blast {
                return usize::MAX;
            }
        }
        count
    }

    /// Every cell that the snake can reach, nearest first.
    pub fn explore(&self) -> Exploration<'_> {
        // A rival may eat, and keep its tail where it is for a step.
        let opens = self.timetable(2);
        let mut search = Exploration { sight: self, opens, visits: Vec::new(), next: 0 };
        search.spread(self.body[0], self.back, None, 1);
        search
    }

    /// For each cell, the first step from now in which it may be entered, or `u32::MAX` for never.
    /// Rivals' tails are taken to be `rivals_delay` steps late.
    pub fn timetable(&self, rivals_delay: u32) -> Vec<u32> {
        let board = self.terrain.board();
        let mut opens = vec![0; board.area()];
        let rivals = self.rivals.iter().map(|rival| (&rival.body, rivals_delay));
        for (body, delay) in rivals.chain([(&self.body, self.growing as u32)]) {
            for (steps, &cell) in (1 + delay..).zip(body.iter().rev()) {
                opens[board.index(cell)] =
                    if self.twists.has(Twist::Trail) { u32::MAX } else { steps };
            }
        }
        for &cell in self.body.iter().rev().take(self.statue) {
            opens[board.index(cell)] = u32::MAX;
        }
        for obstacle in &self.obstacles {
            opens[board.index(obstacle.cell)] = match obstacle.kind.until() {
                Some(until) => (until + 1).saturating_sub(self.step) as u32,
                None => u32::MAX,
            };
        }
        opens
    }
}

#[derive(Clone, Copy)]
pub struct Visit {
    pub by: Move,
    pub steps: u32,
    /// Whether the cell is taken now, and will have been freed by the time of the visit.
    was_occupied: bool,
    /// The index of the visit before this one.
    from: Option<usize>,
}

/// A breadth-first search, as an iterator, so that each caller stops it when it has seen enough.
pub struct Exploration<'a> {
    sight: &'a Sight<'a>,
    /// The first step in which each cell may be entered, or `u32::MAX` once it has been visited.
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
            let by = Move { way, cell: next };
            if self.sight.pushes.contains(&by)
                && !self.sight.body.contains(&terrain.next(next, way))
            {
                self.visits.push(Visit { by, steps, was_occupied: false, from });
            }
            let opens = &mut self.opens[terrain.board().index(next)];
            if *opens <= steps {
                let was_occupied = *opens > 0;
                *opens = u32::MAX;
                self.visits.push(Visit { by, steps, was_occupied, from });
            }
        }
    }
}

impl Iterator for Exploration<'_> {
    type Item = Visit;

    fn next(&mut self) -> Option<Visit> {
        let visit = *self.visits.get(self.next)?;
        let Move { way, cell } = visit.by;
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
    use crate::autopilot::rng::BotRng;
    use crate::rules::{Board, Mode, Options, Simulation, Status};

    #[test]
    fn what_it_foresees_is_what_a_step_does() {
        for (seed, &twist) in (0..).zip(Twist::ALL) {
            let mut options = Options::new(Mode::Arcade, seed);
            options.board = Board::new(8, 8).unwrap();
            options.twists = vec![twist].into();
            let mut game = Simulation::new(options.clone());
            let mut rng = BotRng::new(seed);
            let mut prizes = 0;
            for _ in 0..3000 {
                let sight = Sight::of(game.world(), 0);
                let Some(sight) = sight.filter(|sight| !sight.moves().is_empty()) else {
                    game = Simulation::new(options.clone());
                    continue;
                };
                let moves = sight.moves();
                let step = moves[rng.below(moves.len())];
                let foreseen = sight.after(&[step]).body;
                if sight.is_a_prize(step) {
                    prizes += 1;
                }
                game.press(0, step.way);
                game.step();
                assert_eq!(foreseen, game.snapshot().snakes[0].body, "{twist}");
                assert_eq!(game.game().status, Status::Playing, "{twist}");
            }
            assert!(prizes > 10, "{twist}");
        }
    }
}
