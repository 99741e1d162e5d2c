//! What makes a maze unfit to play.

use super::{Maze, Thing};
use crate::base::Phrase;
use crate::rules::{BadOptions, Cell, Ground, Terrain, Twist};

/// Where something is wrong, and what.
pub type Flaw = (Cell, Phrase);

impl Maze {
    /// The first thing that keeps the maze from being played.
    pub(crate) fn flaw(&self) -> Option<Flaw> {
        let terrain = Terrain::of_maze(self, self.wrap, &self.starts);
        self.unpaired_portal()
            .or_else(|| self.shut_in_start(&terrain, |cell| !terrain.is_wall(cell)))
            .or_else(|| self.sealed_thing(&terrain))
            .or_else(|| {
                let (first_start, _) = self.starts[0];
                Some((first_start, self.flaw_in_its_rules()?))
            })
    }

    /// Why stones keep the maze from being won. Such a maze still opens, since players have stored some.
    pub(crate) fn flaw_in_its_stones(&self) -> Option<Flaw> {
        if self.count(Thing::Stone) == 0 {
            return None;
        }
        let terrain = Terrain::of_maze(self, self.wrap, &self.starts);
        let reached = terrain.reached_past_stones(self, &self.starts);
        let is_reached = |cell| self.board.contains(cell) && reached[self.board.index(cell)];
        let shut_in = self.shut_in_start(&terrain, is_reached);
        let gets_more_mines = self.twists_needed().has(Twist::Mines) && !self.is_laid_out();
        if shut_in.is_some() || gets_more_mines || self.survive.is_some() {
            return shut_in;
        }
        let shut_off = |wanted: &[Thing]| -> Vec<Cell> {
            let things = self.things().filter(|(_, thing)| wanted.contains(thing));
            things.map(|(cell, _)| cell).filter(|&cell| !is_reached(cell)).collect()
        };
        let foods = shut_off(&[Thing::Food, Thing::Mark]);
        let exits = shut_off(&[Thing::Exit]);
        let lacks_food = self.goal_or_foods() > Some(self.placed_foods() - foods.len() as u32);
        let lacks_an_exit = exits.len() == self.count(Thing::Exit);
        let cell = if lacks_food && !foods.is_empty() {
            foods[0]
        } else if lacks_an_exit && !exits.is_empty() {
            exits[0]
        } else {
            return None;
        };
        Some((cell, phrase!("out-of-reach")))
    }

    fn sealed_thing(&self, terrain: &Terrain) -> Option<Flaw> {
        let (cell, _) = self.things().find(|&(cell, _)| terrain.ground(cell) == Ground::Sealed)?;
        Some((cell, phrase!("out-of-reach")))
    }

    fn unpaired_portal(&self) -> Option<Flaw> {
        (0..10).find_map(|digit| match self.portals(digit)[..] {
            [lone] => Some((lone, phrase!("lone-portal", digit = digit))),
            [_, _, third, ..] => Some((third, phrase!("third-portal", digit = digit))),
            _ => None,
        })
    }

    fn shut_in_start(&self, terrain: &Terrain, can_enter: impl Fn(Cell) -> bool) -> Option<Flaw> {
        for &(cell, heading) in &self.starts {
            let ways = [heading, heading.turned(1), heading.turned(3)];
            if !ways.into_iter().any(|way| can_enter(terrain.next(cell, way))) {
                return Some((cell, phrase!("no-way-out")));
            }
        }
        None
    }

    fn flaw_in_its_rules(&self) -> Option<Phrase> {
        let has_a_task = self.placed_foods() > 0
            || self.count(Thing::Exit) > 0
            || self.survive.is_some()
            || self.twists.has(Twist::Trail);
        if let Some((one, other, reason)) = self.twists_needed().clash() {
            Some(phrase!("twists-clash", cause = BadOptions::Clash(one, other, reason)))
        } else if self.rivals.len() >= self.starts.len() {
            Some(phrase!("too-few-starts"))
        } else if self.is_a_puzzle && !self.rivals.is_empty() {
            Some(phrase!("puzzle-with-rivals"))
        } else if self.count(Thing::Crate) < self.count(Thing::Mark) {
            Some(phrase!("too-few-crates"))
        } else if self.is_laid_out() && !has_a_task {
            Some(phrase!("nothing-to-do"))
        } else if self.is_laid_out() && self.goal.is_some_and(|goal| goal > self.placed_foods()) {
            Some(phrase!("goal-too-high"))
        } else {
            None
        }
    }
}
