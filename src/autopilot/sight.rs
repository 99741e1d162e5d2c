//! What one snake's player can see, and searches over it that work on any board.

use std::collections::VecDeque;

use bevy::prelude::*;

use crate::rules::{
    Cell, Direction, Food, FoodKind, Game, Grid, Snake, Terrain, Twist, length_after_poison,
};

#[derive(Clone)]
pub struct Sight<'a> {
    pub terrain: &'a Terrain,
    /// Head first.
    pub body: VecDeque<Cell>,
    /// The one way that it cannot turn.
    back: Direction,
    growing: usize,
    pub foods_eaten: u32,
    reverses: bool,
    /// Whether it has waited so long that it takes any way to food.
    pub is_starving: bool,
    pub food: Vec<Food>,
    /// The other snakes that play on.
    pub rivals: Vec<Rival>,
}

#[derive(Clone)]
pub struct Rival {
    body: VecDeque<Cell>,
    back: Direction,
}

/// A way to go, and the cell that it leads to.
pub type Move = (Direction, Cell);

impl<'a> Sight<'a> {
    pub fn of(world: &'a World, id: usize) -> Option<Self> {
        let game = world.resource::<Game>();
        let snakes = game.snakes.iter().filter_map(|&snake| world.get::<Snake>(snake));
        let (own, rivals): (Vec<_>, Vec<_>) =
            snakes.filter(|snake| snake.is_playing()).partition(|snake| snake.id == id);
        let rival = |snake: &&Snake| Rival { body: snake.cells(world).into(), back: snake.back };
        let (Rival { body, back }, growing) = (rival(own.first()?), own[0].growing);
        Some(Self {
            terrain: world.resource::<Grid>().terrain(),
            body,
            back,
            growing,
            reverses: game.options.twists.has(Twist::Reverse),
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
            theirs
        })
    }

    pub fn food_on(&self, cell: Cell) -> Option<Food> {
        self.food.iter().copied().find(|food| food.cell == cell)
    }

    /// What it would see after these moves, if nothing else changed.
    pub fn after(&self, moves: &[Move]) -> Self {
        let mut later = self.clone();
        for &(way, cell) in moves {
            let is_poison = later.food_on(cell).is_some_and(|food| food.kind == FoodKind::Poison);
            let food = later.food_on(cell).filter(|food| food.kind.nourishes());
            later.body.push_front(food.and_then(|food| food.partner(&later.food)).unwrap_or(cell));
            later.back = way.opposite();
            match (food, later.growing) {
                (Some(_), _) if later.reverses => later.turn_round(),
                (Some(_), _) => {}
                (None, 0) => _ = later.body.pop_back(),
                (None, _) => later.growing -= 1,
            }
            if is_poison {
                later.body.truncate(length_after_poison(later.body.len()));
            }
        }
        later
    }

    /// Whether a way may go on through `food`. Some moves the head elsewhere.
    fn leads_on(&self, food: Food) -> bool {
        match food.kind {
            FoodKind::Pair(_) => false,
            FoodKind::Plain => !self.reverses,
            FoodKind::Poison => self.is_starving,
            FoodKind::Bonus { .. } => true,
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
        let plenty = 2 * self.body.len() + 8;
        let mut count = 0;
        for visit in self.explore() {
            count += 1;
            if count > plenty || (visit.is_on_a_trail && self.body.contains(&visit.by.1)) {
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
                opens[board.index(cell)] = steps;
            }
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
            if terrain.is_wall(next) {
                continue;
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
        if self.sight.food_on(cell).is_none_or(|food| self.sight.leads_on(food)) {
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
            let (mut game, mut dice, mut meals) =
                (Simulation::new(options.clone()), Dice::new(seed), 0);
            for _ in 0..3000 {
                let Some(sight) = Sight::of(game.world(), 0).filter(|it| !it.moves().is_empty())
                else {
                    game = Simulation::new(options.clone());
                    continue;
                };
                let (turn, cell) = sight.moves()[dice.below(sight.moves().len())];
                let foreseen = sight.after(&[(turn, cell)]).body;
                meals += usize::from(sight.food_on(cell).is_some());
                game.press(0, turn);
                game.step();
                assert_eq!(
                    (foreseen, game.game().status),
                    (game.snapshot().snakes.remove(0).body.into(), Status::Playing),
                    "{twist}"
                );
            }
            assert!(meals > 10, "{twist}");
        }
    }
}
