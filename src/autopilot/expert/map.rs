//! What the expert knows of the board with no snakes on it. It is kept until the food or a wall changes.

use crate::autopilot::sight::Sight;
use crate::rules::{Cell, Direction, Food, Terrain};

/// A cell, by its number in row order. The number after the last cell stands for every wall.
pub type Place = usize;

const UNREACHED: u32 = 1 << 16;

pub struct Map {
    terrain: Terrain,
    food: Vec<Food>,
    /// Where each place leads, in the order of `Direction::ALL`.
    neighbours: Vec<[u32; 4]>,
    steps_to_food: Vec<u32>,
    /// The answers that [`Self::cells_nearer_than_the_food`] has given.
    nearer: Vec<[Option<usize>; 2]>,
}

impl Map {
    /// Keeps whatever still holds of the `last` one.
    pub fn of(sight: &Sight, last: Option<Self>) -> Self {
        let last = last.filter(|map| map.terrain == *sight.terrain);
        let mut map = last.unwrap_or_else(|| Self::new(sight.terrain));
        if map.food != sight.food {
            map.food = sight.food.clone();
            let nourishing = map.food.iter().filter(|food| food.kind.nourishes());
            let places = nourishing.map(|food| map.place(food.cell)).collect();
            map.steps_to_food = map.spread(places, |_, _| true).0;
            map.nearer = vec![[None; 2]; map.wall()];
        }
        map
    }

    fn new(terrain: &Terrain) -> Self {
        let board = terrain.board();
        let next = |cell, way: usize| {
            let next = terrain.next(cell, Direction::ALL[way]);
            (if terrain.is_wall(next) { board.area() } else { board.index(next) }) as u32
        };
        Self {
            neighbours: board
                .cells()
                .map(|cell| std::array::from_fn(|way| next(cell, way)))
                .collect(),
            terrain: terrain.clone(),
            food: Vec::new(),
            steps_to_food: Vec::new(),
            nearer: Vec::new(),
        }
    }

    pub fn wall(&self) -> Place {
        self.neighbours.len()
    }

    pub fn place(&self, cell: Cell) -> Place {
        self.terrain.board().index(cell)
    }

    pub fn neighbours(&self, place: Place) -> [Place; 4] {
        self.neighbours[place].map(|next| next as Place)
    }

    pub fn steps_to_food(&self, place: Place) -> u32 {
        self.steps_to_food[place]
    }

    /// How many cells a head on `place` would reach before one that is on the food, or if it
    /// `wins_ties`, no later. Adds the cells that it has to visit to `nodes`.
    pub fn cells_nearer_than_the_food(
        &mut self,
        place: Place,
        wins_ties: bool,
        nodes: &mut usize,
    ) -> usize {
        let lead = u32::from(wins_ties);
        if let Some(count) = self.nearer[place][lead as usize] {
            return count;
        }
        let (_, count) =
            self.spread(vec![place], |next, steps| steps < self.steps_to_food[next] + lead);
        *nodes += count;
        *self.nearer[place][lead as usize].insert(count)
    }

    /// The steps from `reached` to each place, and how many places are reached.
    fn spread(
        &self,
        mut reached: Vec<Place>,
        may_enter: impl Fn(Place, u32) -> bool,
    ) -> (Vec<u32>, usize) {
        let mut steps = vec![UNREACHED; self.wall() + 1];
        for &place in &reached {
            steps[place] = 0;
        }
        let mut index = 0;
        while let Some(&place) = reached.get(index) {
            index += 1;
            for next in self.neighbours(place) {
                if next != self.wall()
                    && steps[next] == UNREACHED
                    && may_enter(next, steps[place] + 1)
                {
                    steps[next] = steps[place] + 1;
                    reached.push(next);
                }
            }
        }
        (steps, reached.len())
    }
}
