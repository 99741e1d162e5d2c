//! Alpha-beta over whole steps, deeper and deeper until the nodes are spent. The expert moves first
//! and the rival replies, so a move is only as good as its worst outcome.

use std::collections::BTreeMap;

use super::duel::{Duel, OWN, RIVAL, Undo};
use super::map::Place;
use super::value::{Judge, POINT};
use crate::rules::Direction;

const DEEPEST: u32 = 12;
/// A position takes about as long as this many cells of a flood.
const NODES_FOR_A_POSITION: usize = 12;
/// A rival that would lose this much by giving way will rather meet the expert head on.
const CORNERED: i32 = 3 * POINT;

pub struct Search<'a> {
    duel: Duel,
    judge: Judge<'a>,
    /// The way that the rival is expected to leave each of these places.
    habits: &'a BTreeMap<Place, Direction>,
    most_nodes: usize,
}

/// Where the search stands in a line of play.
#[derive(Clone, Copy)]
struct Line {
    steps_left: u32,
    /// The value of the meals on the way here.
    gained: i32,
    /// The values between which a position's exact value still matters.
    alpha: i32,
    beta: i32,
}

impl<'a> Search<'a> {
    pub fn new(duel: Duel, judge: Judge<'a>, habits: &'a BTreeMap<Place, Direction>) -> Self {
        Self { duel, judge, habits, most_nodes: usize::MAX }
    }

    pub fn best_of(mut self, mut ways: Vec<Direction>, most_nodes: usize) -> Option<Direction> {
        if ways.len() < 2 {
            return ways.pop();
        }
        let neighbours = self.judge.map.neighbours(self.duel.snakes[OWN].head());
        for steps_left in 1..=DEEPEST {
            let mut line = Line { steps_left, gained: 0, alpha: i32::MIN, beta: i32::MAX };
            // The best so far stays first, so a search that is cut short has still weighed it.
            for index in 0..ways.len() {
                let own = (ways[index], neighbours[ways[index] as usize]);
                let Some(value) = self.worst_reply(own, line) else { return Some(ways[0]) };
                if value > line.alpha {
                    line.alpha = value;
                    ways[..=index].rotate_right(1);
                }
            }
            // The first step is searched whatever it costs.
            self.most_nodes = most_nodes;
        }
        Some(ways[0])
    }

    /// A side's moves, with those towards the food first, since they are most often the best.
    fn moves(&self, side: usize) -> impl Iterator<Item = (Direction, Place)> + use<> {
        let mut moves = self.duel.moves(side, self.judge.map);
        if side == RIVAL
            && let Some(&habit) = self.habits.get(&self.duel.snakes[RIVAL].head())
            && let Some(step) = moves.into_iter().flatten().find(|&(way, _)| way == habit)
        {
            moves = [Some(step), None, None];
        }
        moves.sort_by_key(|step| step.map(|(_, place)| self.judge.map.steps_to_food(place)));
        moves.into_iter().flatten()
    }

    /// `None`, here and below, means that the nodes are spent.
    fn best_move(&mut self, mut line: Line) -> Option<i32> {
        let mut best = None;
        for own in self.moves(OWN) {
            let value = self.worst_reply(own, line)?;
            best = best.max(Some(value));
            line.alpha = line.alpha.max(value);
            if line.alpha >= line.beta {
                break;
            }
        }
        Some(best.unwrap_or_else(|| self.crash(line, true, self.moves(RIVAL).count() == 0)))
    }

    fn worst_reply(&mut self, own: (Direction, Place), mut line: Line) -> Option<i32> {
        let is_spared = self.will_give_way_on(own.1);
        let mut worst = i32::MAX;
        for reply in self.moves(RIVAL).filter(|reply| !is_spared || reply.1 != own.1) {
            worst = worst.min(self.step([own, reply], line)?);
            line.beta = line.beta.min(worst);
            if line.alpha >= line.beta {
                break;
            }
        }
        Some(if worst == i32::MAX {
            self.crash(line, false, true)
        } else if is_spared && worst > line.gained + CORNERED {
            self.crash(line, true, true)
        } else {
            worst
        })
    }

    /// Whether the rival could enter `place` too, and is expected not to.
    fn will_give_way_on(&self, place: Place) -> bool {
        let stakes = self.judge.stakes;
        let is_expected = if self.duel.step == 0 { stakes.is_bold } else { stakes.wins_ties };
        let is_food = self.duel.prize_on(place).is_some();
        let fewest_ways = if is_food { 2 } else { 3 };
        (is_expected || (stakes.is_stalled && is_food))
            && self.moves(RIVAL).any(|(_, reply)| reply == place)
            && self.moves(RIVAL).count() >= fewest_ways
    }

    fn crash(&self, line: Line, own: bool, rival: bool) -> i32 {
        line.gained + self.judge.crash(&self.duel, own, rival)
    }

    fn step(&mut self, moves: [(Direction, Place); 2], line: Line) -> Option<i32> {
        self.judge.nodes += NODES_FOR_A_POSITION;
        if self.judge.nodes > self.most_nodes {
            return None;
        }
        let [own, rival] = self.duel.crashes(moves.map(|(_, place)| place));
        if own || rival {
            return Some(self.crash(line, own, rival));
        }
        let made = self.duel.advance(moves);
        let value = self.after_a_step(&made, line);
        self.duel.take_back(made);
        value
    }

    fn after_a_step(&mut self, made: &[Undo; 2], mut line: Line) -> Option<i32> {
        line.steps_left -= 1;
        for side in [OWN, RIVAL] {
            let Some(prize) = made[side].prize.map(|prize| &self.duel.prizes[prize]) else {
                continue;
            };
            if let Some(value) = self.judge.win(&self.duel) {
                return Some(value);
            }
            line.gained += self.judge.meal(&self.duel, side, prize);
            if !prize.leads_on {
                line.steps_left = 0;
            }
        }
        if line.steps_left == 0 {
            return Some(line.gained + self.judge.prospects(&self.duel));
        }
        self.best_move(line)
    }
}
