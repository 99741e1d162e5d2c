//! A flood from every head at once, which finds the cells and the prizes that each reaches first.

use super::duel::{Duel, OWN, RIVAL};
use super::map::{Map, Place};

const UNREACHED: u32 = u32::MAX;

/// A flood's buffers, and what the last one found.
pub struct Territory {
    /// For each side, the cells that it reaches first.
    pub cells: [usize; 2],
    /// For each place, twice the step in which it is reached, plus the side that reaches it.
    arrivals: Vec<u32>,
    queues: [Vec<u32>; 2],
    /// The side that gets a cell which both reach in the same step.
    pub favoured: usize,
}

impl Territory {
    pub fn new(map: &Map, favoured: usize) -> Self {
        let queue = vec![0; map.wall() + 4];
        Self {
            cells: [0; 2],
            arrivals: vec![UNREACHED; map.wall() + 1],
            queues: [queue.clone(), queue],
            favoured,
        }
    }

    pub fn flood(&mut self, duel: &Duel, map: &Map) {
        for (queue, count) in self.queues.iter().zip(self.cells) {
            for &place in &queue[..count] {
                self.arrivals[place as usize] = UNREACHED;
            }
        }
        let heads = [(OWN, duel.snakes[OWN].head()), (RIVAL, duel.snakes[RIVAL].head())];
        self.cells = [0; 2];
        for (side, head) in
            heads.into_iter().chain(duel.bystanders.iter().map(|&head| (RIVAL, head)))
        {
            self.queues[side][self.cells[side]] = head as u32;
            self.cells[side] += 1;
            self.arrivals[head] = 2 * duel.step + side as u32;
        }
        let mut done = [0; 2];
        let mut step = duel.step;
        while done != self.cells {
            step += 1;
            for side in [self.favoured, 1 - self.favoured] {
                let first = std::mem::replace(&mut done[side], self.cells[side]);
                self.spread(side, first, step, duel, map);
            }
        }
    }

    /// Takes one side a step further, from the cells of its queue that begin at `first`.
    fn spread(&mut self, side: usize, first: usize, step: u32, duel: &Duel, map: &Map) {
        let queue = &mut self.queues[side];
        let mark = 2 * step + side as u32;
        let layer = first..self.cells[side];
        let mut end = layer.end;
        // Nearly all of the expert's time goes here. The loop has no branches, because the
        // processor could not predict them.
        for index in layer {
            for next in map.neighbours(queue[index] as Place) {
                let arrival = self.arrivals[next];
                let is_new = (arrival == UNREACHED) & (duel.opens[next] <= step);
                self.arrivals[next] = std::hint::select_unpredictable(is_new, mark, arrival);
                queue[end] = next as u32;
                end += usize::from(is_new);
            }
        }
        self.cells[side] = end;
    }

    /// `weight` times the expert's lead in cells, as a share of all that are reached.
    pub fn lead(&self, weight: i32) -> i32 {
        let [own, rivals] = self.cells.map(|cells| cells as i32);
        weight * (own - rivals) / (own + rivals)
    }

    /// The side that reaches `place` first, and the step in which it does.
    pub fn claim(&self, place: Place) -> Option<(usize, u32)> {
        let arrival = self.arrivals[place];
        (arrival != UNREACHED).then_some((arrival as usize % 2, arrival / 2))
    }
}
