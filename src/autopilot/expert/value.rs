//! What a position is worth to the expert, in thousandths of a point.

use super::duel::{Duel, OWN, Prize, RIVAL};
use super::map::Map;
use super::stakes::Stakes;
use super::territory::Territory;

pub const POINT: i32 = 1000;
/// Small enough that a win and a loss, added up, do not overflow.
const LOSS: i32 = -1_000_000;
/// Half a loss, so that a snake which cannot stop its rival still has a reason to live.
const WIN: i32 = 500_000;
/// A draw costs this, and any lead besides.
const DRAW: i32 = 2 * POINT;

/// A food that a snake will reach first.
const CLAIM: i32 = 900;
/// Each step until a food is eaten.
const DELAY: i32 = 20;
/// Food counts as no further than this, so that food out of reach is never worse than a crash.
const FURTHEST: u32 = 1000;
/// Being the nearer to every cell as a food is eaten, which is when the next one falls.
const NEXT_FOOD: i32 = 500;
/// Being the nearer to every cell at the end of a line of play. It presses the rival to the walls.
const PRESSURE: i32 = 200;
/// The same where tails never move.
const PRESSURE_WITH_A_TRAIL: i32 = 20 * POINT;
/// A snake is cramped with fewer cells than its length and this many more.
const ELBOW_ROOM: usize = 12;
/// Each cell that a cramped snake lacks.
const CRAMP: i32 = 30;
/// Having no cells at all. With as many as its length, a snake can nearly always follow its tail.
const TRAP: i32 = 20 * POINT;
/// Among several foods, one that is this many steps away is worth half.
const HALVING_DISTANCE: i32 = 8;

pub struct Judge<'a> {
    pub map: &'a mut Map,
    pub stakes: Stakes,
    /// The work done so far.
    pub nodes: usize,
    territory: Territory,
}

fn sign(side: usize) -> i32 {
    if side == OWN { 1 } else { -1 }
}

impl<'a> Judge<'a> {
    pub fn new(map: &'a mut Map, stakes: Stakes) -> Self {
        let territory = Territory::new(map, if stakes.wins_ties { OWN } else { RIVAL });
        Self { map, stakes, nodes: 0, territory }
    }

    /// The value of the round, if a snake has reached the goal. The higher score wins it.
    pub fn win(&self, duel: &Duel) -> Option<i32> {
        let [own, rivals] = [OWN, RIVAL].map(|side| duel.snakes[side].score as i32);
        let is_over = own.max(rivals) >= duel.goal? as i32;
        is_over.then_some((own - rivals).signum() * (WIN - duel.step as i32))
    }

    /// The value of a step in which one snake crashes, or both. Later is better for whoever loses.
    pub fn crash(&self, duel: &Duel, own: bool, rival: bool) -> i32 {
        let Stakes { are_crashes_fatal, is_a_duel, is_stalled, .. } = self.stakes;
        let lateness = POINT * duel.step as i32;
        let lead = duel.snakes[OWN].score.saturating_sub(duel.snakes[RIVAL].score);
        match (own, rival) {
            (true, _) if !are_crashes_fatal => -2 * POINT,
            (false, _) if !are_crashes_fatal => 0,
            (true, true) if is_a_duel => -DRAW - POINT * lead as i32,
            (true, _) => LOSS + lateness,
            // A rival that circles only seems easy to trap, and trying would go on for ever.
            (false, _) if is_stalled => 0,
            (false, _) if is_a_duel => WIN - lateness,
            (false, _) => 2 * POINT,
        }
    }

    /// The value of a prize that `side` has just eaten.
    pub fn meal(&mut self, duel: &Duel, side: usize, prize: &Prize) -> i32 {
        let mut value = sign(side) * (POINT * prize.points as i32 - DELAY * duel.step as i32);
        if self.is_about_the_next_food(duel) {
            self.flood(duel);
            value += self.territory.lead(NEXT_FOOD);
        }
        value
    }

    /// The value of what is still to come: the room that each snake has, and the race for the food.
    pub fn prospects(&mut self, duel: &Duel) -> i32 {
        self.flood(duel);
        let mut value = 0;
        if self.stakes.are_crashes_fatal {
            value -= self.danger(duel, OWN);
            if !self.stakes.is_stalled {
                value += self.danger(duel, RIVAL);
            }
        }
        if self.stakes.is_all_about_room {
            value += self.territory.lead(PRESSURE_WITH_A_TRAIL);
        }
        if !self.stakes.is_stalled {
            value += self.territory.lead(PRESSURE) + self.race(duel);
        } else if !duel.prizes.iter().any(|prize| prize.is_eaten) {
            value -= DELAY * self.map.steps_to_food(duel.snakes[OWN].head()).min(FURTHEST) as i32;
        }
        value
    }

    fn flood(&mut self, duel: &Duel) {
        self.territory.flood(duel, self.map);
        self.nodes += self.territory.cells.iter().sum::<usize>();
    }

    /// Whether there is one plain food, so that the next is raced for from where this one is eaten.
    fn is_about_the_next_food(&self, duel: &Duel) -> bool {
        matches!(&duel.prizes[..], [prize] if prize.leads_on) && !self.stakes.is_stalled
    }

    fn danger(&self, duel: &Duel, side: usize) -> i32 {
        let lacking = |wanted: usize| wanted.saturating_sub(self.territory.cells[side]) as i32;
        let length = duel.snakes[side].length + 2;
        // A snake that stalls has to be squeezed past.
        let cramp = if self.stakes.is_stalled { 0 } else { CRAMP };
        cramp * lacking(length + ELBOW_ROOM) + TRAP * lacking(length) / length as i32
    }

    fn race(&mut self, duel: &Duel) -> i32 {
        let mut best = [0; 2];
        let mut claimant = None;
        for prize in duel.prizes.iter().filter(|prize| !prize.is_eaten) {
            let Some((side, step)) = self.territory.claim(prize.place) else { continue };
            let (worth, step) = (CLAIM * prize.points as i32, step as i32);
            let value = if duel.prizes.len() > 1 {
                worth * HALVING_DISTANCE / (HALVING_DISTANCE + step)
            } else {
                // However far away a food is, it is better to have the claim than not.
                (worth - DELAY * step).max(worth / 2 - step).max(1)
            };
            best[side] = best[side].max(value);
            claimant = Some(side);
        }
        let mut value = best[OWN] - best[RIVAL];
        // Whoever loses this race does best to wait beside the food, on the side with the most cells.
        if let Some(side) = claimant.filter(|_| self.is_about_the_next_food(duel)) {
            let loser = duel.snakes[1 - side].head();
            let wins_ties = self.territory.favoured != side;
            let cells =
                self.map.cells_nearer_than_the_food(loser, wins_ties, &mut self.nodes) as i32;
            let area = self.map.wall() as i32;
            value += sign(side) * NEXT_FOOD * (area - 2 * cells) / area;
        }
        value
    }
}
